enumbridge: 2
enums:
  webnn.OperandDataType:
    doc: The element type of a WebNN operand.
    domain: dtype
    kind: string
    upstream: &standard {project: webmachinelearning/webnn, file: index.bs, version: c515210}
    members:
      float32:
      float16:
      int32:
      uint32:
      int64:
      uint64:
      int8:
      uint8:

  webnn.InputOperandLayout:
    doc: The layout of an operator's input.
    domain: layout
    kind: string
    upstream: *standard
    members:
      nchw:
      nhwc:

  webnn.PowerPreference:
    doc: How a context weighs speed against power.
    domain: power_mode
    kind: string
    upstream: *standard
    members:
      default: {means: normal}
      high-performance: {means: high}
      low-power: {means: low}

  webnn.PaddingMode:
    doc: What the pad operator fills with.
    domain: pad_fill
    kind: string
    upstream: *standard
    members:
      constant:
      edge:
      reflection: {means: reflect}
