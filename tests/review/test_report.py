import html
import re

from enumbridge.loading import load
from enumbridge.review import Change
from enumbridge.review.report import Base, render_report
from harness import ROOT, TINY, cli, write
from review_support import EVERYTHING, command, commit, edited


def test_the_whole_catalog_is_one_small_file_that_is_the_same_each_time(tmp_path):
    for seed in "12":
        cli("report", "--out", tmp_path / f"{seed}.html", cwd=ROOT, env={"PYTHONHASHSEED": seed})
    page = (tmp_path / "1.html").read_bytes()
    assert page == (tmp_path / "2.html").read_bytes()
    assert len(page) < 2_000_000
    assert set(re.findall(rb'(?:src|href)="([^#][^"]*)"', page)) == {b"data:,"}


def test_every_lossy_fallback_and_repacked_arm_is_listed_with_its_reason(tmp_path):
    command("report", EVERYTHING, cwd=tmp_path)
    page = (tmp_path / "enumbridge-report.html").read_text("utf-8")
    section = re.search('<section id="inexact">.*?</section>', page, re.DOTALL)[0]
    assert re.findall('class="why">(.*?)<', section) == [
        "The safe choice.",
        "The safe choice.",
        "if not android; Phones quantize.",
        "float32 holds every bfloat16 value.",
        "storage differs: 8 bits → 4 bits",
        "No tensor is that large.",
    ]


def test_look_ups_predicates_texts_and_only_are_shown_as_a_spec_says_them(tmp_path):
    text = (ROOT / "tests/conformance/spec.yaml").read_text("utf-8").replace("LANGUAGE", "rust")
    command("report", write(tmp_path / "enumbridge.yaml", text), cwd=tmp_path)
    page = (tmp_path / "enumbridge-report.html").read_text("utf-8")

    def shown(anchor):
        inside = re.search(f'(?s)id="{re.escape(anchor)}".*?>(.*?)(<td class="at"|</summary)', page)
        return " ".join(html.unescape(re.sub("<.*?>", " ", inside[1])).split())

    expected = {
        "mapping-traits": "traits wire.Element → (element, c_type, digits, integral) · look-up",
        "arm-traits(INT8)": 'INT8 = "i8" element INT8 = 3 c_type "signed char" digits 0',
        "mapping-is_float": "is_float host.Element → is_float · predicate",
        "arm-is_float(INT8)": "INT8 = 3 false exact",
        "arm-tolerance(FLOAT16)": 'FLOAT16 = "f16" 0.001 exact',
        "mapping-from_config": "from_config host.Element.config → wire.Element · text",
        "arm-from_config(STRING)": '"TYPE_TEXT" STRING = ',
        "arm-from_config(?)": "unknown text refused",
        "arm-to_config(INT8)": 'INT8 = "i8" "TYPE_INT8" exact',
        "arm-or_float(FLOAT)": "FLOAT = 1 F32 = -1 fallback not listed in `only`; Old models",
        "arm-or_float(BOOL)": "BOOL = 9 F32 = -1 fallback Old models",
        "arm-or_float(INT4)": "INT4 = 22 refused repacked It is stored differently",
        "arm-for_npu(INT4)": "INT4 = 22 INT4 = 4 exact repacked storage differs: 4 bits → 8 bits",
    }
    assert {anchor: shown(anchor)[: len(start)] for anchor, start in expected.items()} == expected


def test_a_base_can_be_a_git_ref(tmp_path):
    write(tmp_path / "enumbridge.yaml", TINY.read_text())
    commit(tmp_path)
    write(tmp_path / "enumbridge.yaml", edited(TINY.read_text(), "INT8: 3", "INT8: 4"))
    command("report", "--base", "HEAD", "-o", "site/r.html", cwd=tmp_path)
    page = (tmp_path / "site" / "r.html").read_text("utf-8")
    assert '<b>INT8</b> <span class="value">4</span> <mark>changed</mark>' in page


def test_the_page_is_the_same_from_any_folder_and_holds_no_absolute_path(tmp_path):
    spec = write(tmp_path / "sdk/enumbridge.yaml", "enumbridge: 1\nname: d\ninclude: parts/a.yaml")
    part = write(tmp_path / "sdk/parts/a.yaml", "enumbridge: 1\nenums: {a.E: {members: [X]}}")
    old = write(tmp_path / "sdk/old.yaml", TINY.read_text())
    command("report", spec, "--base", old, "-o", tmp_path / "1.html", cwd=ROOT)
    command("report", "--base", "old.yaml", "-o", tmp_path / "2.html", cwd=spec.parent)
    page = (tmp_path / "1.html").read_text("utf-8")
    assert page == (tmp_path / "2.html").read_text("utf-8")
    assert f"parts/{part.name}:2" in page
    assert "old.yaml:15 (old)" in page
    assert tmp_path.name not in page


def test_a_change_with_an_unknown_subject_is_placed_by_its_line():
    model = load(TINY)
    change = Change("NEW_KIND", "safe", "tiny::f", "", model.mappings["element_for_npu"].location)
    page = render_report(model, Base("old", model, [change], ()))
    assert '<a href="#mapping-element_for_npu">' in page
    assert "<code>element_for_npu</code> <mark>changed</mark>" in page


def test_a_report_replaces_an_earlier_one_but_no_other_file(tmp_path):
    for _ in range(2):
        command("report", TINY, "-o", "r.html", cwd=tmp_path)
    mine = write(tmp_path / "index.html", "Mine.")
    assert "will not overwrite" in command("report", TINY, "-o", mine, cwd=tmp_path, status=2).err
    assert mine.read_text() == "Mine."
    assert "Not a regular file" in command("report", TINY, "-o", ".", cwd=tmp_path, status=2).err
