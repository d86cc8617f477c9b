"""How each back end declares things, as far as a caller can depend on it. Only `diff` asks."""

from __future__ import annotations

from typing import NamedTuple


class Conventions(NamedTuple):
    function_name: str = "{name}"
    """For a mapping whose signature gives none. `{name}` is the mapping's as written; there are
    also `{snake}`, `{upper}`, `{camel}`, `{lower_camel}` and `{package}`."""
    status_prefix: str = ""
    """Goes before the name of a function that returns a status, as in `TryForNpu`."""
    table_name: str = "{upper}"
    """The name of a `constant`, with the same placeholders."""
    function_namespace: str = ""
    """The `namespace` of a function whose signature gives none."""
    names_arguments: bool = False
    """A caller can pass an argument by its parameter's name."""
    borrows_except_in: tuple[str, ...] = ()
    """File suffixes. If there are any, native types and records are taken by reference, except
    in those files."""
    borrows_records: bool = False
    """Records are taken by reference, in any file."""
    positional_constructors: bool = True
    """A record is made from its required fields, in their order."""
    casts_from_enums: bool = False
    """A generated enum can be cast to a number."""
    checked_flags: bool = False
    """A set of flags never holds an excluded pair and `|` cannot refuse, so `excludes` takes the
    operator away."""
    tries_from_raw: bool = False
    """An enum has `TryFrom` of its raw values, unless a mapping's `impl` takes its place."""
    prints_presets: bool = False
    """The language's own way to print a set of flags uses a preset's name where one fits."""
    prints_aliases: bool = False
    """Its own way to print a member may use any of the member's identifiers."""
    always_tells_availability: bool = False
    """An enum that has no conditions has `is_available` too."""
    instantiates_dispatch: bool = False
    """`dispatch` compiles the caller's function with each host type, so a new one can stop it."""
    names_domains: bool = False
    """`convert` works through public types or constants that are named after the domain and its
    meanings."""
    widens_raw_values: bool = False
    """An enum's raw values get another type once one of them is too large for a double."""
    declares_switches: bool = False
    """A package's manifest lists the build switches that its code tests."""
    has_overloads: bool = False
    """Two functions can have one name, if they take different types."""
    overloads_convert: bool = False
    """`convert` has one overload for each enum that it can give."""
    formats_pieces: bool = False
    """A message's pieces go into one format string, and are not arguments of their own."""


CONVENTIONS = {
    "python": Conventions(
        names_arguments=True,
        prints_presets=True,
        positional_constructors=False,
    ),
    "rust": Conventions(
        casts_from_enums=True,
        checked_flags=True,
        tries_from_raw=True,
        declares_switches=True,
        formats_pieces=True,
    ),
    "cpp": Conventions(
        table_name="k{camel}",
        function_namespace="{package}::mappings",
        borrows_except_in=(".cpp", ".cc", ".cxx"),
        casts_from_enums=True,
        always_tells_availability=True,
        instantiates_dispatch=True,
        has_overloads=True,
    ),
    "c": Conventions(
        function_name="{package}_{snake}",
        table_name="{package}_{snake}",
        borrows_records=True,
        names_domains=True,
        casts_from_enums=True,
    ),
    "typescript": Conventions(
        function_name="{lower_camel}",
        widens_raw_values=True,
        positional_constructors=False,
        names_domains=True,
    ),
    "java": Conventions(
        function_name="{lower_camel}",
        names_domains=True,
        has_overloads=True,
    ),
    "csharp": Conventions(
        function_name="{camel}",
        status_prefix="Try",
        prints_presets=True,
        prints_aliases=True,
        table_name="{camel}",
        names_arguments=True,
        casts_from_enums=True,
        names_domains=True,
        has_overloads=True,
        overloads_convert=True,
    ),
}
