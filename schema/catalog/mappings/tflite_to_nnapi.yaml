# Follows AddTensor in LiteRT's tflite/delegates/nnapi/nnapi_delegate.cc, at f674577.
enumbridge: 2
mappings:
  tflite_to_nnapi:
    doc: The NNAPI operand type of a TFLite tensor that has one scale or none.
    from: tflite.Type
    to: nnapi.OperandCode
    except:
      UInt8: {to: TENSOR_QUANT8_ASYMM, because: NNAPI has only quantised 8-bit tensors. Give one without a scale a scale of 1.}
      Int8: {to: TENSOR_QUANT8_ASYMM_SIGNED, because: NNAPI has only quantised 8-bit tensors. Give one without a scale a scale of 1.}
      Int16: {to: TENSOR_QUANT16_SYMM, because: NNAPI has only quantised 16-bit tensors. The zero point must be 0.}
      UInt32: {refuse: NNAPI's UINT32 is for scalars only.}
    otherwise: refuse
