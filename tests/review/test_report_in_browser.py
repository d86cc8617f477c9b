"""The report as a reviewer uses it, in Chromium and in Firefox."""

import json
from itertools import cycle

import browsers
import pytest
from enumbridge.loading import load
from enumbridge.review.arm_rows import derived_row
from enumbridge.review.questions import AboutValue, members_of, question_of
from harness import ROOT, TINY, write, write_spec
from review_support import EVERYTHING, MARKUP, ROWS, command, edited
from selenium.webdriver import ActionChains, Keys

pytestmark = pytest.mark.system

NNRT = ROOT / "examples/nnrt/enumbridge.yaml"
AXE = ROOT / "build/tools/node_modules/axe-core/axe.min.js"
TEXT = MARKUP + '"><!--'
PACKED = """
domains: {d: {int4: {bits: 4}, int8: {bits: 8}}}
enums:
  a.E: {domain: d, members: [INT4, INT8]}
  b.E: {domain: d, members: {INT4: {value: 0, bit_order: msb}, INT8: 1}}
"""
MEANINGS = "#domain-dtype .meanings th[scope=row]"
COLUMNS = ".meanings th[id^=enum-]"
LIGHT, DARK = "rgb(255, 255, 255)", "rgb(17, 21, 28)"
BACKGROUND = "getComputedStyle(document.body).backgroundColor"
# Nothing covers it, at its top left or, if it is small, at its bottom right.
IN_VIEW = """((element) => {
  const { left, top, right, bottom, height } = element.getClientRects()[0];
  const corners = [[left + 4, top + 4], ...(height < 60 ? [[right - 4, bottom - 4]] : [])];
  return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
})"""


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    text = json.dumps(TEXT)
    new = edited(
        TINY.read_text(),
        *("The NPU has no bfloat16, and float32 holds every bfloat16 value.", text),
        *("INT8: 3", f"INT8: {{value: 3, label: {text}, doc: {text}}}"),
        *("{value: 3, means: int4}", "{value: 5, means: int4}"),
        *("      COUNT:", f"      ODD one: {{value: 9, unmapped: {text}}}\n      COUNT:"),
        *("[LOW, NORMAL, HIGH]", "[LOW, NORMAL]"),
        *("  cpp: out/cpp\n", ""),
    )
    refusing = edited(
        TINY.read_text(),
        *("{value: 1, means: float16}", "{value: 1, means: bfloat16}"),
        *("    to: npu.Element\n", "    to: npu.Element\n    otherwise: refuse\n"),
        *("[LOW, NORMAL, HIGH]", "[LOW, NORMAL]"),
    )
    specs = {
        "catalog": [ROOT / "enumbridge.yaml"],
        "nnrt": [NNRT],
        "rows": [ROWS],
        "triton": [ROOT / "examples/triton/enumbridge.yaml"],
        "refusing": [write(folder / "refusing.yaml", refusing), "--base", TINY],
        "everything": [EVERYTHING],
        "packed": [write_spec(folder, PACKED)],
        "changed": [write(folder / "new.yaml", new), "--base", TINY],
    }
    for name, arguments in specs.items():
        command("report", *arguments, "-o", f"{name}.html", cwd=folder)
    return folder


@pytest.fixture(scope="module", params=[browsers.chromium, browsers.firefox])
def browser(request):
    driver = request.param()
    try:
        yield browsers.Page(driver)
    finally:
        driver.quit()


@pytest.fixture
def visit(browser, reports):
    """Opens a report. Every test fails on a console message or a script error."""
    browser.complaints.clear()
    yield lambda name, *more, **size: browser.open(reports / f"{name}.html", *more, **size)
    assert browser.complaints == []


def cell(source, target):
    return f'.heat button[title^="{source} → {target}:"]'


def in_view(page, selector):
    return page.ask(f"{IN_VIEW}($(arguments[0]))", selector)


