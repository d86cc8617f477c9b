"""Each way to write a table, in each language, with one fault in it."""

import pytest
from audit_support import assert_marked_findings

SOURCES = {
    "fall_through.cc": """
        Out convert(In type) {
          Out out;
          switch (type) {
            case IN_FLOAT:
              out = Out::kFloat; break;
        #if HAS_DOUBLE
            case IN_DOUBLE:
              out = Out::kDouble; break;
        #else
            case IN_UINT8:
              out = Out::kUInt8; break;
        #endif
            case IN_INT64:
            case IN_BOOL:
              out = Out::kBool; break;  <- E ARM
          }
          return out;
        }
    """,
    "if_chain.cu": """
        __host__ int width(const std::string& name) {
          if (name == "float32" || name == "int32") {
            return sizeof(float);
          } else if (name == "float64") {
            return sizeof(float);  <- E SIZE
          } else if (name == "uint8") {
            return 1;
          }
          if (name == "int16") return 2;
          return -1;
        }
    """,
    "pairs.mm": """
        static const std::map<Kind, const char*> kNames = {
            {Kind::F32, "fp32"},
            {Kind::I8, "int8"},
            {Kind::U8, "int8"},  <- W ARM
            {Kind::I64, "int64"},
        };
    """,
    "Kinds.kt": """
        fun width(kind: Kind): Int = when (kind) {
            Kind.FLOAT32, Kind.INT32 -> 4
            Kind.INT8 -> 1
            Kind.INT64 -> 4  <- E SIZE
            else -> throw IllegalArgumentException()
        }
        val NAMES = mapOf(
            Kind.FLOAT32 to "float32",
            Kind.INT8 to "int8",
            Kind.INT32 to "int32",
            Kind.INT64 to "int8",  <- E ARM
        )
    """,
    "Kinds.swift": """
        extension Kind {
          var width: Int {
            switch self {
            case .float32, .int32: return 4
            case .int8: return 1
            case .int64: return 4  <- E SIZE
            }
          }
        }
    """,
    "Kinds.m": """
        @implementation Kinds
        + (size_t)widthOf:(Kind)kind {
          switch (kind) {
            case KindFloat32: return 4;
            case KindInt8: return 1;
            case KindInt32: return 4;
            case KindInt64: return 4;  <- E SIZE
          }
        }
        @end
    """,
    "designated.c": """
        static const size_t widths[] = {
            [NN_F32] = 4,
            [NN_F16] = 2,
            [NN_I8] = 1,
            [NN_I64] = 4,  <- E SIZE
        };
    """,
    "macro_rows.h": """
        #define EACH_TYPE(X)           \\
          X(unsigned char, KIND_UINT8) \\
          X(float, KIND_FLOAT32)       \\
          X(int16_t, KIND_INT8)        \\  <- W ARM
          X(std::complex<float>, KIND_COMPLEX64)
    """,
    "macro_calls.h": """
        NAME_OF(uint8_t, "ui8");
        NAME_OF(uint32_t, "bf16");  <- W ARM
        NAME_OF(float, "f32");
        NAME_OF(double, "f64");
    """,
    "traits.hpp": """
        template <> struct KindOf<float> { static constexpr Kind value = Kind::Float32; };
        template <> struct KindOf<int8_t> { static constexpr Kind value = Kind::Int8; };
        template <> struct KindOf<int64_t> { static constexpr Kind value = Kind::Int64; };
        template <>
        struct KindOf<uint16_t> {
          static constexpr Kind value = Kind::Float64;  <- W ARM
        };
    """,
    "dispatch.cpp": """
        void fill(Tensor& t) {
          switch (t.kind) {
            case KIND_FLOAT: fill<float>(t); break;
            case KIND_HALF: fill<uint16_t>(t); break;
            case KIND_DOUBLE: fill<double>(t); break;
            case KIND_INT8: fill<int8_t>(t); break;
            case KIND_INT64: fill<int16_t>(t); break;  <- W ARM
          }
        }
    """,
    "lower_case_rows.h": """
        #define EACH_TYPE(cb)      \\
          cb(KIND_UINT8, uint8_t)  \\
          cb(KIND_FLOAT32, float)  \\
          cb(KIND_INT16, int16_t)  \\
          cb(KIND_INT64, float)  <- E ARM
    """,
    "bindings.cc": """
        void bind(Module& m) {
          py::enum_<Kind>(m, "Kind")
              .value("FLOAT32", Kind::kFloat32)
              .value("INT8", Kind::kInt8)  // Also for weights.
              .value("INT16", Kind::kFloat32)  <- E ARM
              .value("INT64", Kind::kInt64)
              .export_values();
        }
    """,
    "codes_and_bits.c": """
        DLDataType to_dlpack(Kind kind) {
          switch (kind) {
            case KIND_F32: return (DLDataType){kDLFloat, 32, 1};
            case KIND_F16: return (DLDataType){kDLFloat, 16, 1};
            case KIND_BF16: return (DLDataType){kDLBfloat, 16, 1};
            case KIND_I8: return (DLDataType){kDLInt, 8, 1};
            case KIND_I16: return (DLDataType){kDLInt, 32, 1};  <- E SIZE
            case KIND_I32: return (DLDataType){kDLInt, 32, 1};
            case KIND_I64: return (DLDataType){kDLFloat, 64, 1};  <- E ARM
            case KIND_U8: return (DLDataType){kDLUInt, 8, 1};
          }
        }
    """,
    "blocks.c": """
        static const size_t type_sizes[] = {
            [TYPE_F32] = sizeof(float),
            [TYPE_I16] = sizeof(int16_t),
            [TYPE_I32] = sizeof(block_q4_0),  <- E SIZE
            [TYPE_Q4_0] = sizeof(block_q4_0),
        };
    """,
    "width_first.cs": """
        class Images {
            static MatType Of(Kind kind) => kind switch {
                Kind.U8 => MatType.CV_8U,
                Kind.I16 => MatType.CV_16S,
                Kind.F32 => MatType.CV_32F,
                Kind.F64 => MatType.CV_16S,  <- E ARM
            };
        }
    """,
    "predicates.py": """
        def from_arrow(kind):
            if pa.types.is_int8(kind):
                return np.int8
            if pa.types.is_uint16(kind):
                return np.uint16
            if pa.types.is_float32(kind):
                return np.int8  <- E ARM
            if pa.types.is_int64(kind):
                return np.int64
    """,
    "casts.py": """
        TO_NUMPY = {
            int(Proto.FLOAT): np.float32,
            int(Proto.INT8): np.int8,
            int(Proto.DOUBLE): np.int8,  <- E ARM
            int(Proto.INT64): np.int64,
        }
    """,
    "macro_body.rs": """
        macro_rules! dispatch {
            ($kind:expr, $run:ident) => {
                match $kind {
                    Kind::F32 => $run::<f32>(),
                    Kind::I8 => $run::<i8>(),
                    Kind::I64 => $run::<f32>(),  <- E ARM
                    Kind::U16 => $run::<u16>(),
                }
            };
        }
    """,
    "counts.rs": """
        fn bytes(kind: Kind, count: usize) -> usize {
            match kind {
                Kind::U8 => count,
                Kind::I16 => count,  <- E SIZE
                Kind::F32 => count * 4,
                Kind::F64 => count * 8,
            }
        }
    """,
    "Guards.cs": """
        class Guards {
            static Kind Of(Type type) => type switch {
                _ when type == typeof(float) => Kind.Float32,
                _ when type == typeof(short) => Kind.Int16,
                _ when type == typeof(double) => Kind.Int16,  <- E ARM
                _ when type == typeof(long) => Kind.Int64,
            };
        }
    """,
    "Reals.cs": """
        class Emitter {
            static Type Of(Code code) => code switch {
                Code.I4 => typeof(int),
                Code.I8 => typeof(long),
                Code.R4 => typeof(float),
                Code.R8 => typeof(int),  <- E ARM
            };
        }
    """,
    "setters.js": """
        function write(view, kind, value) {
          switch (kind) {
            case 'int8': view.setInt8(0, value); break;
            case 'int16': view.setInt16(0, value); break;
            case 'float32': view.setFloat32(0, value); break;
            case 'float64': view.setInt8(0, value); break;  <- E ARM
          }
        }
    """,
    "sizes.rs": """
        fn bytes(kind: Kind, count: usize) -> Option<usize> {
            Some(match kind {
                Kind::I4 => count / 2,  <- W SIZE
                Kind::U4 => (count + 1) / 2,
                Kind::F6E2M3 => 0, // six bits  <- W SIZE
                Kind::U8 | Kind::Bool => count,
                Kind::F16 | Kind::BF16 => count * 2,
                Kind::F32 => count * size_of::<f32>(),
                Kind::F64 => 8 * count,
                Kind::String => return None,
            })
        }
    """,
    "impls.rs": """
        enum Kind { Half, Brain16, BFloat16, Float, Int64 }
        impl Element for f32 { const KIND: Kind = Kind::Float; }
        impl Element for i64 { const KIND: Kind = Kind::Int64; }
        impl Element for half::f16 { const KIND: Kind = Kind::Half; }
        impl Element for half::bf16 { const KIND: Kind = Kind::Half; }  <- E ARM
    """,
    "macros.rs": """
        element!(f32, Float32);
        element!(num_complex::Complex32, Complex64);
        element!(u8, Int64);  <- W ARM
        element!(i16, Int16);
        elements! {
            f64 => Float64,
            u32 => Bool,  <- W ARM
            i8 => Int8,
            u64 => Uint64,
        }
    """,
    "tables.py": """
        TO_NUMPY = {
            "float32": np.float32,
            "int8": np.int8,
            "uint16": np.float64,  <- W ARM
            "int64": np.int64,
        }

        def width(kind):
            match kind:
                case Kind.F32 | Kind.I32:
                    return 32
                case Kind.F16:
                    return 16
                case Kind.I64:
                    return 32  <- E SIZE
                case _:
                    raise ValueError(kind)

        def parse(name):
            if name in ("fp16", "half"):
                return torch.float16
            elif name == "bf16":
                return torch.float16  <- E ARM
            elif name == "fp32":
                return torch.float32
            elif name == "int8":
                return torch.int8
            else:
                return torch.float32  <- W SILENT_DEFAULT
    """,
    "Kind.java": """
        enum Kind {
          FLOAT32("f32", 4),
          FLOAT64("f64", Float.BYTES),  <- E SIZE
          INT8("u8", 1),  <- W ARM
          INT16("i16", 2);

          static final Map<Kind, Class<?>> CLASSES = Map.of(
              FLOAT32, float.class,
              FLOAT64, short.class,  <- E ARM
              INT8, byte.class,
              INT16, short.class);

          Wire wire() {
            return switch (this) {
              case FLOAT32 -> Wire.FLOAT;
              case FLOAT64 -> Wire.DOUBLE;
              case INT8 -> Wire.INT8;
              case INT16 -> Wire.BOOL;  <- W ARM
            };
          }
        }
    """,
    "type_names.py": """
        TYPES = {
            "tensor(float)": np.float32,
            "tensor(float16)": np.float16,
            "tensor(int32)": np.int32,
            "tensor(int64)": np.float16,  <- E ARM
        }
    """,
    "c_types.py": """
        SIZES = {
            np.float32: ctypes.sizeof(ctypes.c_float),
            np.float64: ctypes.sizeof(ctypes.c_double),
            np.int16: ctypes.sizeof(ctypes.c_int16),
            np.int32: ctypes.sizeof(ctypes.c_long),
            np.int64: ctypes.sizeof(ctypes.c_float),  <- E SIZE
        }
    """,
    "compared.c": """
        enum kind parse(const char* name) {
          if (0 == strcmp(name, "float32")) return KIND_F32;
          if (strcmp(name, "int8") == 0) return KIND_I8;
          if (strcmp(name, "int32") == 0) return KIND_I32;
          if (strcmp(name, "int64") == 0) return KIND_F32;  <- E ARM
          return KIND_INVALID;
        }
    """,
    "wrapped.cc": """
        ByteWidth width(Kind kind) {
          switch (kind) {
            case Kind::Int8: return ByteWidth(1);
            case Kind::Int16: return ByteWidth(2);
            case Kind::Int32: return ByteWidth(4);
            case Kind::Int64: return ByteWidth(4);  <- E SIZE
          }
        }
    """,
    "device_trait.rs": """
        impl CudaType for f32 { const KIND: Kind = Kind::Float32; }
        impl CudaType for i32 { const KIND: Kind = Kind::Int32; }
        impl CudaType for u8 { const KIND: Kind = Kind::Uint8; }
        impl CudaType for i64 { const KIND: Kind = Kind::Float32; }  <- E ARM
    """,
    "codes.rs": """
        element!(f32, kDLFloat, 32);
        element!(f64, kDLFloat, 64);
        element!(i32, kDLInt, 32);
        element!(i64, kDLInt, 64);
        element!(u8, kDLUInt, 8);
        element!(u16, kDLUInt, 8);  <- E SIZE
    """,
    "Casts.java": """
        enum Size {
          SHORT((byte) 2),
          FLOAT((byte) 4),
          LONG((byte) 8),
          DOUBLE((byte) 2);  <- E SIZE
        }
    """,
    "Kinds.cs": """
        static class Kinds {
            static readonly Dictionary<Type, Kind> Of = new() {
                [typeof(float)] = Kind.Float32,
                [typeof(byte)] = Kind.Int8,  <- W ARM
                [typeof(long)] = Kind.Int64,
                [typeof(ushort)] = Kind.UInt16,
            };
            static int Size(Kind kind) => kind switch {
                Kind.Float32 or Kind.Int32 => 4,
        #if NET
                Kind.UInt8 => sizeof(byte),
        #else
                Kind.Int64 => sizeof(int),  <- E SIZE
        #endif
                _ => throw new ArgumentException(),
            };
        }
    """,
    "kinds.go": """
        package kinds

        var names = map[Kind]string{
            Float32: "float32",
            Uint8:   "uint8",
            Int16:   "int64",  <- E ARM
            Bool:    "bool",
        }

        func Of(data any) (Kind, error) {
            switch data.(type) {
            case []float32:
                return KindFloat32, nil
            case []int64:
                return KindInt64, nil
            case []uint8:
                return KindUint8, nil
            case []float64:
                return KindInt8, nil  <- W ARM
            }
            return KindInvalid, errUnknown
        }
    """,
    "arrays.ts": """
        export const ARRAYS = new Map<string, Constructor>([
          ['float32', Float32Array],
          ['float16', Uint16Array],
          ['int64', BigInt64Array],
          ['int16', Int8Array],  <- W ARM
          ['uint8', Uint8Array],
        ]);
    """,
    "type_strings.js": """
        const ITEM_SIZES = { 'i1': 1, 'i2': 2, 'i4': 4, 'i8': 8, 'f4': 4, 'u8': 8,
          'f8': 4 };  <- E SIZE
    """,
    "sizes.js": """
        const SIZES = { float32: 4, int8: 1, int16: 2,
          float64: 4 };  <- E SIZE
    """,
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_fault_and_nothing_else_is_found(tmp_path, name):
    assert_marked_findings(tmp_path, name, SOURCES[name])


def test_a_table_deep_in_a_long_class_keeps_its_line(tmp_path):
    methods = "".join(f"  int method{n}() {{\n    return {n};\n  }}\n\n" for n in range(900))
    table = """  int size(Kind kind) {
    switch (kind) {
      case FLOAT32: return 4;
      case INT8: return 1;
      case INT16: return 2;
      case INT64: return 2;  <- E SIZE
    }
  }
"""
    assert_marked_findings(tmp_path, "Long.java", f"class Long {{\n{methods}{table}{methods}}}\n")


def test_a_table_after_an_access_label_is_read_when_its_class_is_cut(tmp_path):
    methods = "".join(f"  int method{n}() {{\n    return {n};\n  }}\n\n" for n in range(900))
    table = """ private:
  static int size(int kind) {
    switch (kind) {
      case kFloat32: return Size{4};
      case kInt8: return Size{1};
      case kInt16: return Size{2};
      case kInt64: return Size{2};  <- E SIZE
    }
  }
"""
    assert_marked_findings(tmp_path, "long.h", f"class Long {{\n{methods}{table}{methods}}};\n")
