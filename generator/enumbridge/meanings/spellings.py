"""How people write element types, beyond the spellings that the catalog holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set

# Where languages or libraries disagree, a word has every meaning that they give it.
# These words may also stand for a whole kind of types.
WIDTHLESS = {
    "float": "float32",
    "int": "int32",
    "integer": "int32 int64",
    "uint": "uint32",
    "unsignedint": "uint32",
    "complex": "complex64 complex128",
    # Python's own types, as its C API names them.
    **dict.fromkeys(("pyint", "pylong"), "int32 int64"),
    "pyfloat": "float32 float64",
}
WORDS = {
    "boolean": "bool",
    "bool8": "bool",
    # Some call a truth value so, and some any eight bits.
    "b8": "bool int8 uint8",
    "unicode": "string",
    "byte": "int8 uint8",
    "char": "int8 uint8 uint16",
    "long": "int64",
    "ulong": "uint64",
    "unsignedlong": "uint64",
    "str": "string",
    "half": "float16",
    "halffloat": "float16",
    "bfloat": "bfloat16",
    "bhalf": "bfloat16",
    "bfp16": "bfloat16",
    "single": "float32",
    "fp4x2": "float4_e2m1fn float4_e2m1fn_x2",
    "double": "float64",
    "sbyte": "int8",
    "schar": "int8",
    "signedchar": "int8",
    "signedbyte": "int8",
    "ubyte": "uint8",
    "uchar": "uint8",
    "unsignedchar": "uint8",
    "unsignedbyte": "uint8",
    "short": "int16",
    "ushort": "uint16",
    "unsignedshort": "uint16",
    "longlong": "int64",
    "ulonglong": "uint64",
    "unsignedlonglong": "uint64",
    **{f"q{name}": name for name in ("int2", "int4", "uint2", "uint4")},
    "bigint64": "int64",
    "biguint64": "uint64",
    "chalf": "complex32",
    "cfloat": "complex64",
    "cdouble": "complex128",
    **dict.fromkeys(("complexhalf", "complexfloat16", "complexf16", "complexfp16"), "complex32"),
    **dict.fromkeys(("complexbf16", "complexbfloat16"), "bcomplex32"),
    **dict.fromkeys(("complexfloat", "floatcomplex", "complexfloat32"), "complex64"),
    **dict.fromkeys(("complexf32", "complexfp32"), "complex64"),
    **dict.fromkeys(("complexdouble", "doublecomplex", "complexf64", "complexfp64"), "complex128"),
    "c128": "complex128",
    "complexfloat128": "complex128",
    # Some count the bits of one part, and some of both.
    "c32": "complex32 complex64",
    **dict.fromkeys(("c64", "complexfloat64"), "complex64 complex128"),
    # OpenCV and CUDA put the width first.
    **{f"{bits}{kind}": f"int{bits}" for bits in (8, 16, 32, 64) for kind in "si"},
    **{f"{bits}u": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"{bits}f": f"float{bits}" for bits in (16, 32, 64)},
    "16bf": "bfloat16",
    # Floats of so many bytes, in .NET, COM and NumPy. A texture's `R8` is one byte.
    "r4": "float32",
    "f2": "float16",
    "r8": "float64 uint8",
    # These end like a type, but have no fixed meaning.
    **dict.fromkeys(("longdouble", "pred"), ""),
}
# The width or sign of these goes by the language or the platform, whatever they usually mean.
UNSETTLED = (
    *("int", "integer", "uint", "unsigned", "unsignedint", "long", "ulong", "unsignedlong"),
    *("byte", "char", "complex", "real", "r4", "r8", "f2"),
)
# A list with several of these counts bytes, as NumPy and .NET do, unless it has one of the second.
USUALLY_BYTES = frozenset(("i1", "u1", "f2", "f4", "f8", "i2", "u2", "i4", "u4"))
ALWAYS_BITS = frozenset(("i16", "u16", "i32", "u32", "f32", "i64", "u64", "f64"))
# These have every type that a language would, in each width.
ARRAY_MODULES = ("np", "numpy", "jnp", "cp", "cupy", "tf")
# What may follow a type in a name. The second kind names a language's own type or its container.
TAGS = ("type", "dtype", "ty", "id", "kind")
HOST_TAGS = ("t", "array", "buffer", "tensor", "storage", "list")

_STEMS = {
    "int": ("int", "i", "s", "si", "sint", "signedint"),
    "uint": ("uint", "u", "ui", "unsigned", "unsignedint"),
    "qint": ("qint", "qi", "qs"),
    "quint": ("quint", "qu", "qui"),
    "float": ("float", "f", "fp"),
    "bfloat": ("bfloat", "bf"),
}
_SIZED = re.compile(r"([a-z]+)(\d+)(?:_(e\dm\d)(\w*))?")


def short_forms(meaning: str) -> Iterator[str]:
    """`fp16` for float16. A small float is also written without its suffix or its layout."""
    match = _SIZED.fullmatch(meaning)
    if not match:
        return
    kind, bits, layout, suffix = match.groups("")
    for stem in _STEMS.get(kind, ()):
        yield stem + bits
        if layout:
            yield stem + bits + layout + suffix.replace("_", "")
    if layout and suffix in ("", "fn", "fnu"):
        yield from (stem + bits + layout for stem in _STEMS[kind])
        yield from (layout, f"{bits}f{layout}")
    if layout:
        yield from (start + layout + suffix.replace("_", "") for start in ("", f"{bits}f"))
    if suffix == "fnuz":
        yield from (stem + bits + layout + "uz" for stem in _STEMS[kind])


def count_bytes(names: Set[str]) -> bool:
    """Whether, among these names in lower case, `i8` has eight bytes and not eight bits."""
    return (len(names & USUALLY_BYTES) >= 3 or "r4" in names) and not names & ALWAYS_BITS
