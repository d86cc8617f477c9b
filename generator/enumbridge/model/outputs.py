"""What to write, and where."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.diagnostics import NOWHERE, Location
from enumbridge.model.enums import Enum, Native
from enumbridge.model.licenses import license_reference, spdx_expression
from enumbridge.model.mappings import Form
from enumbridge.model.records import Record

LANGUAGES = ("python", "rust", "cpp")
BUILT_IN_OUTPUTS = (*LANGUAGES, "json")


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
    """Rust: a second trait, for the types that have a size."""
    returns: Form = "mirror"
    location: Location = NOWHERE


class Crate(NamedTuple):
    """A Cargo dependency."""

    version: str = ""
    path: str = ""
    """Relative to the output folder."""
    features: tuple[str, ...] = ()
    default_features: bool = False


class Output(NamedTuple):
    name: str
    """`python`, `rust`, `cpp`, `json`, or the name of a user's own output."""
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
    comment: str = ""
    """A user's own output: what starts a line comment."""
    enable: frozenset[str] = frozenset()
    """Python: the macros of the build switches that are on."""
    serde: Literal["", "label", "identifier", "value"] = ""
    """Rust: how serde writes a member. Left out, a crate uses labels and a module has no serde."""
    parse_error: str = ""
    """Rust: the user's `FromStr::Err`, which converts from the generated error."""
    dependencies: Mapping[str, Crate] = {}
    include_dirs: tuple[str, ...] = ()
    """C++: where upstream's headers are, relative to the output folder."""
    test_sources: tuple[str, ...] = ()
    """C++: hand-written files that the generated tests link, relative to the output folder."""
    location: Location = NOWHERE

    @property
    def serde_style(self) -> str:
        is_crate = self.name == "rust" and self.layout == "package"
        return self.serde or ("label" if is_crate else "")

    def native(self, declared: Enum | Record) -> Native | None:
        """Upstream's type, if this output binds it."""
        return declared.natives[self.name] if declared.full_name in self.bind else None
