// Stand-in for NNRt's own header. It has upstream's signatures, and enumbridge does not touch it.
#pragma once

#include "cpp_type.h"
#include "mindir_types.h"
#include "ops_builder.h"
#include "v1_0/nnrt_types.h"

namespace OHOS::NeuralNetworkRuntime {

namespace V1_0 = HDI::Nnrt::V1_0;

uint32_t GetTypeSize(OH_NN_DataType);

namespace HDIToNN {
OH_NN_DeviceType TransHDIDeviceType(const V1_0::DeviceType&);
DeviceStatus TransHDIDeviceStatus(const V1_0::DeviceStatus&);
}  // namespace HDIToNN

namespace NNToHDI {
V1_0::PerformanceMode TransPerformanceMode(const OH_NN_PerformanceMode&);
V1_0::Priority TransPriority(const OH_NN_Priority&);
V1_0::DataType TransDataType(const OH_NN_DataType&);
V1_0::Format TransFormat(const OH_NN_Format&);
V1_0::IOTensor TransIOTensor(const IOTensor&);
}  // namespace NNToHDI

namespace NNToMS {
mindspore::lite::DataType TransformDataType(OH_NN_DataType);
mindspore::lite::Format TransformFormat(OH_NN_Format);
mindspore::lite::ActivationType TransfromFusionType(OH_NN_FuseType);
mindspore::lite::QuantType TransformQuantType(Ops::OpsQuantType);
mindspore::lite::PadMode TransformPadModeValue(int8_t);
}  // namespace NNToMS

namespace MSToNN {
OH_NN_DataType TransformDataType(mindspore::lite::DataType);
std::vector<QuantParam> TransformQuantParams(std::vector<mindspore::lite::QuantParam>);
}  // namespace MSToNN

}  // namespace OHOS::NeuralNetworkRuntime
