"""Types, values and conditions, as one file writes them."""

from __future__ import annotations

from enumbridge.languages.typescript.imports import WHOLE_MODULE, Imports
from enumbridge.languages.typescript.literals import quoted
from enumbridge.languages.typescript.names import (
    GLOBALS,
    TYPE_KEYWORDS,
    Names,
    compiled,
    field_name,
    function_name,
    member_literal,
    member_name,
    runtime_identifier,
)
from enumbridge.languages.typescript.numbers import SIGN_BIT, bits_literal, is_bigint
from enumbridge.model.enums import Enum, HostType, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function
from enumbridge.plan.values import Cast, Items, Named, Plain, Struct, Symbol, Type, Value

_PLATFORMS = {"macos": "darwin", "windows": "win32"}
"""Where `process.platform` differs from the target's name."""


class Spelling:
    """Within a function, its signature says how the user's names are written and imported."""

    def __init__(self, names: Names, imports: Imports, function: Function | None = None) -> None:
        self.names = names
        self.imports = imports
        self.function = function
        self.output = names.plan.output
        self.is_test = imports.path == names.test

    def generated(self, declared: Enum | Record, suffix: str = "", *, is_value: bool = True) -> str:
        home, name = self.names.home(declared), self.names.type_name(declared, suffix)
        if not self.names.is_package or home == self.imports.path:
            return self._in_region(self.imports.generated(home, name, is_value=is_value))
        runtime = runtime_identifier(declared.runtime)
        module = self.imports.generated(home, WHOLE_MODULE, is_value=is_value, called=runtime)
        return self._in_region(f"{module}.{name}")

    def support(self, name: str) -> str:
        return self.imports.generated(self.names.support, name, is_value=True, called=name)

    def _in_region(self, path: str) -> str:
        return self.function.spelled(path) if self.function and self.imports.is_region else path

    def foreign(self, path: str, module: str = "", *, is_value: bool = True) -> str:
        """A name of upstream's or of the user's. One that has no module is a global."""
        path = path.replace("::", ".").lstrip(".")
        written = self.function.spelled(path).replace("::", ".") if self.function else path
        root = written.partition(".")[0].removesuffix("[]")
        if module and root != path.partition(".")[0]:
            # Only the user's own file is sure to have the respelled name in scope.
            is_included = self.function and root in self.function.signature.modules
            if not (is_included or self.imports.is_region):
                written, root = path, path.partition(".")[0]
        if self.function:
            signature = self.function.signature
            module = signature.modules.get(root, module)
            is_builtin = root in GLOBALS or root in TYPE_KEYWORDS
            if not module and self.is_test and signature.region and not is_builtin:
                module = f"./{compiled(signature.file)}"
        local = self.imports.imported(module, root, is_value=is_value) if module else root
        return local + written.removeprefix(root)

    def host(self, host: HostType, *, is_value: bool = True) -> str:
        return self.foreign(host.type, host.needs, is_value=is_value)

    def callee(self, function: Function) -> str:
        name, owner = function_name(function), function.signature.owner
        if self.is_test and function.signature.visibility:
            return self.imports.local(f"copyOf{camel(name)}")
        home = self.names.function_home(function)
        root = self.imports.generated(home, owner or name, is_value=True)
        return f"{root}.{name}" if owner else root

    def type(self, type: Type) -> str:
        if type.is_list:
            item = self.type(type.item)
            return f"({item})[]" if " " in item else f"{item}[]"
        if type.kind == "scalar":
            if self.function and self.function.spelled(type.name) != type.name:
                return self.foreign(type.name, is_value=False)
            return _scalar(type)
        if type.kind == "row" and not type.name:
            assert self.function and self.function.row
            return self.function.row.name
        if type.declared is None:
            return self.foreign(type.name, is_value=False)
        if type.kind != "native":
            suffix = "Value" if type.kind == "fields" else ""
            return self.generated(type.declared, suffix, is_value=False)
        native = type.declared.natives[self.output.native_key]
        if native.style == "object" and type.is_flags:
            return _scalar(type)
        name = self.foreign(native.type, native.origin, is_value=False)
        return f"(typeof {name})[keyof typeof {name}]" if native.style == "object" else name

    def readonly(self, type: Type) -> str:
        return f"readonly {self.type(type)}" if type.is_list else self.type(type)

    def value(self, value: Value) -> str:
        type = value.type
        match value:
            # A literal is faster than a property, and needs no import. Tests use the property.
            case Named() if (
                type.kind == "mirror" and type.enum.kind != "flags" and not self.is_test
            ):
                return member_literal(type.enum, value.member)
            case Named() if type.kind == "mirror":
                return f"{self.generated(type.enum)}.{member_name(value.member, value.alias)}"
            case Named():
                return self._native_value(value)
            case Plain():
                return _literal(value) + (f" /* {value.stands_for} */" if value.stands_for else "")
            case Cast() if type.kind == "native" and value.number & SIGN_BIT:
                return self.with_upstreams_sign(bits_literal(value.number, is_bigint(type)), type)
            case Cast():
                return self.as_flags(bits_literal(value.number, is_bigint(type)), type)
            case Symbol():
                return self.foreign(value.path)
            case Items():
                return f"[{', '.join(map(self.value, value.items))}]"
            case Struct():
                parts = (f"{self.key(type, p.name)}: {self.value(p.value)}" for p in value.parts)
                return f"{{ {', '.join(parts)} }}"

    def _native_value(self, named: Named) -> str:
        """Upstream's member as a literal, such as `1 satisfies DataType.Float`, since
        `isolatedModules` forbids reading an ambient `const enum`. Where the spec cannot know the
        literal, the member is read after all."""
        enum, raw = named.type.enum, named.member.value
        native = enum.natives[self.output.native_key]
        if native.style != "enum" or native.by_name or (raw == SIGN_BIT and enum.kind == "flags"):
            return self.native_constant(enum, named.symbol)
        member = self.native_constant(enum, named.symbol, is_value=False)
        if isinstance(raw, str):
            return f"{quoted(raw)} satisfies `${{{member}}}` as {member}"
        if enum.kind == "flags":
            return f"({raw:#x} satisfies {member})"
        # Only a label of the member's own type rules it out for the default arm.
        is_exhaustive = self.function is not None and self.function.signature.exhaustive
        return f"{raw} satisfies {member}" + (f" as {member}" if is_exhaustive else "")

    def native_constant(self, enum: Enum, symbol: str, *, is_value: bool = True) -> str:
        native = enum.natives[self.output.native_key]
        if native.style == "union":
            return quoted(symbol)
        return self.foreign(f"{native.type}.{symbol}", native.origin, is_value=is_value)

    def sign_flag(self, type: Type) -> Member | None:
        """The flag at bit 31, which upstream may have as `1 << 31`, a negative number."""
        if type.kind != "native" or not type.is_flags or is_bigint(type):
            return None
        flag = type.enum.by_value.get(SIGN_BIT)
        return flag if flag and self.output.native_key in flag.symbols else None

    def with_upstreams_sign(self, bits: str, type: Type) -> str:
        """These bits with the sign that upstream gives bit 31, so that `===` finds them equal to
        upstream's own constants."""
        flag = self.sign_flag(type)
        if flag is None:
            return bits
        top = self.native_constant(type.enum, flag.symbols[self.output.native_key])
        return f"{top} < 0 ? {bits} | 0 : {bits} >>> 0"

    def as_flags(self, bits: str, type: Type) -> str:
        if type.kind != "mirror":
            return bits
        return f"({bits}) as {self.type(type)}" if " " in bits else f"{bits} as {self.type(type)}"

    def key(self, holder: Type, field: str) -> str:
        return field if holder.kind == "native" else field_name(field)

    def condition(self, when: When) -> str:
        """Only targets are left to test, since `enable` has decided the build switches."""
        tests = []
        for one in when:
            platform = quoted(_PLATFORMS.get(one.target, one.target))
            if self.imports.is_region:
                process = "(globalThis as { process?: { platform?: string } }).process"
                tests.append(f"{process}?.platform {'!==' if one.negated else '==='} {platform}")
            else:
                runs_on = f"{self.imports.helper('runsOn')}({platform})"
                tests.append(f"!{runs_on}" if one.negated else runs_on)
        return " && ".join(tests) or "true"


def _scalar(type: Type) -> str:
    return {"bool": "boolean", "string": "string"}.get(type.name) or (
        "bigint" if is_bigint(type) else "number"
    )


def _literal(plain: Plain) -> str:
    value = plain.without_f32
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool):
        return str(value).lower()
    if plain.type.is_flags and isinstance(value, int):
        return bits_literal(value, is_bigint(plain.type))
    return f"{value}{'n' if is_bigint(plain.type) else ''}"
