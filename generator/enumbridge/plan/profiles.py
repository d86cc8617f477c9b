"""The built-in languages."""

from __future__ import annotations

from enumbridge.model.profiles import Profile

_ALL = (
    Profile(
        "python",
        "Python",
        refuses_by="throw",
        member_case="upper",
        is_default=True,
        builds_switches=False,
        names_native_values=True,
        wraps_errors=True,
        nests_composites=False,
        needs_origin=True,
    ),
    Profile(
        "rust",
        "Rust",
        refuses_by="result",
        raises_by="result",
        member_case="camel",
        is_default=True,
        closed_enums=True,
        wraps_errors=True,
        nests_composites=False,
        own_roots=("crate", "super", "self"),
        serializes_as="label",
    ),
    Profile(
        "cpp",
        "C++",
        refuses_by="optional",
        member_case="camel",
        member_prefix="k",
        is_default=True,
        casts_to_enums=True,
        names_members=False,
    ),
    Profile(
        "c",
        "C",
        refuses_by="status",
        member_case="upper",
        casts_to_enums=True,
        names_members=False,
        binds_to="cpp",
    ),
    Profile(
        "typescript",
        "TypeScript",
        refuses_by="optional",
        member_case="camel",
        field_case="lower_camel",
        builds_switches=False,
        names_members=False,
        needs_origin=True,
    ),
    Profile(
        "java",
        "Java",
        refuses_by="optional",
        member_case="upper",
        field_case="lower_camel",
        opaque_enums=True,
        names_native_values=True,
        lacks_unsigned=True,
        builds_switches=False,
    ),
    Profile(
        "csharp",
        "C#",
        refuses_by="status",
        member_case="camel",
        field_case="camel",
        casts_to_enums=True,
        names_native_values=True,
    ),
)

PROFILES = {profile.name: profile for profile in _ALL}
DEFAULT_LANGUAGES = tuple(profile.name for profile in _ALL if profile.is_default)
