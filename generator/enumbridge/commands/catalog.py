"""`enumbridge catalog`."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Sequence

from enumbridge.diagnostics import counted, did_you_mean, failure
from enumbridge.loading import load_catalog
from enumbridge.model import Model
from enumbridge.model.enums import Domain, Enum, Member, Size
from enumbridge.model.mappings import EnumMapping
from enumbridge.spec import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="?",
        help="a runtime (onnx), an enum (onnx.DataType), a domain (dtype) or a mapping "
        "(onnx_to_numpy); default: all",
    )


def run(args: argparse.Namespace) -> int:
    model = load_catalog(mappings=catalog.mapping_names())
    mappings = {name: m for name, m in model.mappings.items() if isinstance(m, EnumMapping)}
    domains = {name: model.domains[name] for name in catalog.domain_names()}
    runtimes = {runtime.name: runtime.enums for runtime in model.runtimes}
    if args.name is None:
        _print_contents(model, domains.values())
        print()
        _print_mappings(mappings.values())
    elif args.name in runtimes:
        _print_enums(runtimes[args.name])
    elif args.name in model.enums:
        _print_members(model.enums[args.name])
    elif args.name in domains:
        _print_meanings(domains[args.name])
    elif args.name in mappings:
        _print_arms(mappings[args.name])
    else:
        hint = did_you_mean(args.name, [*runtimes, *model.enums, *domains, *mappings])
        message = f"the catalog has no runtime, enum, domain or mapping `{args.name}`"
        raise failure(message, hint or "`enumbridge catalog` lists them")
    return 0


def _print_contents(model: Model, domains: Iterable[Domain]) -> None:
    _print_table(
        ("RUNTIME", "ENUMS"),
        [(each.name, " ".join(enum.name for enum in each.enums)) for each in model.runtimes],
    )
    print()
    _print_table(
        ("DOMAIN", "RUNTIMES"),
        [(each.name, " ".join(sorted({enum.runtime for enum in each.enums}))) for each in domains],
    )


def _print_mappings(mappings: Iterable[EnumMapping]) -> None:
    _print_table(
        ("MAPPING", "FROM", "TO"),
        [(each.name, each.source.full_name, _name(each.target)) for each in mappings],
    )


def _print_arms(mapping: EnumMapping) -> None:
    print(f"{mapping.name}: {mapping.doc}\n")
    _print_table(
        (mapping.source.full_name, _name(mapping.target), "ARM", "BECAUSE"),
        [(_name(arm.source), _name(arm.result), arm.kind, arm.reason) for arm in mapping.arms],
    )


def _name(item: object) -> str:
    if isinstance(item, Enum):
        return item.full_name
    return item.name if isinstance(item, Member) else ""


def _print_enums(enums: Iterable[Enum]) -> None:
    _print_table(
        ("ENUM", "KIND", "DOMAIN", "MEMBERS", "NATIVES", "READ FROM"),
        [
            (
                enum.full_name,
                enum.kind,
                "" if enum.domain == enum.full_name else enum.domain,
                str(len(enum.members)),
                " ".join(enum.natives),
                f"{enum.upstream.project} {enum.upstream.version}" if enum.upstream else "",
            )
            for enum in enums
        ],
    )


def _print_members(enum: Enum) -> None:
    print(f"{enum.full_name}: {enum.doc}\n")
    rows = [
        (m.name, str(m.value), _size(m.size), m.meaning or f"unmapped: {m.unmapped}")
        for m in enum.members
    ]
    rows += [(preset.name, str(preset.value), "", "") for preset in enum.presets]
    _print_table(("MEMBER", "VALUE", "SIZE", "MEANS"), rows)


def _print_meanings(domain: Domain) -> None:
    _print_table(
        ("MEANING", "SIZE", "NOTE"),
        [(each.name, _size(each.size), each.doc) for each in domain.meanings.values()],
    )
    print()
    _print_enums(domain.enums)


def _size(size: Size | None) -> str:
    if size and size.block > 1:
        return f"{size.bits // 8} bytes per {size.block}"
    return counted(size.bits, "bit") if size else ""


def _print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Columns with nothing in them are left out."""
    columns = [column for column in zip(headings, *rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
