"""A spec as people save it gives the same model, or a message that names the cause."""

import json
import re

import pytest
import yaml
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.json_model import dumps
from enumbridge.loading import load
from harness import TINY, cli, files_in

CLEAN = TINY.read_text().replace("The NPU", "Die große NPU")


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


SAME = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": edited("\n", "\r\n"),
    "CR": edited("\n", "\r"),
    "UTF-16 from PowerShell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "blank lines and trailing spaces": edited("\n", "  \n\n"),
    "no final line end": CLEAN.rstrip().encode(),
    "document markers": f"%YAML 1.1\n---\n{CLEAN}...\n".encode(),
    "final ---": f"---\n{CLEAN}---\n".encode(),
    "tab after a colon": edited("INT8: 3", "INT8:\t3"),
    "quoted numbers": re.sub(r": (\d+)", r': "\1"', CLEAN).encode(),
    "quoted boolean": edited("counter: true", "counter: 'Yes'"),
    "C suffix": edited("FLOAT32: 1\n", "FLOAT32: 1u\n"),
    "C shift": edited("BFLOAT16: 16", "BFLOAT16: (1UL << 4)"),
    "hex": edited("FLOAT16: 10", "FLOAT16: 0X0A"),
    "capital keys": edited("members:", "Members:"),
    "capital choices": edited("kind: float", "kind: Float"),
    "capital references": edited("means: float32", "means: FLOAT32"),
    "lower-case references": edited("to: npu.Element", "to: npu.element"),
    "an empty section": f"{CLEAN}records:\n  # none yet\n".encode(),
    "list of pairs": edited("{NORMAL: 0, HIGH: 1, LOW: 2}", "[NORMAL: 0, HIGH, LOW: 2]"),
    "anchors and merge keys": b"x-speed: &speed {domain: speed, members: [X]}\n"
    + edited("domain: speed", "<<: *speed"),
    "JSON": json.dumps(yaml.safe_load(CLEAN), indent="\t").encode(),
}

REFUSED = {
    "tabs": (edited("  element:", "\telement:"), ":6:1: error: YAML does not allow a tab"),
    "Windows-1252": (CLEAN.encode("cp1252"), ":45:25: error: the file is not UTF-8"),
    "two documents": (edited("outputs:", "---\noutputs:"), ":48:1: error: a spec is one YAML"),
    "merge conflict": (edited("enums:", "<<<<<<< HEAD\nenums:"), "merge conflict"),
    "NUL": (edited("name: tiny", "name: ti\0ny"), ":3:9: error: YAML does not allow"),
    "colon in text": (edited("große NPU", "große: NPU"), "(?s):45:.*needs quotes"),
    "no-break space": (edited("name: tiny", "name:\xa0tiny"), ":3:6: error: .* no-break space"),
    "Markdown fence": (f"```yaml\n{CLEAN}```\n".encode(), ":1:1: error: this is a Markdown"),
    "empty": (b"# nothing\n", "the spec is empty"),
    "a list": (b"- 1\n", "a spec must be a map"),
    "Python tag": (edited("name: tiny", "name: !run tiny"), "no YAML tags"),
}


def model_text(tmp_path, data):
    (tmp_path / "spec.yaml").write_bytes(data)
    return dumps(load(tmp_path / "spec.yaml"))


@pytest.mark.parametrize("variant", SAME)
def test_an_ordinary_variant_gives_the_same_model(tmp_path, variant):
    assert model_text(tmp_path, SAME[variant]) == model_text(tmp_path, CLEAN.encode())


@pytest.mark.parametrize("variant", REFUSED)
def test_any_other_variant_gets_a_message_that_names_the_cause(tmp_path, variant):
    data, cause = REFUSED[variant]
    with pytest.raises(EnumbridgeError, match=cause):
        model_text(tmp_path, data)


def test_output_is_the_same_in_any_locale_hash_seed_and_working_folder(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/spec.yaml").write_bytes(CLEAN.encode())
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    one = {**ascii_only, "PYTHONHASHSEED": "1"}
    cli("generate", "sub/spec.yaml", "--out", "one", cwd=tmp_path, env=one)
    other = {"LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "2"}
    cli("generate", "spec.yaml", "--out", tmp_path / "other", cwd=tmp_path / "sub", env=other)
    assert files_in(tmp_path / "one") == files_in(tmp_path / "other") != {}
