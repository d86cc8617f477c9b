enumbridge: 2
enums:
  nccl.DataType:
    doc: The element type of a buffer in an NCCL collective.
    domain: dtype
    upstream: {project: NCCL, file: nccl.h, version: "2.32.3"}
    native:
      cpp: {type: ncclDataType_t, header: nccl.h, prefix: nccl}
    members:
      Int8: {value: 0, aliases: Char}
      Uint8: 1
      Int32: {value: 2, aliases: Int}
      Uint32: 3
      Int64: 4
      Uint64: 5
      Float16: {value: 6, aliases: Half}
      Float32: {value: 7, aliases: Float}
      Float64: {value: 8, aliases: Double}
      Bfloat16: 9
      Float8e4m3: {value: 10, means: float8_e4m3fn}
      Float8e5m2: 11
      NumTypes: {value: 12, counter: true}
