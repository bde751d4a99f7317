// A library that replaces a method of NSObject. The stress program opens many copies of it.
#import <objc/NSObject.h>

const char plugin_marker[] = "marker";

@implementation NSObject (Plugin)
- (const char *)newestMarker {
  return plugin_marker;
}
@end
