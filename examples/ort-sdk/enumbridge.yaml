# yaml-language-server: $schema=../../schema/spec.schema.json
enumbridge: 2
name: ort_sdk

package:
  description: The element types of ONNX Runtime's C API and of its bindings
  license: MIT

use:
  - onnxruntime.TensorElementDataType
  - onnxruntime_csharp.TensorElementType
  - onnxruntime_java
  - onnxruntime_js.TensorType

mappings:
  java_type_of:
    doc: How Java holds the elements of a tensor. It has no unsigned types wider than a byte.
    from: onnxruntime_java.OnnxTensorType
    to: onnxruntime_java.OnnxJavaType
    except:
      UINT16: {to: INT16, because: "The bits are kept, so large values read as negative."}
      UINT32: {to: INT32, because: "The bits are kept, so large values read as negative."}
      UINT64: {to: INT64, because: "The bits are kept, so large values read as negative."}
    otherwise: {to: UNKNOWN, because: Callers test for UNKNOWN.}
  tensor_type_of:
    from: onnxruntime_java.OnnxJavaType
    to: onnxruntime_java.OnnxTensorType
  tensor_type_from_code:
    doc: Reads a number that the C API gave.
    from: onnxruntime.TensorElementDataType
    to: onnxruntime_java.OnnxTensorType
    otherwise: refuse
  js_type_from_code:
    doc: The `type` for `new Tensor`, from a number that the C API gave.
    from: onnxruntime.TensorElementDataType
    to: onnxruntime_js.TensorType
    otherwise: refuse
    typescript: {takes: raw, error: {raise: Error, message: "unsupported data type: {value}"}}
  code_of_js_type:
    from: onnxruntime_js.TensorType
    to: onnxruntime.TensorElementDataType
    typescript: {returns: raw}
  element_size:
    from: onnxruntime_java.OnnxJavaType
    to: byte_size
    otherwise: refuse

outputs:
  python: generated/python
  rust: generated/rust
  cpp: generated/cpp
  c: generated/c
  typescript:
    dir: generated/typescript
    bind: onnxruntime_js
    host_types: onnxruntime_js.TensorType
  # Add `bind: onnxruntime_csharp` to check the values against the NuGet package when you build.
  csharp:
    dir: generated/csharp
    host_types: onnxruntime_csharp.TensorElementType
  java:
    dir: generated/java
    bind: onnxruntime_java
    host_types: onnxruntime_java.OnnxJavaType
