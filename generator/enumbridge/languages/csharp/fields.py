"""How each field of a new record is filled, for record mappings and for bindings."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.csharp.methods import Method
from enumbridge.languages.csharp.spelling import Speller
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import Form
from enumbridge.model.records import Record
from enumbridge.plan.records import Step, Steps
from enumbridge.plan.values import Type, field_type


class Fill(NamedTuple):
    name: str
    local: str
    read: str
    """The field's value or, in a loop, the item `i` of it."""
    convert: str = ""
    """The method that `read` is given to."""
    refusal: str = ""
    """What to do if `convert` returns false; empty if it returns the value."""
    item_type: str = ""
    length: str = ""
    """For a list that is filled in a loop."""
    array: str = ""
    """Upstream's array that the loop reads, which can be null."""
    note: str = ""

    @property
    def converted(self) -> str:
        return f"{self.convert}({self.read})" if self.convert else self.read

    @property
    def result(self) -> str:
        return self.local if self.length or self.refusal else self.converted


def mapping_fills(method: Method, source: str) -> list[Fill]:
    body = method.function.body
    assert isinstance(body, Steps)
    steps = (step for step in body.steps if step.kind != "default" or step.default)
    return [_of_step(method, step, source)._replace(note=step.note) for step in steps]


def _of_step(method: Method, step: Step, source: str) -> Fill:
    name, function = step.target.name, method.function
    if step.default:
        return Fill(name, "", method.value(step.default))
    if step.kind == "call":
        return Fill(name, "", source, method.users(step.via))
    assert step.source
    read = f"{source}.{method.field(function.takes, step.source.name)}"
    is_shared = step.kind == "copy" and function.takes.kind == function.gives.kind
    fill = _fill(method, name, read, function.takes, None if is_shared else step.target_type)
    if step.kind == "cast":
        cast = f"({fill.item_type}){fill.read}"
        if step.target.type == "f32" and step.source.type in ("u64", "usize"):
            # .NET 8 casts a `ulong` through a double, which rounds twice, and a `long` directly.
            # Halving keeps the lowest bit, which decides how the result is rounded.
            halved = f"(float)(long)(({fill.read} >> 1) | ({fill.read} & 1))"
            cast = f"(long){fill.read} >= 0 ? (float)(long){fill.read} : {halved} * 2"
        return fill._replace(read=f"unchecked({cast})" if step.is_lossy else cast)
    if step.kind == "copy":
        return fill
    via = method.plan.functions[step.via]
    names, home = method.names, method.names.home(via)
    owner = "" if home == names.home(function) else f"{method.own(*home)}."
    refusal = method.exit(step.refusal) if step.refusal else ""
    return fill._replace(convert=owner + names.function(via), refusal=refusal)


def binding_fills(speller: Speller, record: Record, form: Form) -> list[Fill]:
    """To the record in this form, from the other one."""
    source = Type("mirror" if form == "native" else "native", record)
    fills = []
    for field in record.own_fields:
        held, type = field.type, field_type(field, form, speller.output)
        fill = _fill(
            speller, field.name, f"value.{speller.field(source, field.name)}", source, type
        )
        if isinstance(held, Enum | Record):
            theirs = "Native" if "csharp" in held.natives else "Value"
            convert = f"TryFrom{theirs}"
            if form == "native":
                convert = f"{'Try' * held.is_partly_native('csharp')}To{theirs}"
            refusal = "result = default; return false;" if convert.startswith("Try") else ""
            fill = fill._replace(convert=f"{speller.companion(held)}.{convert}", refusal=refusal)
        fills.append(fill)
    return fills


def _fill(speller: Speller, name: str, read: str, holder: Type, type: Type | None) -> Fill:
    """Without a type, the field is taken as it is."""
    fill = Fill(name, f"new{speller.names.field(name)}", read)
    if type is None:
        return fill
    fill = fill._replace(item_type=speller.type(type.item))
    if not type.is_list:
        return fill
    # In upstream's struct a list is an array.
    if holder.kind == "native":
        return fill._replace(read=f"{read}[i]", length=f"{read}.Length", array=read)
    return fill._replace(read=f"{read}[i]", length=f"{read}.Count")
