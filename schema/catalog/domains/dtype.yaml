# Element types of tensors.
enumbridge: 2
domains:
  dtype:
    bool: {kind: bool, bits: 8, host: {rust: bool, cpp: bool, c: bool, python: {type: numpy.bool_, needs: numpy}, csharp: bool, java: boolean}}

    int1: {kind: int, bits: 1, host: {python: {type: ml_dtypes.int1, needs: ml_dtypes}}}
    int2: {kind: int, bits: 2, host: {python: {type: ml_dtypes.int2, needs: ml_dtypes}}}
    int3: {kind: int, bits: 3}
    int4: {kind: int, bits: 4, host: {python: {type: ml_dtypes.int4, needs: ml_dtypes}}}
    int5: {kind: int, bits: 5}
    int6: {kind: int, bits: 6}
    int7: {kind: int, bits: 7}
    int8: {kind: int, bits: 8, host: {rust: i8, cpp: {type: "std::int8_t", needs: cstdint}, c: int8_t, python: {type: numpy.int8, needs: numpy}, typescript: Int8Array, csharp: sbyte, java: byte}}
    int16: {kind: int, bits: 16, host: {rust: i16, cpp: {type: "std::int16_t", needs: cstdint}, c: int16_t, python: {type: numpy.int16, needs: numpy}, typescript: Int16Array, csharp: short, java: short}}
    int32: {kind: int, bits: 32, host: {rust: i32, cpp: {type: "std::int32_t", needs: cstdint}, c: int32_t, python: {type: numpy.int32, needs: numpy}, typescript: Int32Array, csharp: int, java: int}}
    int64: {kind: int, bits: 64, host: {rust: i64, cpp: {type: "std::int64_t", needs: cstdint}, c: int64_t, python: {type: numpy.int64, needs: numpy}, typescript: BigInt64Array, csharp: long, java: long}}

    uint1: {kind: uint, bits: 1, host: {python: {type: ml_dtypes.uint1, needs: ml_dtypes}}}
    uint2: {kind: uint, bits: 2, host: {python: {type: ml_dtypes.uint2, needs: ml_dtypes}}}
    uint3: {kind: uint, bits: 3}
    uint4: {kind: uint, bits: 4, host: {python: {type: ml_dtypes.uint4, needs: ml_dtypes}}}
    uint5: {kind: uint, bits: 5}
    uint6: {kind: uint, bits: 6}
    uint7: {kind: uint, bits: 7}
    uint8: {kind: uint, bits: 8, host: {rust: u8, cpp: {type: "std::uint8_t", needs: cstdint}, c: uint8_t, python: {type: numpy.uint8, needs: numpy}, typescript: Uint8Array, csharp: byte}}
    uint16: {kind: uint, bits: 16, host: {rust: u16, cpp: {type: "std::uint16_t", needs: cstdint}, c: uint16_t, python: {type: numpy.uint16, needs: numpy}, typescript: Uint16Array, csharp: ushort}}
    uint32: {kind: uint, bits: 32, host: {rust: u32, cpp: {type: "std::uint32_t", needs: cstdint}, c: uint32_t, python: {type: numpy.uint32, needs: numpy}, typescript: Uint32Array, csharp: uint}}
    uint64: {kind: uint, bits: 64, host: {rust: u64, cpp: {type: "std::uint64_t", needs: cstdint}, c: uint64_t, python: {type: numpy.uint64, needs: numpy}, typescript: BigUint64Array, csharp: ulong}}

    float16: {kind: float, bits: 16, exponent: 5, mantissa: 10, host: {rust: {type: "half::f16", needs: half, version: "2"}, python: {type: numpy.float16, needs: numpy}}}
    bfloat16: {kind: float, bits: 16, exponent: 8, mantissa: 7, host: {rust: {type: "half::bf16", needs: half, version: "2"}, python: {type: ml_dtypes.bfloat16, needs: ml_dtypes}}}
    float32: {kind: float, bits: 32, exponent: 8, mantissa: 23, host: {rust: f32, cpp: float, c: float, python: {type: numpy.float32, needs: numpy}, typescript: Float32Array, csharp: float, java: float}}
    float64: {kind: float, bits: 64, exponent: 11, mantissa: 52, host: {rust: f64, cpp: double, c: double, python: {type: numpy.float64, needs: numpy}, typescript: Float64Array, csharp: double, java: double}}

    # Suffixes: fn has no infinities, uz has no negative zero, u has no sign, b11 has a bias of 11.
    float8_e3m4: {kind: float, bits: 8, exponent: 3, mantissa: 4, host: {python: {type: ml_dtypes.float8_e3m4, needs: ml_dtypes}}}
    float8_e4m3: {kind: float, bits: 8, exponent: 4, mantissa: 3, host: {python: {type: ml_dtypes.float8_e4m3, needs: ml_dtypes}}}
    float8_e4m3b11fnuz: {kind: float, bits: 8, exponent: 4, mantissa: 3, host: {python: {type: ml_dtypes.float8_e4m3b11fnuz, needs: ml_dtypes}}}
    float8_e4m3fn: {kind: float, bits: 8, exponent: 4, mantissa: 3, host: {python: {type: ml_dtypes.float8_e4m3fn, needs: ml_dtypes}}}
    float8_e4m3fnuz: {kind: float, bits: 8, exponent: 4, mantissa: 3, host: {python: {type: ml_dtypes.float8_e4m3fnuz, needs: ml_dtypes}}}
    float8_e5m2: {kind: float, bits: 8, exponent: 5, mantissa: 2, host: {python: {type: ml_dtypes.float8_e5m2, needs: ml_dtypes}}}
    float8_e5m2fnuz: {kind: float, bits: 8, exponent: 5, mantissa: 2, host: {python: {type: ml_dtypes.float8_e5m2fnuz, needs: ml_dtypes}}}
    float8_e5m3fnu: {kind: float, bits: 8, exponent: 5, mantissa: 3, host: {python: {type: ml_dtypes.float8_e5m3fnu, needs: ml_dtypes}}}
    float8_e8m0fnu: {kind: float, bits: 8, exponent: 8, mantissa: 0, host: {python: {type: ml_dtypes.float8_e8m0fnu, needs: ml_dtypes}}}
    float6_e2m3fn: {kind: float, bits: 6, exponent: 2, mantissa: 3, host: {python: {type: ml_dtypes.float6_e2m3fn, needs: ml_dtypes}}}
    float6_e3m2fn: {kind: float, bits: 6, exponent: 3, mantissa: 2, host: {python: {type: ml_dtypes.float6_e3m2fn, needs: ml_dtypes}}}
    float4_e2m1fn: {kind: float, bits: 4, exponent: 2, mantissa: 1, host: {python: {type: ml_dtypes.float4_e2m1fn, needs: ml_dtypes}}}
    float4_e2m1fn_x2: {kind: float, bits: 8, doc: "One element is a pair of float4_e2m1fn."}

    # The number is the width of both parts together.
    complex32: {kind: complex, bits: 32, doc: "Two float16.", host: {python: {type: ml_dtypes.complex32, needs: ml_dtypes}}}
    bcomplex32: {kind: complex, bits: 32, doc: "Two bfloat16.", host: {python: {type: ml_dtypes.bcomplex32, needs: ml_dtypes}}}
    complex64: {kind: complex, bits: 64, host: {rust: {type: "num_complex::Complex32", needs: num-complex, version: "0.4"}, cpp: {type: "std::complex<float>", needs: complex}, python: {type: numpy.complex64, needs: numpy}}}
    complex128: {kind: complex, bits: 128, host: {rust: {type: "num_complex::Complex64", needs: num-complex, version: "0.4"}, cpp: {type: "std::complex<double>", needs: complex}, python: {type: numpy.complex128, needs: numpy}, csharp: System.Numerics.Complex}}

    # Integers that stand for real numbers, with a scale and a zero point kept beside the tensor.
    qint8: {kind: quantized, bits: 8}
    quint8: {kind: quantized, bits: 8}
    qint16: {kind: quantized, bits: 16}
    quint16: {kind: quantized, bits: 16}
    qint32: {kind: quantized, bits: 32}
    quint4x2: {kind: quantized, bits: 4, doc: "Two elements share a byte."}
    quint2x4: {kind: quantized, bits: 2, doc: "Four elements share a byte."}
    nf4: {kind: quantized, bits: 4, doc: "An index into 16 quantiles of the normal distribution."}

    # ggml's blocks, each of which holds its own scales.
    q4_0: {kind: quantized, block: {elements: 32, bytes: 18}}
    q4_1: {kind: quantized, block: {elements: 32, bytes: 20}}
    q5_0: {kind: quantized, block: {elements: 32, bytes: 22}}
    q5_1: {kind: quantized, block: {elements: 32, bytes: 24}}
    q8_0: {kind: quantized, block: {elements: 32, bytes: 34}}
    q8_1: {kind: quantized, block: {elements: 32, bytes: 36}}
    q1_0: {kind: quantized, block: {elements: 128, bytes: 18}}
    q2_0: {kind: quantized, block: {elements: 64, bytes: 18}}
    q2_k: {kind: quantized, block: {elements: 256, bytes: 84}}
    q3_k: {kind: quantized, block: {elements: 256, bytes: 110}}
    q4_k: {kind: quantized, block: {elements: 256, bytes: 144}}
    q5_k: {kind: quantized, block: {elements: 256, bytes: 176}}
    q6_k: {kind: quantized, block: {elements: 256, bytes: 210}}
    q8_k: {kind: quantized, block: {elements: 256, bytes: 292}}
    iq1_s: {kind: quantized, block: {elements: 256, bytes: 50}}
    iq1_m: {kind: quantized, block: {elements: 256, bytes: 56}}
    iq2_xxs: {kind: quantized, block: {elements: 256, bytes: 66}}
    iq2_xs: {kind: quantized, block: {elements: 256, bytes: 74}}
    iq2_s: {kind: quantized, block: {elements: 256, bytes: 82}}
    iq3_xxs: {kind: quantized, block: {elements: 256, bytes: 98}}
    iq3_s: {kind: quantized, block: {elements: 256, bytes: 110}}
    iq4_nl: {kind: quantized, block: {elements: 32, bytes: 18}}
    iq4_xs: {kind: quantized, block: {elements: 256, bytes: 136}}
    tq1_0: {kind: quantized, block: {elements: 256, bytes: 54}}
    tq2_0: {kind: quantized, block: {elements: 256, bytes: 66}}
    ggml_mxfp4: {kind: quantized, block: {elements: 32, bytes: 17}}
    ggml_nvfp4: {kind: quantized, block: {elements: 64, bytes: 36}}

    # These have no size.
    string: {kind: string, doc: "UTF-8 text of any length.", host: {rust: String, cpp: {type: "std::string", needs: string}, python: str, csharp: string, java: String}}
    resource: {kind: opaque, doc: "A handle to mutable state, as in TensorFlow."}
    variant: {kind: opaque, doc: "Any C++ object, as in TensorFlow."}
    token: {kind: opaque, doc: "Orders side effects, as in XLA."}
    bytes: {kind: string, doc: "Any number of bytes, which need not be text.", host: {rust: "Vec<u8>", cpp: {type: "std::string", needs: string}, python: bytes, csharp: "byte[]", java: "byte[]"}}
