/// The type of a tensor's elements.
enum Kind {
  // enumbridge: begin Kind
  float32(0),
  float16(1),
  int32(2),
  int8(3),
  uint8(4);
  // enumbridge: end Kind

  const Kind(this.code);

  final int code;

  int get width => switch (this) {
    // enumbridge: begin width
    Kind.float32 => 4,
    Kind.float16 => 2,
    Kind.int32 => 4,
    Kind.int8 => 1,
    Kind.uint8 => 1,
    // enumbridge: end width
  };
}
