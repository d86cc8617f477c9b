#import "SDKKind.h"

SDKKind SDKKindFromName(NSString *name) {
  // enumbridge: begin from_name
  if ([name isEqualToString:@"float32"]) return SDKKindFloat32;
  if ([name isEqualToString:@"float16"]) return SDKKindFloat16;
  if ([name isEqualToString:@"int32"]) return SDKKindInt32;
  if ([name isEqualToString:@"int8"]) return SDKKindInt8;
  if ([name isEqualToString:@"uint8"]) return SDKKindUint8;
  // enumbridge: end from_name
  return SDKKindUnknown;
}

NSUInteger SDKKindWidth(SDKKind kind) {
  // enumbridge: begin width
  switch (kind) {
    case SDKKindFloat32: return 4;
    case SDKKindFloat16: return 2;
    case SDKKindInt32:   return 4;
    case SDKKindInt8:    return 1;
    case SDKKindUint8:   return 1;
    default:
      [NSException raise:NSInvalidArgumentException format:@"Unknown kind %ld", (long)kind];
      return 0;
  }
  // enumbridge: end width
}
