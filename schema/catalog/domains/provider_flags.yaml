# Options of an execution provider, as bits.
enumbridge: 2
domains:
  provider_flags:
    use_fp16: {doc: "float32 may be computed as float16."}
    use_nchw:
    cpu_disabled: {doc: "The provider must not fall back to its own CPU code."}
    cpu_only: {doc: "The provider runs on the CPU alone."}
