"""Each language's built-in types, and the element types that each may mean.

A value lists meanings with spaces between them. An empty one keeps a name from being guessed at:
C's `float4` is a vector, and no 4-bit float.
"""

from __future__ import annotations

from collections.abc import Mapping


def _sized(*patterns: str) -> dict[str, str]:
    """`_sized("i{}", "u{}")` gives `i8` as int8, `u8` as uint8, and so on."""
    return {
        pattern.format(bits): f"{kind}{bits}"
        for pattern, kind in zip(patterns, ("int", "uint"), strict=True)
        for bits in (8, 16, 32, 64)
    }


_VECTORS = [f"{type}{lanes}" for type in ("int", "uint", "float") for lanes in (1, 2, 3, 4)]
_SAME_IN_GO = ("bool", "string", "float32", "float64", "complex64", "complex128")
_PYTHON_NUMBERS = {
    "int": "int32 int64",
    "float": "float32 float64",
    "complex": "complex64 complex128",
}
_JAVA_PRIMITIVES = {
    "boolean": "bool",
    "byte": "int8 uint8",
    "short": "int16",
    "int": "int32",
    "long": "int64",
    "float": "float32",
    "double": "float64",
}
_CPP = {
    **_sized("int{}_t", "uint{}_t"),
    **dict.fromkeys(("long double", *_VECTORS), ""),
    "bool": "bool",
    "char": "int8 uint8",
    "signed char": "int8",
    "unsigned char": "uint8",
    "short": "int16",
    "unsigned short": "uint16",
    "int": "int32",
    "unsigned": "uint32",
    "unsigned int": "uint32",
    "long": "int32 int64",
    "long int": "int32 int64",
    "unsigned long": "uint32 uint64",
    "long long": "int64",
    "unsigned long long": "uint64",
    # Neither C nor C++ has these, but CUDA, OpenCL and many libraries do.
    "uchar": "uint8",
    "ushort": "uint16",
    "uint": "uint32",
    "half": "float16",
    "float": "float32",
    "double": "float64",
    "string": "string",
}
_CSHARP = {
    **_sized("Int{}", "UInt{}"),
    **dict.fromkeys(("bool", "Boolean"), "bool"),
    **dict.fromkeys(("sbyte", "SByte"), "int8"),
    **dict.fromkeys(("byte", "Byte"), "uint8"),
    **dict.fromkeys(("float", "Single"), "float32"),
    **dict.fromkeys(("double", "Double"), "float64"),
    **dict.fromkeys(("string", "String"), "string"),
    **dict.fromkeys(("char", "Char", "TypeCode.Char"), ""),
    "Half": "float16",
    "short": "int16",
    "ushort": "uint16",
    "int": "int32",
    "uint": "uint32",
    "long": "int64",
    "ulong": "uint64",
}
_GO = {
    **_sized("int{}", "uint{}"),
    **{name: name for name in _SAME_IN_GO},
    "byte": "uint8",
    **dict.fromkeys(("int", "reflect.Int"), "int32 int64"),
    **dict.fromkeys(("uint", "reflect.Uint"), "uint32 uint64"),
}
_JAVA = {
    **_JAVA_PRIMITIVES,
    **{name.title(): meanings for name, meanings in _JAVA_PRIMITIVES.items()},
    "Integer": "int32",
    "String": "string",
    "char": "",
}
_PYTHON = {
    "bool": "bool",
    "str": "string",
    **_PYTHON_NUMBERS,
    # NumPy takes these for Python's own types, or for C's, whose widths vary.
    **{
        f"{module}.{name}{end}": meanings
        for module in ("np", "numpy")
        for name, meanings in (*_PYTHON_NUMBERS.items(), ("long", "int32 int64"), ("uint", ""))
        for end in ("", "_")
    },
}
_RUST = {
    **_sized("i{}", "u{}"),
    "bool": "bool",
    "char": "",
    "f16": "float16",
    "bf16": "bfloat16",
    "half.f16": "float16",
    "half.bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "str": "string",
    "String": "string",
    # num-complex's `Complex32` is two `f32`, and so complex64. Without the crate's name it could be
    # either.
    "Complex32": "complex32 complex64",
    "Complex64": "complex64 complex128",
    **{f"{crate}.Complex32": "complex64" for crate in ("num_complex", "num.complex")},
    **{f"{crate}.Complex64": "complex128" for crate in ("num_complex", "num.complex")},
}
_TYPESCRIPT = {"boolean": "bool", "string": "string", "String": "string", "Boolean": "bool"}
_KOTLIN = {**_JAVA, "UByte": "uint8", "UShort": "uint16", "UInt": "uint32", "ULong": "uint64"}
_SWIFT = {
    **_sized("Int{}", "UInt{}"),
    "Bool": "bool",
    "Int": "int32 int64",
    "UInt": "uint32 uint64",
    "Float16": "float16",
    "Float": "float32",
    "Double": "float64",
    "String": "string",
}

HOST_TYPES: Mapping[str, Mapping[str, str]] = {
    "cpp": _CPP,
    "csharp": _CSHARP,
    "go": _GO,
    "java": _JAVA,
    "kotlin": _KOTLIN,
    "objc": _CPP,
    "python": _PYTHON,
    "rust": _RUST,
    "swift": _SWIFT,
    "typescript": _TYPESCRIPT,
}
