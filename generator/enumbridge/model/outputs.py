"""What to write, and where."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.diagnostics import NOWHERE, Location
from enumbridge.model.enums import Domain, Enum, HostType, Member, Native
from enumbridge.model.licenses import license_reference, spdx_expression
from enumbridge.model.mappings import Form
from enumbridge.model.records import Record

JSON = "json"
"""The output that is the model itself."""


class Package(NamedTuple):
    version: str = "0.1.0"
    description: str = ""
    license: str = ""
    authors: tuple[str, ...] = ()
    repository: str = ""
    header: str = ""

    @property
    def spdx_license(self) -> str:
        """The licence for a package's manifest, in a form that every registry takes."""
        return self.license and (spdx_expression(self.license) or license_reference(self.license))


class HostTrait(NamedTuple):
    """Host types for one enum. Empty names mean the language's defaults."""

    enum: Enum
    trait: str = ""
    function: str = ""
    plain_trait: str = ""
    """A second trait, for the types that have a size."""
    returns: Form = "mirror"
    location: Location = NOWHERE
    existing: str = ""
    """A trait of the user's own, which is implemented in place of a generated one."""
    constant: str = ""
    """The associated constant of that trait which names the member."""
    zero: str = ""
    """The associated constant of that trait which is the type's zero."""
    is_unsafe: bool = False
    only: tuple[str, ...] = ()
    """The members that get a host type; empty for all."""
    file: str = ""
    region: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether it has no key but `only`. The other keys describe a Rust trait."""
        return self == HostTrait(self.enum, location=self.location, only=self.only)

    def hosted(self, domain: Domain, language: str) -> list[tuple[Member, HostType]]:
        every = domain.hosted(self.enum, language)
        return [
            (member, host) for member, host in every if not self.only or member.name in self.only
        ]


class Crate(NamedTuple):
    """A Cargo dependency."""

    version: str = ""
    path: str = ""
    """Relative to the output folder."""
    features: tuple[str, ...] = ()
    default_features: bool = False


class Output(NamedTuple):
    name: str
    """A built-in language, `json`, or the name of an output of the user's own."""
    folder: Path
    tests: bool = True
    layout: Literal["package", "module"] = "package"
    file: str = ""
    """The one file of a module or of the JSON model; by default named after the spec."""
    bind: frozenset[str] = frozenset()
    """Full names of the enums and records that are bound. Each has a native type here."""
    host_types: tuple[HostTrait, ...] = ()
    format: bool = False
    templates: Path | None = None
    """The user's templates: a built-in language's `overrides`, or those of their own output."""
    comment: str = ""
    """In an output of the user's own, the text that starts a line comment."""
    enable: frozenset[str] = frozenset()
    """The macros of the build switches that are on."""
    serde: Literal["", "label", "identifier", "value"] = ""
    """How serde writes a member. Left out, a crate uses labels and a module has no serde."""
    parse_error: str = ""
    """The user's `FromStr::Err`, which converts from the generated error."""
    dependencies: Mapping[str, Crate] = {}
    include_dirs: tuple[str, ...] = ()
    """Where upstream's headers are, relative to the output folder."""
    test_sources: tuple[str, ...] = ()
    """Hand-written files that the generated tests link, relative to the output folder."""
    location: Location = NOWHERE
    language: str = ""
    """The same as `name` if a built-in back end writes this output, and empty if not."""
    binds_to: str = ""
    """The key under `native` that it binds, where that is not its own name. C binds `cpp`."""
    emit: frozenset[str] = frozenset()
    """The parts that the spec asks for; empty for all."""
    namespace: str = ""
    visibility: str = ""
    non_exhaustive: bool = False
    annotations: bool = False
    """Upstream's types are named in annotations."""
    test_libraries: tuple[str, ...] = ()
    """Bare names, or paths relative to the output folder."""
    test_paths: tuple[str, ...] = ()
    test_python: str = ""
    """A bare name, or a path relative to the output folder."""

    @property
    def native_key(self) -> str:
        """The key at which this output finds its entries in `natives` and `symbols`."""
        return self.binds_to or self.name

    @property
    def is_drop_in(self) -> bool:
        """It writes functions for the user's own source tree, and no library."""
        return bool(self.emit) and self.emit <= {"mappings", "host_types"}

    def native(self, declared: Enum | Record) -> Native | None:
        """Upstream's type, if this output binds it."""
        return declared.natives[self.native_key] if declared.full_name in self.bind else None
