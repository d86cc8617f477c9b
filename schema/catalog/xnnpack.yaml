enumbridge: 2
enums:
  xnnpack.Datatype:
    doc: The element type of a value in an XNNPACK subgraph.
    domain: dtype
    upstream: {project: google/XNNPACK, file: include/xnnpack.h, version: 75db3c0}
    native:
      cpp: {type: xnn_datatype, tag: true, header: xnnpack.h, prefix: xnn_datatype_}
    members:
      invalid: {value: 0, means: undefined}
      fp32: {value: 1, means: float32}
      fp16: {value: 2, means: float16}
      qint8: 3
      quint8: 4
      qint32: {value: 5, unmapped: It has no zero point., stored_bits: 32}
      qcint8: {value: 6, unmapped: It has a scale for each channel., stored_bits: 8}
      qcint32: {value: 7, unmapped: It has a scale for each channel., stored_bits: 32}
      qcint4: {value: 8, unmapped: It has a scale for each channel., stored_bits: 4}
      qdint8: {value: 9, unmapped: Its scales are worked out while the model runs., stored_bits: 8}
      qpint8: {value: 10, unmapped: It is packed for XNNPACK's own kernels.}
      int32: 11
      qbint4: {value: 12, unmapped: It has a scale for each block of a channel., stored_bits: 4}
      pfp32: {value: 13, unmapped: It is packed for XNNPACK's own kernels.}
      bf16: {value: 14, means: bfloat16}
      qduint8: {value: 15, unmapped: Its scales are worked out while the model runs., stored_bits: 8}
      pfp16: {value: 16, unmapped: It is packed for XNNPACK's own kernels.}
      pqint8: {value: 17, unmapped: It is packed for XNNPACK's own kernels.}
      qcint2: {value: 18, unmapped: It has a scale for each channel., stored_bits: 2}
      qint4: {value: 19, unmapped: No other runtime has a signed quantised type of this width., stored_bits: 4}
      qint2: {value: 20, unmapped: No other runtime has a signed quantised type of this width., stored_bits: 2}
