# yaml-language-server: $schema=schema/spec.schema.json
# The whole catalog.
enumbridge: 2
name: mlenums

package:
  description: Exact conversions between the dtypes, layouts, devices and modes of ML runtimes
  license: MIT

use:
  - arrow
  - ascend
  - coreml
  - cuda
  - cudnn
  - dlpack
  - executorch
  - ggml
  - halide
  - hdi
  - litert
  - llama
  - mindspore_lite
  - mlx
  - mnn
  - nccl
  - nnapi
  - nnrt
  - numpy
  - onednn
  - onnx
  - onnxruntime
  - onnxruntime_csharp
  - onnxruntime_java
  - onnxruntime_js
  - opencv
  - openvino
  - paddle
  - qnn
  - rknn
  - safetensors
  - tensorflow
  - tensorrt
  - tflite
  - torch
  - triton
  - vulkan
  - webnn
  - xla
  - xnnpack

outputs:
  python: generated/python
  rust: generated/rust
  cpp: generated/cpp
  c: generated/c
  typescript: generated/typescript
  java: generated/java
  csharp: generated/csharp
  json: generated
