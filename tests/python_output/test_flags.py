import pytest


def test_the_members_are_the_single_bits_and_presets_have_names(lib):
    options = lib.wire.Options
    assert [flag.name for flag in options] == ["FP16", "NCHW", "NO_CPU", "ONLY_CPU"]
    assert len(options) == 4
    assert options.FP16 | options.NCHW is options.FAST
    assert options(0) is options.NONE


def test_a_set_has_the_operators_of_a_flag(lib):
    options = lib.wire.Options
    both = options.NO_CPU | options.FP16
    assert (list(both), len(both), both.name) == ([options.FP16, options.NO_CPU], 2, "FP16|NO_CPU")
    assert options.FP16 in both
    assert options.NCHW not in both
    assert both & ~options.FP16 is both ^ 1 is 4 | options.NONE is options.NO_CPU
    assert repr(both) == "<Options.FP16|NO_CPU: 5>"
    assert repr(lib.chip.Options(0)) == "<Options: 0>"
    assert not options.NONE


def test_an_excluded_pair_is_refused_naming_both_however_it_is_made(lib):
    options = lib.wire.Options
    ways = [
        lambda: options(12),
        lambda: options.NO_CPU | options.ONLY_CPU,
        lambda: options.parse("ONLY_CPU|NO_CPU"),
        options.builder().with_no_cpu().with_only_cpu(True).build,
    ]
    for way in ways:
        with pytest.raises(lib.Unsupported, match="NO_CPU and ONLY_CPU exclude each other"):
            way()


@pytest.mark.parametrize("raw", [16, 17, -1, 2**32 + 1])
def test_an_unknown_bit_is_refused(lib, raw):
    with pytest.raises(lib.Unsupported, match=r"not flags of wire\.Options"):
        lib.wire.Options(raw)
    with pytest.raises(lib.Unsupported):
        lib.wire.Options.FP16 | raw


def test_flags_of_two_enums_do_not_mix(lib):
    with pytest.raises(TypeError):
        lib.wire.Options.NCHW | lib.chip.Options.ONLY_CPU


def test_text_joins_the_labels(lib):
    options = lib.wire.Options
    assert [str(options(raw)) for raw in (0, 1, 3, 5)] == [
        "NONE",
        "FP16",
        "FP16|NCHW",
        "FP16|NO_CPU",
    ]
    assert [options(raw).config_label for raw in (0, 3, 4)] == ["none", "fp16|nchw", "no-cpu"]
    assert lib.chip.Options(0).label == ""
    assert lib.chip.Options.parse("") == 0
    assert options.parse("FAST|NO_CPU") == options.parse_config("no-cpu|fast") == 7
    with pytest.raises(ValueError, match="''"):
        options.parse("FP16|")


def test_a_set_converts_bit_by_bit_or_not_at_all(lib):
    wire, chip = lib.wire.Options, lib.chip.Options
    assert lib.convert(wire(5), chip) is chip(0x110)
    assert lib.converter(wire, chip)(0) is chip(0)
    with pytest.raises(lib.Unsupported, match=r"Options\.NCHW has no counterpart in chip\.Options"):
        lib.convert(wire(3), chip)
    with pytest.raises(lib.Unsupported, match=r"wire\.Options.*ONLY_CPU and FP16 exclude"):
        lib.convert(wire(9), chip)


def test_a_builder_checks_only_the_finished_set_and_can_be_shared(lib):
    options = lib.wire.Options
    start = options.builder().with_no_cpu()
    assert start.with_only_cpu().with_no_cpu(False).with_fp16(True).build() is options(9)
    assert start.build() is options.NO_CPU
