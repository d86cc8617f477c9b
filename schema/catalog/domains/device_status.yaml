# Whether a device can take work.
enumbridge: 2
domains:
  device_status:
    available:
    busy:
    offline:
