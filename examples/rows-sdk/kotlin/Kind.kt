package sdk

/** The type of a tensor's elements. The C library is given the ordinal. */
enum class Kind {
    // enumbridge: begin Kind
    FLOAT32,
    FLOAT16,
    INT32,
    INT8,
    UINT8,
    // enumbridge: end Kind
}

val Kind.width: Int
    get() =
        // enumbridge: begin width
        when (this) {
            Kind.FLOAT32, Kind.INT32 -> 4
            Kind.FLOAT16 -> 2
            Kind.INT8, Kind.UINT8 -> 1
        }
        // enumbridge: end width
