# Where a tensor lives or a model runs. A class of hardware is not an API: `gpu` is not `cuda`.
enumbridge: 2
domains:
  device_type:
    # Classes of hardware.
    cpu:
    gpu:
    npu:
    fpga:
    accelerator: {doc: "Dedicated hardware of any sort."}
    other: {doc: "A device of none of the runtime's classes."}

    # APIs and vendors' devices.
    cuda:
    rocm:
    oneapi:
    opencl:
    opengl:
    vulkan:
    metal:
    webgpu:
    hexagon: {doc: "Qualcomm's DSP."}
    maia: {doc: "Microsoft's accelerator."}
    extension: {doc: "The slot that a runtime keeps for an out-of-tree device."}
    vpi: {doc: "A Verilog simulator."}

    # Memory that the host shares with a device.
    cuda_host: {doc: "Pinned host memory."}
    cuda_managed: {doc: "Unified memory."}
    rocm_host: {doc: "Pinned host memory."}

    # New meanings go at the end, because generated code numbers them in this order.
    ipu: {doc: "Graphcore's accelerator."}
