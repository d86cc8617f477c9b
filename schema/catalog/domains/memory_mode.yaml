# How much memory a runtime may trade for speed.
enumbridge: 2
domains:
  memory_mode:
    low:
    normal: {doc: "The runtime's default."}
    high:
