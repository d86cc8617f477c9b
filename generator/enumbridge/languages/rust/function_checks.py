"""Errors for the signatures that Rust cannot hold."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.rust.names import PROFILE, TESTS_FILE, is_own, main_file, root_of
from enumbridge.languages.rust.signatures import Signature, generated_owner
from enumbridge.languages.rust.spelling import Spelling, style_of
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Place, Plan
from enumbridge.plan.symbols import Declared, clashes
from enumbridge.plan.values import Named, Plain, Struct, Type, Value

# A function or a parameter of one of these names would hide what the code beside it calls.
_HIDING = ("Err", "None", "Ok", "Some")


def check_functions(plan: Plan, methods: dict[str, list[Declared]]) -> Iterator[Diagnostic]:
    """Adds to `methods` what each generated type gets, by its full name."""
    items = []
    for name, function in plan.functions.items():
        signature, at = Signature(function, Spelling(plan, set())), function.signature.location
        yield from (Diagnostic(at, *problem) for problem in _problems(signature, plan))
        if signature.trait:
            # `From` brings a `TryFrom` with it.
            items.append(Declared(signature.heading.removeprefix("Try"), name, at))
        elif owner := generated_owner(function, plan):
            methods.setdefault(owner.full_name, []).append(Declared(signature.name, name, at))
        else:
            items.append(Declared(signature.path, name, at))
        if function.generated_row:
            items.append(Declared(signature.outer.row, name, at))
        yield from (Diagnostic(at, *problem) for problem in _value_problems(function))
    yield from clashes(items, PROFILE, "the mappings", hint="rename one, with `rust: {name: ...}`")


def _problems(signature: Signature, plan: Plan) -> Iterator[tuple[str, str]]:
    function, written, trait = signature.function, signature.written, signature.trait
    taken = (main_file(plan), TESTS_FILE) if Place() in plan.places or not plan.is_drop_in else ()
    if written.file and (not written.file.endswith(".rs") or written.file in taken):
        yield f"`{written.file}` cannot hold a Rust mapping", "name a `.rs` file of its own"
    if written.region and not plan.is_drop_in:
        yield "a Rust `region` needs `emit: mappings`", "or leave `region` out"
    if written.visibility and plan.output.layout == "package":
        yield "nobody could call a crate's function of this `visibility`", "use `layout: module`"
    if written.constant and any(type.text == "string" for type in function.types()):
        yield "a Rust constant cannot hold a `String`", "use `string_view`"
    for name in {signature.given, "" if signature.owner else signature.name}.intersection(_HIDING):
        yield f"a Rust function or parameter cannot be called `{name}`", "rename it"
    if not trait:
        is_users = is_own(written.owner) and (plan.is_drop_in or root_of(written.owner))
        if written.owner and not is_users and not generated_owner(function, plan):
            hint = "name a generated type as `runtime::Name`, or one of yours as `crate::Name`"
            yield f"Rust cannot add a function to `{written.owner}`", hint
        return
    ends = {"FromStr": [function.gives], "Display": [function.takes]}.get(trait)
    if not any(map(_is_local, ends or [function.takes, function.gives])):
        message = f"Rust's orphan rule forbids `{trait}` between other crates' types"
        yield message, "leave out `impl`, or use `takes: mirror` or `returns: mirror`"
    elif not ends and signature.argument == signature.owner:
        yield f"Rust already converts `{signature.owner}` to itself", "leave out `impl`"
    elif ends and ends[0].kind == "mirror" and "text" in plan.parts:
        yield f"`{signature.owner}` already has `{trait}`", "leave `text` out of `emit`"
    elif ends and {function.takes.text, function.gives.text} - {"", "string_view"}:
        yield f"`{trait}` works on a `&str`", "leave out `takes` and `returns`"


def _is_local(type: Type) -> bool:
    if type.kind == "native" and type.declared:
        is_alias = style_of(type) in ("constants", "module")
        return is_own(type.declared.natives["rust"].type) and not (is_alias or type.is_list)
    is_users = type.kind in ("symbol", "row") and is_own(type.name)
    return is_users or (type.kind in ("mirror", "fields") and not type.is_list)


def _value_problems(function: Function) -> Iterator[tuple[str, str]]:
    is_record = function.kind == "steps"
    values = [one for one in function.outcomes() if isinstance(one, Named | Plain | Struct)]
    pending: list[Value] = [*values]
    while pending:
        value = pending.pop()
        if isinstance(value, Struct):
            pending += [part.value for part in value.parts]
        elif (
            isinstance(value, Plain) and value.type.text == "c_string" and "\0" in str(value.value)
        ):
            yield "a C string cannot hold a zero byte", "use `string_view`"
        elif isinstance(value, Named) and is_record and value.symbol and value.member.when:
            message = f"`{value.member.name}` has no native Rust value to give in some builds"
            yield message, "fill the field with `call`"
