# Whether a device can take work.
enumbridge: 1
domains:
  device_status:
    available:
    busy:
    offline:
