enumbridge: 2
enums:
  tensorrt.DataType:
    doc: The element type of TensorRT's weights and tensors.
    domain: dtype
    upstream: {project: TensorRT, file: include/NvInferRuntimeBase.h, version: "11.1.0"}
    native:
      cpp: {type: "nvinfer1::DataType", header: NvInferRuntime.h, prefix: k}
    members:
      FLOAT: {value: 0, means: float32}
      HALF: {value: 1, means: float16}
      INT8: 2
      INT32: 3
      BOOL: 4
      UINT8: 5
      FP8: {value: 6, means: float8_e4m3fn}
      BF16: {value: 7, means: bfloat16}
      INT64: 8
      INT4: 9
      FP4: {value: 10, means: float4_e2m1fn}
      E8M0: {value: 11, means: float8_e8m0fnu}

  tensorrt.TensorFormat:
    doc: The order in memory of a tensor whose dimensions are indexed as N, C and then space.
    domain: layout
    upstream: &runtime {project: TensorRT, file: include/NvInferRuntime.h, version: "11.1.0"}
    native:
      cpp: {type: "nvinfer1::TensorFormat", header: NvInferRuntime.h, prefix: k}
    members:
      LINEAR: {value: 0, means: nchw}
      CHW2: {value: 1, unmapped: Channels are split into vectors of a fixed width.}
      HWC8: {value: 2, unmapped: Channels are padded to a multiple of a fixed width.}
      CHW4: {value: 3, unmapped: Channels are split into vectors of a fixed width.}
      CHW16: {value: 4, unmapped: Channels are split into vectors of a fixed width.}
      CHW32: {value: 5, unmapped: Channels are split into vectors of a fixed width.}
      DHWC8: {value: 6, unmapped: Channels are padded to a multiple of a fixed width.}
      CDHW32: {value: 7, unmapped: Channels are split into vectors of a fixed width.}
      HWC: {value: 8, means: nhwc}
      DLA_LINEAR: {value: 9, unmapped: Rows are padded for the DLA.}
      DLA_HWC4: {value: 10, unmapped: Rows are padded for the DLA.}
      HWC16: {value: 11, unmapped: Channels are padded to a multiple of a fixed width.}
      DHWC: {value: 12, means: ndhwc}

  tensorrt.DeviceType:
    doc: The device that runs a layer.
    domain: device_type
    upstream: *runtime
    native:
      cpp: {type: "nvinfer1::DeviceType", header: NvInferRuntime.h, prefix: k}
    members:
      GPU: {value: 0, means: cuda, near: gpu}
      DLA: {value: 1, unmapped: No other runtime names NVIDIA's Deep Learning Accelerator.}

  tensorrt.TensorLocation:
    doc: Where a tensor's data is.
    domain: device_type
    upstream: *runtime
    native:
      cpp: {type: "nvinfer1::TensorLocation", header: NvInferRuntime.h, prefix: k}
    members:
      DEVICE: {value: 0, means: cuda}
      HOST: {value: 1, means: cpu}

  tensorrt.ActivationType:
    doc: The function of an activation layer. Some take the layer's alpha and beta.
    domain: activation
    upstream: &builder {project: TensorRT, file: include/NvInfer.h, version: "11.1.0"}
    native:
      cpp: {type: "nvinfer1::ActivationType", header: NvInfer.h, prefix: k}
    members:
      RELU: 0
      SIGMOID: 1
      TANH: 2
      LEAKY_RELU: 3
      ELU: 4
      SELU: {value: 5, means: parametric_selu, near: selu}
      SOFTSIGN: 6
      SOFTPLUS: {value: 7, means: parametric_softplus, near: softplus}
      CLIP: {value: 8, means: hard_tanh}
      HARD_SIGMOID: {value: 9, means: parametric_hard_sigmoid, near: hard_sigmoid}
      SCALED_TANH: {value: 10, unmapped: No other runtime scales tanh.}
      THRESHOLDED_RELU: 11
      GELU_ERF: {value: 12, means: gelu_erf, near: gelu}
      GELU_TANH: {value: 13, unmapped: An approximation that other runtimes choose with an attribute.}

  tensorrt.PaddingMode:
    doc: The padding of a convolution or a pool.
    domain: padding
    upstream: *builder
    native:
      cpp: {type: "nvinfer1::PaddingMode", header: NvInfer.h, prefix: k}
    members:
      EXPLICIT_ROUND_DOWN: {value: 0, means: explicit}
      EXPLICIT_ROUND_UP: {value: 1, unmapped: Other runtimes choose the rounding with an attribute.}
      SAME_UPPER: 2
      SAME_LOWER: 3
