# Back ends to which a runtime hands a graph.
enumbridge: 2
domains:
  execution_provider:
    acl:
    armnn:
    azure:
    cann:
    coreml:
    cpu:
    cuda:
    directml:
    dnnl:
    js:
    migraphx:
    nnapi:
    openvino:
    qnn:
    rknpu:
    rocm:
    tensorrt:
    tensorrt_rtx:
    tvm:
    vitis_ai:
    vsinpu:
    webgpu:
    webnn:
    xnnpack:
