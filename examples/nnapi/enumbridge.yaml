enumbridge: 2
name: providers

# The catalog has the bits, the rule that the two CPU flags exclude each other, the provider's
# name and its platform.
use: [nnapi.Flags, onnxruntime.ExecutionProvider]

enums:
  nnapi.Flags:
    extend: true
    members:
      USE_FP16: {rename: fp16, doc: "Computes float32 as float16, which is faster and less exact."}
      USE_NCHW: {rename: nchw, doc: Uses the NCHW layout. Needs API level 29.}
      CPU_DISABLED: {rename: disable_cpu, doc: Keeps NNAPI off its own CPU kernels.}
      CPU_ONLY: {rename: cpu_only, doc: "Keeps NNAPI on the CPU, to get reference results."}

outputs:
  rust: {dir: generated, emit: enums}
