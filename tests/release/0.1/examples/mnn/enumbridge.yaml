enumbridge: 1
name: modes

use: [mnn.PowerMode, mnn.MemoryMode, mnn.PrecisionMode]

enums:
  backend.PowerMode: {domain: power_mode, members: [low, normal, high]}
  backend.MemoryMode: {domain: memory_mode, members: [low, normal, high]}
  backend.PrecisionMode: {domain: precision_mode, members: [normal, high, low, low_bf16]}

records:
  backend.BackendConfig:
    doc: How a back end trades speed for power, memory and accuracy.
    fields:
      memory_mode: {type: backend.MemoryMode, default: normal}
      power_mode: {type: backend.PowerMode, default: normal}
      precision_mode: {type: backend.PrecisionMode, default: normal}
      flags: {type: usize, doc: Each back end reads these in its own way.}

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
  power_text: {from: backend.PowerMode, to: label, rust: {class: PowerMode, name: to_str}}

  memory_to_sys:
    from: backend.MemoryMode
    to: mnn.MemoryMode
    rust: {class: MemoryMode, name: to_mnn_sys}
  memory_from_sys:
    from: mnn.MemoryMode
    to: backend.MemoryMode
    unknown: *normal
    rust: {class: MemoryMode, name: from_mnn_sys}
  memory_text: {from: backend.MemoryMode, to: label, rust: {class: MemoryMode, name: to_str}}

  precision_to_sys:
    from: backend.PrecisionMode
    to: mnn.PrecisionMode
    rust: {class: PrecisionMode, name: to_mnn_sys}
  precision_from_sys:
    from: mnn.PrecisionMode
    to: backend.PrecisionMode
    unknown: *normal
    rust: {class: PrecisionMode, name: from_mnn_sys}
  precision_text: {from: backend.PrecisionMode, to: label, rust: {class: PrecisionMode, name: to_str}}

outputs:
  rust:
    dir: src/generated
    layout: module
    bind: mnn
    serde: identifier
    parse_error: "crate::MNNError"
