# The priority of one model's work beside others on the device.
enumbridge: 2
domains:
  priority:
    none: {doc: "No preference."}
    low:
    medium:
    high:
