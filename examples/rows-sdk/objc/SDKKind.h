#import <Foundation/Foundation.h>

/// The type of a tensor's elements.
typedef NS_ENUM(NSInteger, SDKKind) {
  SDKKindUnknown = -1,
  // enumbridge: begin Kind
  SDKKindFloat32 = 0,
  SDKKindFloat16 = 1,
  SDKKindInt32 = 2,
  SDKKindInt8 = 3,
  SDKKindUint8 = 4,
  // enumbridge: end Kind
};

SDKKind SDKKindFromName(NSString *name);
NSUInteger SDKKindWidth(SDKKind kind);
