// enumbridge: begin Kind
export type Kind = "float32" | "float16" | "int32" | "int8" | "uint8";
// enumbridge: end Kind

/** The numbers that the C library takes. */
export const codes: Record<Kind, number> = {
  // enumbridge: begin codes
  float32: 0,
  float16: 1,
  int32: 2,
  int8: 3,
  uint8: 4,
  // enumbridge: end codes
};

export const widths: Record<Kind, number> = {
  // enumbridge: begin width
  float32: 4,
  float16: 2,
  int32: 4,
  int8: 1,
  uint8: 1,
  // enumbridge: end width
};
