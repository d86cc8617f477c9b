# How much accuracy a runtime may trade for speed.
enumbridge: 2
domains:
  precision_mode:
    low:
    low_bf16: {doc: "Low, computing in bfloat16."}
    normal: {doc: "The runtime's default."}
    high:
