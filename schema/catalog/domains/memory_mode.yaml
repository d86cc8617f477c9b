# How much memory a runtime may trade for speed.
enumbridge: 1
domains:
  memory_mode:
    low:
    normal: {doc: "The runtime's default."}
    high:
