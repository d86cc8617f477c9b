enumbridge: 2
enums:
  opencv.Depth:
    doc: The type of one channel of a cv::Mat, as `depth()` gives it. `type()` also holds the number of channels.
    domain: dtype
    upstream: {project: OpenCV, file: opencv2/core/hal/interface.h, version: "5.0.0", oldest: "4.6"}
    native:
      cpp: {type: int, style: constants, header: opencv2/core.hpp}
      python: {module: cv2, style: int}
    members:
      CV_8U: {value: 0, means: uint8}
      CV_8S: {value: 1, means: int8}
      CV_16U: {value: 2, means: uint16}
      CV_16S: {value: 3, means: int16}
      CV_32S: {value: 4, means: int32}
      CV_32F: {value: 5, means: float32}
      CV_64F: {value: 6, means: float64}
      CV_16F: {value: 7, means: float16}
      CV_16BF: {value: 8, means: bfloat16, since: "5.0", native: {python: false}}
      CV_Bool: {value: 9, means: bool, since: "5.0"}
      CV_64U: {value: 10, means: uint64, since: "5.0"}
      CV_64S: {value: 11, means: int64, since: "5.0"}
      CV_32U: {value: 12, means: uint32, since: "5.0"}

  opencv.BorderType:
    doc: What lies beyond the edge of an image.
    domain: pad_fill
    upstream: {project: OpenCV, file: opencv2/core/base.hpp, version: "5.0.0", oldest: "4.6"}
    native:
      cpp: {type: "cv::BorderTypes", header: opencv2/core.hpp, prefix: BORDER_}
      python: {module: cv2, style: int, prefix: BORDER_}
    members:
      CONSTANT: 0
      REPLICATE: {value: 1, means: edge}
      REFLECT: {value: 2, means: symmetric}
      WRAP: 3
      REFLECT_101: {value: 4, means: reflect, aliases: DEFAULT}
      TRANSPARENT: {value: 5, unmapped: It leaves the destination's pixel as it was.}
      ISOLATED: {value: 16, unmapped: "A flag for another member, which keeps it within the region of interest."}
