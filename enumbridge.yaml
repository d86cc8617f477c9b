# yaml-language-server: $schema=schema/spec.schema.json
# The whole catalog.
enumbridge: 1
name: mlenums

package:
  description: Exact conversions between the dtypes, layouts, devices and modes of ML runtimes
  license: MIT

use:
  - arrow
  - coreml
  - cuda
  - dlpack
  - ggml
  - halide
  - hdi
  - mindspore_lite
  - mnn
  - nnapi
  - nnrt
  - numpy
  - onnx
  - onnxruntime
  - openvino
  - safetensors
  - tensorflow
  - tensorrt
  - tflite
  - torch
  - triton
  - webnn
  - xla

outputs:
  python: generated/python
  rust: generated/rust
  cpp: generated/cpp
  json: generated
