import json
import shutil

import pytest
from enumbridge.loading import load
from enumbridge.review.arm_rows import derived_row
from harness import ROOT, TINY, write
from playwright.sync_api import expect, sync_playwright
from review_support import EVERYTHING, MARKUP, command, edited

pytestmark = pytest.mark.system

CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    report = tmp_path_factory.mktemp("catalog") / "report.html"
    command("report", "-o", report, cwd=ROOT)
    return report


@pytest.fixture
def visit(browser):
    """Opens a report. Every test fails on a console message, a script error or a request."""
    page, unwanted = browser.new_page(color_scheme="light"), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: unwanted.append(what))

    def open_report(report):
        page.on("request", lambda sent: sent.url == report.as_uri() or unwanted.append(sent.url))
        page.goto(report.as_uri())
        return page

    yield open_report
    page.close()
    assert unwanted == []


def cell(page, source, target):
    return page.locator(f'.heat button[title^="{source} → {target}:"]')


def shown(page, selector):
    return page.locator(f"{selector}:not([hidden])").all_text_contents()


def test_search_picks_rows_and_columns_and_a_click_shows_the_pair(visit, catalog):
    page = visit(catalog)
    search, status = page.get_by_label("Search"), page.get_by_role("status")
    search.fill("onnx torch BFloat16")
    assert shown(page, "#domain-dtype .meanings tr:not([hidden]) > *") == [
        *("Meaning", "onnx DataType", "torch ScalarType"),
        "bfloat16 16 bits",
        "BFLOAT16 16 TensorProto_DataType_BFLOAT16",
        "BFloat16 15 bfloat16",
    ]
    expect(page.locator("#domain-layout")).to_be_hidden()

    cell(page, "onnx.DataType", "torch.ScalarType").click()
    expect(page.get_by_role("dialog")).to_contain_text("onnx.DataType → torch.ScalarType")
    arms = page.locator("#pair-arms tr").evaluate_all(CELLS)
    assert ["BFLOAT16 = 16", "BFloat16 = 15", "exact"] in [arm[:3] for arm in arms]
    page.get_by_role("button", name="Close").click()

    search.fill("onnx.DataType 16")
    assert shown(page, "#domain-dtype .meanings tbody tr:not([hidden]) th") == ["bfloat16 16 bits"]
    search.fill("arrow decimal128")
    expect(page.locator("#domain-dtype .unmapped tr:not([hidden]) b").first).to_be_visible()
    search.fill("nothing-is-called-this")
    expect(status).to_have_text("No rows match.")
    search.fill("")
    assert page.locator("main [hidden]").count() == 0


def test_the_page_and_explain_agree_on_every_arm(visit, tmp_path):
    command("report", EVERYTHING, "-o", "r.html", cwd=tmp_path)
    page = visit(tmp_path / "r.html")
    for domain in load(EVERYTHING).domains.values():
        for source in domain.enums:
            for target in set(domain.enums) - {source}:
                rows = [derived_row(source, member, target) for member in source.members]
                button = cell(page, source.full_name, target.full_name)
                button.dispatch_event("click")
                assert page.locator("#pair-arms tr").evaluate_all(CELLS) == [
                    [row.source, row.result, row.kind, row.why, row.location.file_and_line]
                    for row in rows
                ]
                exact = sum(row.kind == "exact" for row in rows)
                assert button.text_content() == str(100 * exact // len(rows))


def test_the_keyboard_is_enough(visit, tmp_path):
    command("report", TINY, "-o", "r.html", cwd=tmp_path)
    page = visit(tmp_path / "r.html")
    page.keyboard.type("/speed")
    expect(page.locator("#domain-element")).to_be_hidden()
    for _ in range(10):
        page.keyboard.press("Tab")
        if page.locator(".heat button:focus").count():
            break
    expect(cell(page, "host.Speed", "npu.Speed")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(cell(page, "npu.Speed", "host.Speed")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("npu.Speed → host.Speed 3 of 3 exact")
    expect(page.get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(cell(page, "npu.Speed", "host.Speed")).to_be_focused()


def test_searching_before_the_first_paint_logs_nothing(visit, tmp_path):
    command("report", TINY, "-o", "r.html", cwd=tmp_path)
    page = visit(tmp_path / "r.html")
    page.add_init_script("addEventListener('DOMContentLoaded', () => window.search.focus())")
    page.reload()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.get_by_label("Search")).to_be_focused()


def test_the_theme_follows_the_system_until_it_is_switched(visit, tmp_path):
    command("report", TINY, "-o", "r.html", cwd=tmp_path)
    page = visit(tmp_path / "r.html")
    light, dark = "rgb(255, 255, 255)", "rgb(17, 21, 28)"
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.get_by_role("button", name="Light / dark").click()
    expect(page.locator("body")).to_have_css("background-color", light)


def test_changes_are_marked_in_words_and_spec_text_stays_text(visit, tmp_path):
    text = json.dumps(MARKUP + '"><!--')
    new = edited(
        TINY.read_text(),
        *("The NPU has no bfloat16, and float32 holds every bfloat16 value.", text),
        *("INT8: 3", f"INT8: {{value: 3, label: {text}, doc: {text}}}"),
        *("{value: 3, means: int4}", "{value: 5, means: int4}"),
        *("      COUNT:", f"      ODD: {{value: 9, unmapped: {text}}}\n      COUNT:"),
    )
    command("report", write(tmp_path / "new.yaml", new), "--base", TINY, cwd=tmp_path)
    page = visit(tmp_path / "enumbridge-report.html")
    assert page.locator("img").count() == 0
    assert page.locator("#inexact .why").text_content() == json.loads(text)
    assert shown(page, ".member:has(mark)") == ["INT8 3 changed", "I4 5 changed", "ODD 9 new"]
    assert cell(page, "host.Element", "npu.Element").text_content() == "80Δ"
    cell(page, "host.Element", "npu.Element").click()
    assert shown(page, "#pair-arms td:has(mark)") == ["INT4 = 22 changed"]
    expect(page.locator("#pair-mappings")).to_contain_text("element_for_npu")
    page.get_by_role("button", name="Other direction").click()
    assert shown(page, "#pair-arms .why")[-1] == f"unmapped: {json.loads(text)}"