def test_the_address_holds_the_search_the_pair_and_the_settings(visit):
    page = visit("everything")
    theme = {LIGHT: DARK, DARK: LIGHT}[page.ask(BACKGROUND)]
    page.press("/", "host npu")
    page.click("#names")
    page.click("#theme")
    page.fill("header select", "refused")
    page.click(cell("host.Element", "npu.Element"))

    def state():
        shown = page.shown(COLUMNS), page.shown("samp"), page.shown("#pair-arms .from")
        return page.ask(f"[$('#search').value, {BACKGROUND}, $('#pair').open]"), *shown

    before, address = state(), page.ask("location.hash")
    assert before[0] == ["host npu", theme, True]
    assert "HOST_BFLOAT16" in before[2]
    assert before[3] == ["UNDEFINED = 0", "BFLOAT16 = 16", "CUSTOM = 99"]
    page.driver.refresh()
    assert state() == before

    page.driver.back()
    page.until("!$('#pair').open")
    assert state()[:3] == (["host npu", theme, False], *before[1:3])
    page.driver.forward()
    page.until("$('#pair').open")
    page.press(Keys.ESCAPE)
    page.until("!location.hash.includes('pair')")
    page.driver.back()
    page.until("$('#search').value === ''")

    # Someone who was sent the address has no earlier entry, and closing keeps them on the page.
    page = visit("everything", address)
    assert state() == before
    page.click("#close")
    page.until("location.hash.startsWith('#q=host+npu&arms')")


def test_a_link_to_a_section_or_a_folded_arm_holds(visit):
    gap = "$('#domain-layout').getBoundingClientRect().top - $('header').offsetHeight"
    page = visit("catalog", "#names=on")
    page.click('nav a[href="#domain-layout"]')
    page.settle()
    assert page.ask("location.hash") == "#domain-layout&names=on"
    assert 0 <= page.ask(gap) <= 16
    page.driver.refresh()
    page.settle()
    assert 0 <= page.ask(gap) <= 16

    page = visit("everything", "#arm-element_config(FLOAT16)&pair=no.Such,pair&arms=x&theme=y")
    assert in_view(page, ".linked")
    assert page.shown(".linked .from") == ["FLOAT16 = 10"]
    page.ask("location.hash = 'member-npu.Options.FAST'")
    page.until(f"$('.linked')?.id === 'member-npu.Options.FAST' && {IN_VIEW}($('.linked'))")
    assert in_view(visit("catalog", "#member-xla.PrimitiveType.F8E5M2"), ".linked")


def test_search_finds_a_member_by_its_dotted_name_or_its_value(visit):
    page = visit("catalog")
    for words, first in {
        "torch.bfloat16": "torch ScalarType",
        "onnx.DataType.BFLOAT16": "onnx DataType",
        "onnx.DataType 0x10": "onnx DataType",
        "4,16,1": "dlpack DataType",
        "(4, 16, 1)": "dlpack DataType",
        "dtype.bfloat16": None,
    }.items():
        page.fill("#search", words)
        assert page.shown(MEANINGS) == ["bfloat16 16 bits"], words
        columns = page.shown(f"#domain-dtype {COLUMNS}")
        assert first in (None, columns[0])
        assert "safetensors Dtype" in columns
    page.fill("#search", "onnx.DataType.FLOAT16 torch.ScalarType")
    assert page.shown("#domain-dtype .meanings :is(th, .member b)") == [
        *("Meaning", "onnx DataType", "torch ScalarType"),
        *("float16 16 bits", "FLOAT16", "Half"),
    ]
    # It is a runtime, and also a meaning that other runtimes have.
    page.fill("#search", "cuda")
    assert "cuda" in page.shown("#domain-device_type th[scope=row]")
    assert "float32 32 bits" in page.shown(MEANINGS)
    page.fill("#search", "torch.DeviceType XLA")
    assert page.shown(".unmapped b") == ["XLA"]

    assert not page.shown("#help")
    page.fill("#search", "nothing-is-called-this")
    assert page.shown("#found") == ["No rows match."]
    examples = page.shown("#help dd code")
    assert "4,16,1" in examples
    for example in examples[:-1]:
        page.fill("#search", example)
        assert not page.shown("#help"), example
    page.fill("#search", "")
    assert page.ask("$$('section[hidden], section [hidden], .hit').length") == 0


