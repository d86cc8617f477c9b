"""How people write element types, beyond the spellings that the catalog holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set

# Each word maps to its meanings, with spaces between them. Where languages or libraries disagree,
# it has all of theirs. The words in `WIDTHLESS` may also stand for a whole kind of types, as `int`
# does for any integer.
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
    # `b8` is a boolean in some libraries, and any eight bits in others.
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
    # Some libraries count the bits of one part of a complex number, and some of both.
    "c32": "complex32 complex64",
    **dict.fromkeys(("c64", "complexfloat64"), "complex64 complex128"),
    # OpenCV and CUDA put the width first.
    **{f"{bits}{kind}": f"int{bits}" for bits in (8, 16, 32, 64) for kind in "si"},
    **{f"{bits}u": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"{bits}f": f"float{bits}" for bits in (16, 32, 64)},
    "16bf": "bfloat16",
    # .NET, COM and NumPy count a float's bytes. But in a texture format, `R8` is one byte.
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
# NumPy and .NET count bytes, so that `i4` is int32. A list with several names from `USUALLY_BYTES`
# is read that way, unless it also has one from `ALWAYS_BITS`.
USUALLY_BYTES = frozenset(("i1", "u1", "f2", "f4", "f8", "i2", "u2", "i4", "u4"))
ALWAYS_BITS = frozenset(("i16", "u16", "i32", "u32", "f32", "i64", "u64", "f64"))
# These modules have integers and floats of every usual width, as a language does.
ARRAY_MODULES = ("np", "numpy", "jnp", "cp", "cupy", "tf")
# Words that may follow a type within a name, as in `Int8Type`. One of `HOST_TAGS` shows that the
# name is a language's own type or container, as in `int8_t` or `Int8Array`.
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
    """Other ways to write a meaning, such as `fp16` for float16.

    A small float may drop parts of its name: float8_e4m3fn is also `fp8e4m3`, `e4m3` and `fp8`.
    """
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
