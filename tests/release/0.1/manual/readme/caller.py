from sdk import convert, mappings, npu, onnx

assert convert(onnx.DataType.INT4, npu.Element) is npu.Element.INT4
assert mappings.for_npu(onnx.DataType.BFLOAT16) is npu.Element.F32
assert npu.Element.INT4.byte_size(3) == 2
