#import "../objc/SDKKind.h"

int main(void) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  NSString *names = @"float32 float16 int32 int8 uint8 bfloat16";
  for (NSString *name in [names componentsSeparatedByString:@" "]) {
    long kind = SDKKindFromName(name);
    printf("name %ld %s\nwidth %ld %lu\n", kind, [name UTF8String], kind, SDKKindWidth(kind));
  }
  [pool drain];
  return 0;
}