def test_whatever_explain_takes_finds_its_row(visit):
    model, expected, joints = load(EVERYTHING), {}, cycle(" .")
    for name, enum in model.enums.items():
        expected[name] = [f"enum-{name}"]
        for member in (*enum.members, *enum.presets, *enum.counters):
            value = member.value
            words = {*member.spellings, *member.symbols.values(), *member.strings.values()}
            words.add(",".join(map(str, value)) if isinstance(value, tuple) else str(value))
            for word, joint in zip(sorted(words), joints, strict=False):
                assert question_of(model, name, word) == AboutValue(enum, value)
                expected[name + joint + word] = [f"member-{name}.{member.name}"]
    flags = model.enums["host.Options"]
    for word in ("FAST | NO_CPU", "0x5", "1 << 2", "0b101u"):
        found = members_of(*question_of(model, "host.Options", word))
        expected[f"host.Options {word}"] = [f"member-{flags.full_name}.{m.name}" for m in found]
    expected |= {name: [f"mapping-{name}"] for name in model.mappings}
    for meaning in model.domains["element"].meanings:
        anchors = [f"meaning-element.{meaning}"]
        expected |= {meaning: anchors, f"element.{meaning}": anchors}
    expected["host.Element.INT4 npu.Element"] = [
        "member-npu.Element.I4",
        "arm-element_for_npu(INT4)",
    ]

    missed = """Object.entries(arguments[0]).filter(([words, anchors]) => {
      Object.assign($('#search'), {value: words}).dispatchEvent(new Event('input'));
      return !anchors.every((anchor) => document.getElementById(anchor).checkVisibility());
    })"""
    assert visit("everything").ask(missed, expected) == []


def test_a_runtime_or_a_number_keeps_the_inexact_arms_that_touch_it(visit):
    touching = [
        mapping.name
        for mapping in load(NNRT).mappings.values()
        if "hdi" in (mapping.source.runtime, mapping.target_name.partition(".")[0])
        for arm in ((*mapping.arms, mapping.unknown) if hasattr(mapping, "arms") else ())
        if arm.kind in ("lossy", "fallback")
    ]
    page = visit("nnrt", "#q=hdi")
    assert page.shown("#inexact a") == touching != []
    assert page.shown(f"#domain-layout {COLUMNS}") == ["hdi Format", "nnrt Format"]
    page.fill("#search", "hdi 3")
    assert "ND = 3" in page.shown("#inexact .from")

    page = visit("everything", "#q=16")
    assert page.shown("#inexact .from").count("BFLOAT16 = 16") == 2
    assert "FLOAT16 = 10" not in page.shown(".from")
    page.fill("#search", "10")
    assert page.shown(COLUMNS) == ["host Element", "npu Element", "wire Element"]
    # No member has it, so it takes the arm for unknown values.
    page = visit("nnrt", "#q=hdi.DeviceType+99")
    assert page.shown("#inexact :is(a, .from)") == ["device_type", "unknown value"]


def test_the_filter_leaves_one_kind_of_arm(visit):
    page = visit("everything", "#arms=refused&q=host.Element+npu.Element")
    assert set(page.shown("#mappings .tag")) == {"refused"}
    assert page.shown(".meanings th[scope=row]") == [
        "undefined",
        "bfloat16 16 bits",
        "q8 36 bytes a block of 32",
    ]
    page.fill("header select", "repacked")
    assert page.shown(".meanings th[scope=row]") == ["int4 4 bits"]
    assert page.shown("#inexact :is(.from, .kind)") == ["INT4 = 22", "exact repacked"]
    page.click(cell("npu.Element", "host.Element"))
    assert page.shown("dialog .from") == ["I4 = 2"]
    page.fill("dialog select", "inexact")
    assert page.shown("#pair-none")
    page.click("#swap")
    assert set(page.shown("dialog .tag")) == {"lossy", "fallback"}
    page = visit("packed", "#pair=a.E,b.E&arms=repacked")
    assert page.shown("dialog .why") == ["storage differs: 4 bits → 4 bits, msb first"]


