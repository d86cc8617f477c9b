package sdk;

import static java.util.Map.entry;

import java.util.Map;

/** The type of a tensor's elements. */
public enum Kind {
  // enumbridge: begin Kind
  FLOAT32(0),
  FLOAT16(1),
  INT32(2),
  /** Quantised models only. */
  INT8(3),
  UINT8(4);
  // enumbridge: end Kind

  // enumbridge: begin to_onnx
  private static final Map<Kind, Integer> ONNX_TYPES =
      Map.ofEntries(
          entry(FLOAT32, 1),
          entry(FLOAT16, 10),
          entry(INT32, 6),
          entry(INT8, 3),
          entry(UINT8, 2));
  // enumbridge: end to_onnx

  public final int code;

  Kind(int code) {
    this.code = code;
  }

  public int onnxType() {
    return ONNX_TYPES.get(this);
  }

  public int width() {
    // enumbridge: begin width
    return switch (this) {
      case FLOAT32, INT32 -> 4;
      case FLOAT16 -> 2;
      case INT8, UINT8 -> 1;
    };
    // enumbridge: end width
  }
}
