"""The function that a mapping becomes: its types, where it stands, and how it refuses."""

from __future__ import annotations

from pathlib import PurePosixPath

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import Scope, identifier
from enumbridge.languages.rust.natives import NativeType
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Repr
from enumbridge.model.mappings import BYTE_SIZE, EnumMapping, Form, RecordMapping, Signature
from enumbridge.model.records import Record
from enumbridge.model.rust_paths import OWN_ROOTS, root_of
from enumbridge.naming import snake

Mapping = EnumMapping | RecordMapping

_TRAIT_METHODS = ("as_ref", "clone", "from_iter", "from_str", "into_iter", "neg", "not")


def module_of(signature: Signature) -> str:
    if not signature.file:
        return "mappings"
    return identifier(snake(PurePosixPath(signature.file).stem) or "mappings")


def type_in_form(
    end: Enum | Record | str, form: Form, scope: Scope, repr: Repr | None = None
) -> str:
    if repr:
        return repr.name
    if isinstance(end, str):
        return "usize" if end == BYTE_SIZE else "&'static str"
    if form == "mirror":
        return scope.type_of(end)
    if isinstance(end, Record):
        return scope.path(end.natives["rust"].type)
    return NativeType(end, scope).type if form == "native" else scope.raw_type(end)


def generated_owner(mapping: Mapping, model: Model) -> Enum | Record | None:
    """The generated type that `class` names, as `Name` or `runtime::Name`."""
    signature = mapping.signatures["rust"]
    written = signature.owner
    if not written or root_of(written) in OWN_ROOTS:
        return None
    full_name = written.replace("::", ".")
    forms = ((mapping.source, signature.takes), (mapping.target, signature.returns))
    ends = [end for end, form in forms if form == "mirror" and not isinstance(end, str)]
    for group in (ends, model.declarations):
        found = {end.full_name: end for end in group if full_name in (end.name, end.full_name)}
        if len(found) == 1:
            return found.popitem()[1]
    return None


class Function:
    def __init__(self, mapping: Mapping, model: Model, scope: Scope) -> None:
        signature = self.signature = mapping.signatures["rust"]
        self.scope = scope
        self.ends = mapping.source.full_name, mapping.target_name
        self.doc = text.doc(mapping.doc or "Maps `{}` to `{}`.".format(*self.ends))
        self.trait = signature.trait
        self.module = module_of(signature)
        self.name = identifier(signature.name or mapping.name)
        self.takes = type_in_form(mapping.source, signature.takes, scope, signature.takes_repr)
        self.gives = type_in_form(mapping.target, signature.returns, scope, signature.returns_repr)
        self.by_reference = signature.by_reference and self.takes[0] != "&"
        declared = generated_owner(mapping, model)
        self.owner = scope.type_of(declared) if declared else scope.path(signature.owner)
        self.style = signature.error.kind
        self.handler = scope.path(signature.error.symbol)
        self.parameter_type = "&" * self.by_reference + self.takes.replace("'static ", "")
        if isinstance(mapping, RecordMapping) and mapping.over_list:
            self.parameter_type, self.gives = f"&[{self.takes}]", f"support::Vec<{self.gives}>"
        is_method = not self.trait and self.owner == self.parameter_type.removeprefix("&")
        self.given = "self" if is_method else "value"

    @property
    def parameter(self) -> str:
        if self.given == "self":
            return "&self" if self.by_reference else "self"
        return f"value: {self.parameter_type}"

    @property
    def subject(self) -> str:
        """The input, by value."""
        return "*" * self.by_reference + self.given

    @property
    def wrapper(self) -> str:
        """What holds a result: `Ok`, `Some` or nothing."""
        if self.trait:
            return "Ok" if self.trait == "TryFrom" else ""
        if self.style == "result":
            return "Ok"
        if not self.signature.can_refuse or self.style in ("macro", "call"):
            return ""
        return "Some" if self.style == "optional" else "Ok"

    @property
    def error_type(self) -> str:
        return self.handler if self.style == "result" else "Unsupported"

    @property
    def returns(self) -> str:
        gives = "Self" if self.trait else self.gives
        wrapped = {"Ok": f"Result<{gives}, {self.error_type}>", "Some": f"Option<{gives}>"}
        return wrapped.get(self.wrapper, gives)

    @property
    def allowed(self) -> list[str]:
        """Lints that the user's choice of name trips."""
        is_like_a_trait = self.owner and self.name in _TRAIT_METHODS
        return ["clippy::should_implement_trait"] if is_like_a_trait else []

    @property
    def uses_error(self) -> bool:
        return self.style != "call" and self.wrapper != "Some"

    @property
    def path(self) -> str:
        """How other code calls it."""
        if self.trait:
            gives = self.gives.replace("support::Vec", "std::vec::Vec")
            return f"<{gives}>::{'from' if self.trait == 'From' else 'try_from'}"
        return f"{self.owner or self.scope.root + self.module}::{self.name}"

    def accepting(self, result: str) -> str:
        return f"{self.wrapper}({result})" if self.wrapper else result

    def refusing(self, error: str) -> str:
        if self.style == "call":
            return self.accepting(f"{self.handler}({self.given})")
        if self.style == "macro":
            return f'{self.handler}!("{{}}", {error})'
        if self.wrapper == "Some":
            return "None"
        return f"Err({error}.into())" if self.style == "result" else f"Err({error})"
