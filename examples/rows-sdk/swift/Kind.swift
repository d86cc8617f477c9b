/// The type of a tensor's elements.
public enum Kind: Int32, CaseIterable {
    // enumbridge: begin Kind
    case float32 = 0
    case float16 = 1
    case int32 = 2
    case int8 = 3
    case uint8 = 4
    // enumbridge: end Kind

    public var width: Int {
        // enumbridge: begin width
        switch self {
        case .float32, .int32: return 4
        case .float16: return 2
        case .int8, .uint8: return 1
        }
        // enumbridge: end width
    }
}
