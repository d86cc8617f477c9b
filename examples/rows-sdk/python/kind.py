from enum import IntEnum


class Kind(IntEnum):
    """The type of a tensor's elements."""

    # enumbridge: begin Kind
    FLOAT32 = 0
    FLOAT16 = 1
    INT32 = 2
    INT8 = 3
    UINT8 = 4
    # enumbridge: end Kind


WIDTHS = {
    # enumbridge: begin width
    Kind.FLOAT32: 4,
    Kind.FLOAT16: 2,
    Kind.INT32: 4,
    Kind.INT8: 1,
    Kind.UINT8: 1,
    # enumbridge: end width
}


def onnx_type(kind: Kind) -> int:
    # enumbridge: begin to_onnx
    match kind:
        case Kind.FLOAT32:
            return 1
        case Kind.FLOAT16:
            return 10
        case Kind.INT32:
            return 6
        case Kind.INT8:
            return 3
        case Kind.UINT8:
            return 2
    # enumbridge: end to_onnx
    raise ValueError(f"{kind!r} has no ONNX type")