def test_the_page_and_explain_agree_on_every_arm(visit):
    page = visit("everything")
    cells = "$$('#pair-arms tr').map(row => [...row.cells].map(cell => cell.textContent))"
    opened = f"[$(arguments[0]).textContent, ($(arguments[0]).click(), {cells})]"
    for domain in load(EVERYTHING).domains.values():
        for source in domain.enums:
            for target in set(domain.enums) - {source}:
                rows = [derived_row(source, member, target) for member in source.members]
                percent, arms = page.ask(opened, cell(source.full_name, target.full_name))
                assert arms == [
                    [
                        *(row.source, row.result, row.kind + " repacked" * row.repacked, row.why),
                        f"everything.yaml:{row.location.line}",
                    ]
                    for row in rows
                ]
                assert int(percent) == 100 * sum(row.kind == "exact" for row in rows) // len(rows)


@pytest.mark.parametrize("width", [390, 900])
def test_a_pair_and_the_pages_header_fit_a_narrow_window(visit, width):
    page = visit("everything", "#pair=host.Element,npu.Element", width=width)
    outside = """$$(arguments[0]).filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const isCut = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
      return left < 0 || right > document.documentElement.clientWidth || isCut;
    }).map((element) => element.outerHTML)"""
    assert "nothing means bfloat16" in page.shown("dialog .why")
    assert page.ask(outside, "dialog, dialog :is(.frame, td, button, h2), main td.why") == []
    page.click("#close")
    assert page.ask(outside, "html, header, header :is(h1, p, input, label, button)") == []
    assert page.ask("$('header').offsetHeight") <= (90 if width == 900 else 170)
    assert all(in_view(page, part) for part in ("h1", "header p", "#search", "#names", "#theme"))


def test_headers_stay_and_clipping_shows(visit):
    page = visit("catalog", width=900, height=700)
    shades = """['::after', '::before'].map((shade) =>
      getComputedStyle($(arguments[0]).closest('.clip'), shade).content !== 'none')"""
    for table in ("#domain-dtype .meanings", "#domain-dtype .heat"):
        page.ask("$(arguments[0]).parentElement.scrollIntoView()", table)
        page.until(f"{shades}.every(Boolean)", table)
        page.ask("$(arguments[0]).parentElement.scrollTo(1e5, 1e5)", table)
        page.until(f"!{shades}.some(Boolean)", table)
        assert in_view(page, f"{table} thead th:last-child")
        assert in_view(page, f"{table} tbody tr:last-child th")
        assert in_view(page, "#search")
    page.fill("#search", "onnx torch bfloat16")
    page.settle()
    assert page.ask(shades, "#domain-dtype .meanings") == [False, False]


def test_the_focus_is_always_in_view(visit):
    def press(key, times=1):
        for _ in range(times):
            page.press(key)
            page.until(f"{IN_VIEW}(document.activeElement)")

    def focused():
        return page.ask("document.activeElement.title")

    page = visit("catalog", "#domain-dtype", width=900, height=600)
    press(Keys.TAB)
    page.press(Keys.PAGE_DOWN)
    page.until("document.activeElement.scrollTop > 100")
    while not page.ask("document.activeElement.matches('.heat button')"):
        press(Keys.TAB)
    first = focused()
    press(Keys.END)
    press(Keys.PAGE_DOWN, 3)
    assert page.ask("document.activeElement.closest('.frame').scrollTop") > 100
    # Going back is where the sticky row and column are in the way.
    press(Keys.PAGE_UP, 2)
    press(Keys.ARROW_UP, 2)
    press(Keys.HOME)
    press(Keys.ARROW_RIGHT)
    assert focused() != first

    page = visit("catalog", "#q=onnx+torch", width=900, height=600)
    page.ask("$(arguments[0]).focus()", cell("onnx.DataType", "torch.ScalarType"))
    press(Keys.ARROW_DOWN)
    page.press(Keys.ENTER, Keys.PAGE_DOWN)
    page.until("$('#pair-body').scrollTop > 100")
    page.ask("[$('#pair-body').scrollTo(0, 0), $('#close').focus()]")
    page.press(Keys.PAGE_DOWN)
    page.until("$('#pair-body').scrollTop > 100")
    page.press(Keys.ESCAPE)
    page.until("document.activeElement.title.startsWith('torch.ScalarType → onnx.DataType')")

    page = visit("changed", "#package", width=900, height=500)
    while not page.ask("document.activeElement.matches('nav a')"):
        page.press_back()
        page.until(f"{IN_VIEW}(document.activeElement)")


