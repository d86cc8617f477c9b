# The priority of one model's work beside others on the device.
enumbridge: 1
domains:
  priority:
    none: {doc: "No preference."}
    low:
    medium:
    high:
