// What CoreFoundation does with any object, and its type identifiers.
#import <CoreFoundation/CoreFoundation.h>

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

#include "foundation/platform/fatal.h"
#include "foundation/values/number_access.h"

const CFAllocatorRef kCFAllocatorDefault = nullptr;

static id required_object(CFTypeRef object, const char *function) {
  if (!object) graft::abort_with_message("*** %s() called with NULL ***", function);
  return (id)object;
}

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain(required_object(object, __func__)); }
void CFRelease(CFTypeRef object) { objc_release(required_object(object, __func__)); }
CFTypeRef CFAutorelease(CFTypeRef object) {
  return objc_autorelease(required_object(object, __func__));
}
CFIndex CFGetRetainCount(CFTypeRef object) {
  return [required_object(object, __func__) retainCount];
}
CFHashCode CFHash(CFTypeRef object) { return [required_object(object, __func__) hash]; }

Boolean CFEqual(CFTypeRef first, CFTypeRef second) {
  return [required_object(first, __func__) isEqual:required_object(second, __func__)];
}

CFStringRef CFCopyDescription(CFTypeRef object) {
  return (CFStringRef)[[(id)object description] copy];
}

// The values are macOS's, which programs print but should not rely on.
CFTypeID CFStringGetTypeID(void) { return 7; }
CFTypeID CFNullGetTypeID(void) { return 16; }
CFTypeID CFSetGetTypeID(void) { return 17; }
CFTypeID CFDictionaryGetTypeID(void) { return 18; }
CFTypeID CFArrayGetTypeID(void) { return 19; }
CFTypeID CFDataGetTypeID(void) { return 20; }
CFTypeID CFBooleanGetTypeID(void) { return 21; }
CFTypeID CFNumberGetTypeID(void) { return 22; }
CFTypeID CFDateGetTypeID(void) { return 42; }

CFTypeID CFGetTypeID(CFTypeRef reference) {
  static constexpr CFTypeID kAnyObject = 1;
  id object = required_object(reference, __func__);
  if (reference == kCFNull) return CFNullGetTypeID();
  if (graft::is_boolean_object(object)) return CFBooleanGetTypeID();
  if ([object isKindOfClass:[NSNumber class]]) return CFNumberGetTypeID();
  if ([object isKindOfClass:[NSString class]]) return CFStringGetTypeID();
  if ([object isKindOfClass:[NSArray class]]) return CFArrayGetTypeID();
  if ([object isKindOfClass:[NSDictionary class]]) return CFDictionaryGetTypeID();
  if ([object isKindOfClass:[NSSet class]]) return CFSetGetTypeID();
  if ([object isKindOfClass:[NSData class]]) return CFDataGetTypeID();
  if ([object isKindOfClass:[NSDate class]]) return CFDateGetTypeID();
  return kAnyObject;
}