def test_each_change_leads_to_its_mark(visit):
    page = visit("changed", height=600)
    assert page.shown(".meanings td :is(b, del):has(~ mark), .meanings td mark") == [
        *("INT8", "changed", "I4", "changed", "HIGH", "removed")
    ]
    assert page.shown(".unmapped summary mark") == ["Δ"]
    # No conversion changed, but the pair has a new row.
    assert page.shown(cell("npu.Element", "host.Element")) == ["80Δ"]
    links = page.ask("$$('#changes a').length")
    assert links > 8
    for number in range(links):
        # What a search hides is shown again for a link.
        page.fill("#search", "speed")
        page.ask("$$('#changes a')[arguments[0]].click()", number)
        assert in_view(page, ".linked")
        assert page.shown(".linked mark")


def test_counts_follow_the_search_and_paths_start_at_the_spec(visit):
    enums = load(ROOT / "enumbridge.yaml").domains["dtype"].enums
    unmapped = [enum.runtime for enum in enums for member in enum.members if not member.meaning]
    label = "#domain-dtype .unmapped [data-count]"
    page = visit("catalog")
    assert page.shown(label) == [f"{len(unmapped)} unmapped members"]
    page.fill("#search", "arrow")
    assert page.shown(label) == [f"{unmapped.count('arrow')} of {len(unmapped)} unmapped members"]
    page.click(label)
    assert len(page.shown("#domain-dtype .unmapped tbody tr")) == unmapped.count("arrow")
    page = visit("nnrt", "#pair=hdi.Format,nnrt.Format")
    assert {at.split(":")[0].split("/")[0] for at in page.shown(".at")} == {
        "enumbridge.yaml",
        "<catalog>",
    }


def test_changes_and_their_counts_follow_the_search_and_the_filter(visit):
    page = visit("refusing")
    assert page.shown("#changes :is(h2 small > *, summary)") == [
        *("2 changes", ": 2 breaking", "1 effect", "7 effects")
    ]
    page.fill("#search", "host.Element.FLOAT16")
    assert page.shown("#changes :is(h2 small > *, summary)") == ["1 of 2 changes", "2 of 7 effects"]
    page.fill("#search", "")
    page.fill("header select", "refused")
    effects = page.shown("#changes li li")
    assert len(effects) == 3
    assert all("refused (was" in effect for effect in effects)
    # The one lossy arm has not changed.
    page.fill("header select", "inexact")
    assert (page.shown("#changes"), page.shown("#found")) == ([], ["1 row matches."])


def test_a_member_or_a_file_finds_its_places(visit):
    files = "#rows .owner code"
    page = visit("rows", "#q=own.Kind.INT4")
    assert len(page.shown(files)) == len(load(ROWS).places)
    page.fill("#search", "width.py")
    assert page.shown(files) == ["width.py"]
    page.fill("#search", "undecided")
    assert page.shown(files) == ["npu.c"]
    page.click("#rows tr:not([hidden]) a")
    assert page.ask("$('.linked').id") == "mapping-for_npu"


def test_long_names_leave_the_reasons_in_view(visit):
    page = visit("triton", width=1280)
    page.ask("$$('details').forEach(fold => fold.open = true)")
    assert page.shown("#inexact .why")
    clipped = "$$('.arms').filter(({parentElement: p}) => p.scrollWidth > p.clientWidth).length"
    assert page.ask(clipped) == 0


def test_a_new_search_shows_its_match_wherever_the_table_was_scrolled(visit):
    page = visit("catalog", "#domain-dtype", width=900, height=500)
    page.ask("$('#domain-dtype .frame').scrollTo(1e5, 1e5)")
    page.settle()
    page.fill("#search", "onnx.DataType float")
    page.settle()
    assert page.ask("$$('.frame').filter(frame => frame.scrollLeft || frame.scrollTop)") == []


