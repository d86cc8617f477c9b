enumbridge: 2
enums:
  qnn.DataType:
    doc: The element type of a tensor in Qualcomm's AI Engine Direct (QNN).
    domain: dtype
    upstream: {project: Qualcomm AI Runtime, file: QnnTypes.h, version: "2.36.1"}
    native:
      cpp: {type: Qnn_DataType_t, header: QnnTypes.h, prefix: QNN_DATATYPE_}
    members:
      INT_8: 0x0008
      INT_16: 0x0016
      INT_32: 0x0032
      INT_64: 0x0064
      UINT_8: 0x0108
      UINT_16: 0x0116
      UINT_32: 0x0132
      UINT_64: 0x0164
      FLOAT_16: 0x0216
      FLOAT_32: 0x0232
      FLOAT_64: 0x0264
      SFIXED_POINT_4: {value: 0x0304, unmapped: No other runtime has a signed quantised type of 4 bits., near: int4, stored_bits: 4}
      SFIXED_POINT_8: {value: 0x0308, means: qint8}
      SFIXED_POINT_16: {value: 0x0316, means: qint16}
      SFIXED_POINT_32: {value: 0x0332, means: qint32}
      UFIXED_POINT_4: {value: 0x0404, means: quint4x2}
      UFIXED_POINT_8: {value: 0x0408, means: quint8}
      UFIXED_POINT_16: {value: 0x0416, means: quint16}
      UFIXED_POINT_32: {value: 0x0432, unmapped: No other runtime has an unsigned quantised type of 32 bits., near: uint32, stored_bits: 32}
      BOOL_8: {value: 0x0508, means: bool}
      STRING: {value: 0x0608, means: bytes, near: string}
      UNDEFINED: 0x7fffffff
