# Follows GetOrtDevice in ONNX Runtime's dlpack_converter.cc.
enumbridge: 2
mappings:
  dlpack_device_to_onnxruntime:
    doc: The class of device under which ONNX Runtime takes a DLPack tensor.
    from: dlpack.DeviceType
    to: onnxruntime.MemoryInfoDeviceType
    except:
      CUDA: {to: GPU, because: ONNX Runtime keeps the vendor apart from the class of device.}
      ROCM: {to: GPU, because: ONNX Runtime keeps the vendor apart from the class of device.}
    otherwise: refuse
