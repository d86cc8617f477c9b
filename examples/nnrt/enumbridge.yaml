# Replaces transform.cpp of OpenHarmony's Neural Network Runtime.
enumbridge: 2
name: nnrt_transform
use: [nnrt, hdi.DataType, hdi.DeviceStatus, hdi.DeviceType, hdi.Format, hdi.PerformanceMode,
      hdi.Priority, mindspore_lite.ActivationType, mindspore_lite.DataType, mindspore_lite.Format,
      mindspore_lite.PadMode, mindspore_lite.QuantType]

enums:
  nnrt.PadMode:
    doc: An operator's padding parameter, which upstream passes as a bare number.
    domain: padding
    repr: i8
    members: {SAME: {value: 0, means: same_upper}, VALID: 1}

records:
  nnrt.IOTensor:
    native: {cpp: {type: "OHOS::NeuralNetworkRuntime::IOTensor", header: cpp_type.h}}
    fields: {name: string, dataType: nnrt.DataType, format: nnrt.Format, dimensions: [i32], data: opaque, length: usize}
  hdi.IOTensor:
    native: {cpp: {type: "OHOS::HDI::Nnrt::V1_0::IOTensor", header: v1_0/nnrt_types.h}}
    fields: {name: string, dataType: hdi.DataType, dimensions: [i32], format: hdi.Format, data: opaque}
  nnrt.QuantParam:
    native: {cpp: {type: "OHOS::NeuralNetworkRuntime::QuantParam", header: cpp_type.h}}
    fields: {numBits: u32, scale: f64, zeroPoint: i32}
  mindspore_lite.QuantParam:
    native: {cpp: {type: "mindspore::lite::QuantParam", header: mindir_types.h}}
    fields: {zeroPoint: i32, scale: f64, numBits: i32}

mappings:
  device_type:
    from: hdi.DeviceType
    to: nnrt.DeviceType
    unknown: {to: OTHERS, because: A newer driver may report a class that this runtime lacks.}
    cpp: {class: HDIToNN, name: TransHDIDeviceType, by_reference: true}
  device_status:
    from: hdi.DeviceStatus
    to: nnrt.DeviceStatus
    unknown: {to: UNKNOWN, because: A newer driver may report a status that this runtime lacks.}
    cpp: {class: HDIToNN, name: TransHDIDeviceStatus, by_reference: true}

  performance_mode:
    from: nnrt.PerformanceMode
    to: hdi.PerformanceMode
    unknown: {to: NONE, because: A bad mode counts as no preference.}
    cpp: {class: NNToHDI, name: TransPerformanceMode, by_reference: true}
  priority:
    from: nnrt.Priority
    to: hdi.Priority
    unknown: {to: NONE, because: A bad priority counts as no preference.}
    cpp: {class: NNToHDI, name: TransPriority, by_reference: true}
  data_type_for_driver:
    from: nnrt.DataType
    to: hdi.DataType
    unknown: &no_type {to: UNKNOWN, because: Callers test for UNKNOWN.}
    cpp: {class: NNToHDI, name: TransDataType, by_reference: true}
  format_for_driver:
    from: nnrt.Format
    to: hdi.Format
    otherwise: {to: NONE, because: The driver knows only NCHW and NHWC.}
    cpp: {class: NNToHDI, name: TransFormat, by_reference: true}
  tensor_for_driver:
    from: nnrt.IOTensor
    to: hdi.IOTensor
    fields:
      dataType: {via: data_type_for_driver}
      format: {via: format_for_driver}
      data: {call: {cpp: SharedBufferOf}}
    cpp: {class: NNToHDI, name: TransIOTensor, by_reference: true, includes: [transform.h, shared_buffer.h]}

  type_size:
    from: nnrt.DataType
    to: byte_size
    otherwise: {to: 0, because: Callers take 0 to mean that there is no size.}
    cpp: {name: GetTypeSize, returns: u32}

  data_type_for_mindspore:
    from: nnrt.DataType
    to: mindspore_lite.DataType
    unknown: *no_type
    cpp: {class: NNToMS, name: TransformDataType}
  format_for_mindspore:
    from: nnrt.Format
    to: mindspore_lite.Format
    otherwise: {to: NHWC, because: MindIR has no way to leave the layout open.}
    cpp: {class: NNToMS, name: TransformFormat}
  fusion:
    from: nnrt.FuseType
    to: mindspore_lite.ActivationType
    unknown: *no_type
    cpp: {class: NNToMS, name: TransfromFusionType} # Upstream's spelling.
  quant_type:
    from: nnrt.OpsQuantType
    to: mindspore_lite.QuantType
    unknown: {to: NONE, because: An operator is quantised only if it says so.}
    cpp: {class: NNToMS, name: TransformQuantType}
  pad_mode:
    from: nnrt.PadMode
    to: mindspore_lite.PadMode
    unknown: {to: VALID, because: Upstream reads every number but 0 as VALID.}
    cpp: {class: NNToMS, name: TransformPadModeValue, takes: raw}

  data_type_from_mindspore:
    from: mindspore_lite.DataType
    to: nnrt.DataType
    unknown: *no_type
    cpp: {class: MSToNN, name: TransformDataType}
  quant_params:
    from: mindspore_lite.QuantParam
    to: nnrt.QuantParam
    list: true
    fields: {numBits: {because: A number of bits is never negative.}}
    cpp: {class: MSToNN, name: TransformQuantParams}

outputs:
  cpp:
    dir: generated
    emit: mappings
    file: transform.cpp
    bind: [nnrt, hdi, mindspore_lite]
    signature:
      namespace: "OHOS::NeuralNetworkRuntime"
      includes: transform.h
      spell: {"OHOS::NeuralNetworkRuntime": "", "OHOS::HDI::Nnrt": ""}
    include_dirs: [stand_ins, src]
    test_sources: src/shared_buffer.cpp
