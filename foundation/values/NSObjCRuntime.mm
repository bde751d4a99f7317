// Conversions between strings and the runtime's classes, selectors and protocols.
#import <Foundation/NSObjCRuntime.h>

#import <Foundation/NSString.h>

#include "foundation/strings/string_access.h"
#include "foundation/support/ref.h"

static NSString *string_from_name(const char *name) {
  return graft::autoreleased(graft::make_utf8_string(name));
}

NSString *NSStringFromSelector(SEL selector) {
  return selector ? string_from_name(sel_getName(selector)) : nil;
}

NSString *NSStringFromClass(Class cls) { return cls ? string_from_name(class_getName(cls)) : nil; }

NSString *NSStringFromProtocol(Protocol *protocol) {
  return protocol ? string_from_name(protocol_getName(protocol)) : nil;
}

SEL NSSelectorFromString(NSString *name) {
  return name ? sel_registerName(graft::utf8_of(name).c_str()) : nullptr;
}

Class NSClassFromString(NSString *name) {
  return name ? objc_lookUpClass(graft::utf8_of(name).c_str()) : Nil;
}

Protocol *NSProtocolFromString(NSString *name) {
  return name ? objc_getProtocol(graft::utf8_of(name).c_str()) : nil;
}
