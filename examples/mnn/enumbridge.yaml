enumbridge: 2
name: modes

use: [mnn.PowerMode, mnn.MemoryMode, mnn.PrecisionMode]

enums:
  backend.PowerMode:
    domain: power_mode
    native: {rust: {type: PowerMode, case: camel, by_name: true}}
    members: [low, normal, high]
  backend.MemoryMode:
    domain: memory_mode
    native: {rust: {type: MemoryMode, case: camel, by_name: true}}
    members: [low, normal, high]
  backend.PrecisionMode:
    domain: precision_mode
    native: {rust: {type: PrecisionMode, case: camel, by_name: true}}
    members: [normal, high, low, low_bf16]

mappings:
  power_to_sys:
    from: backend.PowerMode
    to: mnn.PowerMode
    rust: {class: PowerMode, name: to_mnn_sys}
  power_from_sys:
    from: mnn.PowerMode
    to: backend.PowerMode
    unknown: &normal {to: normal, because: A mode of a newer MNN is shown as the default one.}
    rust: {class: PowerMode, name: from_mnn_sys}
  power_text:
    from: backend.PowerMode
    to: label
    rust: {class: PowerMode, name: to_str}
  power_parse:
    from: backend.PowerMode.label
    to: backend.PowerMode
    rust: {impl: FromStr, error: {call: invalid, raise: MNNError, message: "power mode: {value}"}}

  memory_to_sys:
    from: backend.MemoryMode
    to: mnn.MemoryMode
    rust: {class: MemoryMode, name: to_mnn_sys}
  memory_from_sys:
    from: mnn.MemoryMode
    to: backend.MemoryMode
    unknown: *normal
    rust: {class: MemoryMode, name: from_mnn_sys}
  memory_text:
    from: backend.MemoryMode
    to: label
    rust: {class: MemoryMode, name: to_str}
  memory_parse:
    from: backend.MemoryMode.label
    to: backend.MemoryMode
    rust: {impl: FromStr, error: {call: invalid, raise: MNNError, message: "memory mode: {value}"}}

  precision_to_sys:
    from: backend.PrecisionMode
    to: mnn.PrecisionMode
    rust: {class: PrecisionMode, name: to_mnn_sys}
  precision_from_sys:
    from: mnn.PrecisionMode
    to: backend.PrecisionMode
    unknown: *normal
    rust: {class: PrecisionMode, name: from_mnn_sys}
  precision_text:
    from: backend.PrecisionMode
    to: label
    rust: {class: PrecisionMode, name: to_str}
  precision_parse:
    from: backend.PrecisionMode.label
    to: backend.PrecisionMode
    rust: {impl: FromStr, error: {call: invalid, raise: MNNError, message: "precision mode: {value}"}}

outputs:
  rust:
    dir: src/generated
    emit: mappings
    bind: [backend, mnn]
