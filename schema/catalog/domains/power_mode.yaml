# How much power a runtime may draw.
enumbridge: 2
domains:
  power_mode:
    low:
    normal: {doc: "The runtime's default."}
    high:
