"""The pages' examples run, and their links lead somewhere."""

import re
import sys

import pytest
import yaml
from harness import ROOT, cli, code_blocks, run, write
from kept_rows import versions

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("examples/*/README.md")]


def test_the_spec_reference_adds_up_to_a_spec_that_passes_its_tests(tmp_path):
    spec = {}
    for block in code_blocks("docs/spec.md", "yaml") + code_blocks("docs/mappings.md", "yaml"):
        for key, value in yaml.safe_load(block).items():
            spec[key] = {**spec[key], **value} if key in spec else value
    write(tmp_path / "enumbridge.yaml", yaml.safe_dump(spec, sort_keys=False))
    cli("generate", "--strict", cwd=tmp_path)
    assert cli("test", cwd=tmp_path).stdout.endswith("cpp: passed\npython: passed\nrust: passed\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_within_the_repository_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_guide_replaces_a_switch_and_changes_only_its_wrong_arm(tmp_path):
    def blocks(language):
        return code_blocks("docs/migrating.md", language)

    def answers(source):
        run("c++", "-std=c++17", "-I.", "main.cpp", source, "-o", "caller", cwd=tmp_path)
        return run(tmp_path / "caller").stdout.split()

    def append(text):
        with (tmp_path / "enumbridge.yaml").open("a") as spec:
            spec.write(text)

    write(tmp_path / "sdk.h", blocks("c")[0])
    write(tmp_path / "convert.cpp", blocks("cpp")[0])
    loop = 'for (int n = 0; n < 99; ++n) std::printf("%d ", ToNpu(WireType(n)));'
    write(tmp_path / "main.cpp", f'#include <cstdio>\n#include "sdk.h"\nint main() {{ {loop} }}')
    run("bash", "-ec", blocks("sh")[0], cwd=tmp_path)
    append(blocks("yaml")[0])
    assert blocks("text")[0] in cli("check", cwd=tmp_path, status=2).stderr
    append(blocks("yaml")[1])
    old = answers("convert.cpp")
    write(tmp_path / "convert.cpp", blocks("cpp")[1])
    run("bash", "-ec", blocks("sh")[1], cwd=tmp_path)
    assert blocks("cpp")[2] in (tmp_path / "convert.cpp").read_text()
    new = answers("convert.cpp")
    assert [(raw, now) for raw, now in enumerate(new) if now != old[raw]] == [(22, "3")]


def test_the_readmes_spec_gives_the_readmes_code(tmp_path):
    write(tmp_path / "enumbridge.yaml", code_blocks("README.md", "yaml")[0])
    cli("generate", "--pedantic", cwd=tmp_path)
    _banner, _, code = (tmp_path / "src/sdk.rs").read_text().partition("\n\n")
    assert code == code_blocks("README.md", "rust")[0]
    run(sys.executable, "-c", code_blocks("README.md", "python")[0], cwd=tmp_path / "python")


def test_the_readmes_diff_is_from_the_review_page():
    quoted = [line[2:] for line in PAGES[0].read_text().splitlines() if line.startswith("> ")]
    assert quoted
    assert set(quoted) <= set((ROOT / "docs/review.md").read_text().splitlines())


def test_the_readme_audits_adopts_and_adds_a_dtype(tmp_path):
    def says(block):
        for command in block.split("$ enumbridge ")[1:]:
            name, *lines = command.splitlines()
            printed = cli(name, cwd=tmp_path, status=1 if name == "audit" else 0).stdout
            assert set(lines) - {"..."} <= set(printed.splitlines())

    write(tmp_path / "sdk.h", code_blocks("README.md", "c")[0])
    write(tmp_path / "Kind.kt", code_blocks("README.md", "kotlin")[0])
    first, second = code_blocks("README.md", "console")
    says(first)
    spec = tmp_path / "enumbridge.yaml"
    for diff in code_blocks("README.md", "diff"):
        spec.write_text(spec.read_text().replace(*versions(diff)))
    says(second)
    cli("generate", "--check", "--pedantic", cwd=tmp_path)
