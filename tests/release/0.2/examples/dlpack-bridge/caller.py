"""Turns any DLPack tensor into an ONNX graph input."""

import numpy
import onnx
import tvm_ffi
from dlpack_bridge import from_dlpack


def graph_input(name, exporter):
    device_type, _ = exporter.__dlpack_device__()
    if device_type != tvm_ffi.DLDeviceType.kDLCPU:
        raise ValueError(f"{name} is not in main memory")
    tensor = tvm_ffi.from_dlpack(exporter)
    dtype = tensor.dtype
    element_type = from_dlpack((dtype.type_code, dtype.bits, dtype.lanes))
    return onnx.helper.make_tensor_value_info(name, element_type, tensor.shape)


if __name__ == "__main__":
    image = graph_input("image", numpy.zeros((1, 3, 224, 224), numpy.float16))
    print(onnx.helper.printable_value_info(image))
