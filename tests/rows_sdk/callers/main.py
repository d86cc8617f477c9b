from kind import WIDTHS, Kind, onnx_type

for kind in Kind:
    print("name", kind.value, kind.name.lower())
    print("width", kind.value, WIDTHS[kind])
    print("onnx", kind.value, onnx_type(kind))