def test_only_a_plain_click_beside_a_pair_closes_it(visit):
    def mouse():
        return ActionChains(page.driver, duration=0)

    page = visit("everything", "#q=host+npu", width=1800, height=1400)
    button = page.ask("$(arguments[0])", cell("host.Element", "npu.Element"))
    beside = page.ask("$('h1')")
    page.ask("arguments[0].scrollIntoView({block: 'end'})", button)
    mouse().double_click(button).perform()
    page.settle()
    assert page.ask("$('#pair').open")
    mouse().drag_and_drop(page.ask("$('#pair-arms code')"), beside).perform()
    page.settle()
    assert page.ask("$('#pair').open")
    mouse().move_to_element_with_offset(beside, 9, 0).click().perform()
    page.until("!$('#pair').open")


def test_back_returns_to_each_earlier_search(visit):
    page = visit("everything")
    page.press("/", "host", Keys.BACKSPACE * 4, "npu", Keys.ENTER, " 16")
    for search in ("npu", "host", ""):
        page.driver.back()
        page.until("$('#search').value === arguments[0]", search)


def test_runtimes_are_found_as_people_write_them(visit):
    page = visit("catalog")
    for usual, others in {
        "torch tflite": ["torch, tflite", "torch,tflite", "pytorch tflite"],
        "onnx 16": ["onnx=16", "onnx = 16"],
    }.items():
        page.fill("#search", usual)
        found = page.shown(COLUMNS), page.shown(MEANINGS)
        assert all(found)
        for words in others:
            page.fill("#search", words)
            assert (page.shown(COLUMNS), page.shown(MEANINGS)) == found, words


def test_refused_between_two_runtimes_shows_no_other(visit):
    page = visit("catalog", "#q=torch+tflite&arms=refused")
    assert {column.split()[0] for column in page.shown(COLUMNS)} == {"torch", "tflite"}


def test_the_theme_follows_the_system_until_it_is_switched(visit):
    page = visit("changed")
    is_dark = page.ask("matchMedia('(prefers-color-scheme: dark)').matches")
    assert is_dark == (page.driver.name == "firefox")
    assert page.ask(BACKGROUND) == (DARK if is_dark else LIGHT)
    page.click("#theme")
    assert page.ask(BACKGROUND) == (LIGHT if is_dark else DARK)


def test_text_from_a_spec_or_an_address_stays_text(visit):
    page = visit("changed", "#pair=npu.Element,host.Element&q=%3Cimg+src%3Dx%3E%22%5C%")
    assert page.ask("$('#search').value") == '<img src=x>"\\%'
    assert page.ask("$('#inexact .why').textContent") == TEXT
    assert page.ask("$('#pair-arms tr:last-child .why').textContent") == f"unmapped: {TEXT}"
    assert page.ask("$$('img').length") == 0


@pytest.mark.parametrize(
    ("name", "states"),
    [
        ("changed", {"names=on": 1400, "pair=host.Element,npu.Element": 390}),
        ("everything", {"q=host+16": 900, "q=nothing-is-called-this": 900}),
    ],
    ids=["changed", "everything"],
)
def test_axe_finds_nothing_serious_in_light_or_dark(visit, name, states):
    assert AXE.exists(), "axe-core is missing; .ci/run installs it"
    serious = """axe.run({resultTypes: ['violations']}).then(({violations}) => violations
      .filter(({impact}) => ['serious', 'critical'].includes(impact))
      .map(({id, nodes}) => [id, nodes[0].html, nodes[0].failureSummary]))"""
    page = visit(name)
    page.driver.execute_script(AXE.read_text("utf-8"))
    page.ask("$$('details').forEach(fold => fold.open = true)")
    for address, width in states.items():
        page.resize(width, 2400)
        for theme, background in (("light", LIGHT), ("dark", DARK)):
            page.ask("location.hash = arguments[0]", f"{address}&theme={theme}")
            page.until(f"{BACKGROUND} === arguments[0]", background)
            assert page.ask(serious) == [], (address, theme)
