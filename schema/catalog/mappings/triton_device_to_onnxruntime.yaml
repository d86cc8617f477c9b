# Follows the choice of allocator in src/onnxruntime.cc of Triton's onnxruntime_backend.
enumbridge: 2
mappings:
  triton_device_to_onnxruntime:
    doc: The class of device under which ONNX Runtime takes a Triton buffer.
    from: triton.MemoryType
    to: onnxruntime.MemoryInfoDeviceType
    except:
      CPU_PINNED: {to: CPU, because: The CPU reads pinned memory like any other.}
      GPU: {to: GPU, because: ONNX Runtime keeps the vendor apart from the class of device.}
    otherwise: refuse
