import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.TensorInfo.OnnxTensorType;
import java.util.Optional;
import ort_sdk.Mappings;
import ort_sdk.onnxruntime.TensorElementDataType;

/** Prints each answer in which ONNX Runtime's own converters differ from the generated ones. */
public final class AgainstOnnxRuntime {
  private static final OnnxTensorType UNDEFINED =
      OnnxTensorType.ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;

  public static void main(String[] arguments) {
    for (OnnxTensorType type : OnnxTensorType.values()) {
      OnnxJavaType theirs = OnnxJavaType.mapFromOnnxTensorType(type);
      compare("mapFromOnnxTensorType", type, theirs, Mappings.javaTypeOf(type));
    }
    for (OnnxJavaType type : OnnxJavaType.values()) {
      OnnxTensorType theirs = OnnxTensorType.mapFromJavaType(type);
      compare("mapFromJavaType", type, theirs, Mappings.tensorTypeOf(type).get());
      compare("size", type, (long) type.size, Mappings.elementSize(type).orElse(0));
      compare("mapFromClass", type.clazz, OnnxJavaType.mapFromClass(type.clazz), ofClass(type.clazz));
    }
    for (int value = -1; value <= 300; value++) {
      OnnxTensorType tensorType =
          ort_sdk.onnxruntime_java.OnnxTensorType.fromValue(value)
              .map(member -> member.toNative())
              .orElse(UNDEFINED);
      compare("OnnxTensorType.mapFromInt", value, OnnxTensorType.mapFromInt(value), tensorType);
      OnnxJavaType javaType = toNative(ort_sdk.onnxruntime_java.OnnxJavaType.fromValue(value));
      compare("OnnxJavaType.mapFromInt", value, OnnxJavaType.mapFromInt(value), javaType);
    }

    // Java numbers its members in another order, so a code of the C API needs a conversion.
    TensorElementDataType fromC = TensorElementDataType.FLOAT;
    OnnxTensorType misread = OnnxTensorType.mapFromInt(fromC.value());
    compare("mapFromInt of the C API's", fromC, misread, Mappings.tensorTypeFromCode(fromC).get());
  }

  private static OnnxJavaType ofClass(Class<?> type) {
    return toNative(ort_sdk.onnxruntime_java.OnnxJavaType.fromHostType(type));
  }

  private static OnnxJavaType toNative(Optional<ort_sdk.onnxruntime_java.OnnxJavaType> found) {
    return found.map(member -> member.toNative()).orElse(OnnxJavaType.UNKNOWN);
  }

  private static void compare(String converter, Object input, Object theirs, Object ours) {
    if (!theirs.equals(ours)) {
      System.out.println(converter + " " + input + ": " + theirs + ", not " + ours);
    }
  }
}
