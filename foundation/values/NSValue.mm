// NSValue, and its concrete classes.
#import <Foundation/NSValue.h>

#import <Foundation/NSData.h>
#import <Foundation/NSGeometry.h>
#import <Foundation/NSString.h>

#include <cstring>
#include <string_view>

#include "foundation/invocation/type_encoding.h"
#include "foundation/support/allocator.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/support/static_object.h"
#include "foundation/values/value_access.h"

// The value's bytes, and then its encoding, follow the object.
@interface NSConcreteValue : NSValue {
 @public
  size_t _size;
}
@end

@interface NSPlaceholderValue : NSValue
@end

@interface NSValue ()
- (size_t)graft_size;
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSValue);
GRAFT_DECLARE_CLASS_SYMBOL(NSConcreteValue);
GRAFT_DECLARE_CLASS_SYMBOL(NSPlaceholderValue);

static constinit graft::StaticObject placeholder_value = {&graft_class_NSPlaceholderValue};

static char *storage_of(NSConcreteValue *value) {
  return reinterpret_cast<char *>(&value->_size + 1);
}

id graft::new_value(const void *bytes, size_t size, std::string_view encoding) {
  NSConcreteValue *value =
      class_createInstance((Class)(void *)&graft_class_NSConcreteValue, size + encoding.size() + 1);
  value->_size = size;
  memcpy(storage_of(value), bytes, size);
  encoding.copy(storage_of(value) + size, encoding.size());
  return value;
}

// Calls `use` with the bytes of any value.
template <typename Use>
static auto with_bytes_of(NSValue *value, Use use) {
  if (object_getClass(value) == (void *)&graft_class_NSConcreteValue) {
    auto *concrete = static_cast<NSConcreteValue *>(value);
    return use(std::string_view(storage_of(concrete), concrete->_size));
  }
  graft::Buffer<char> bytes([value graft_size]);
  [value getValue:bytes.data()];
  return use(std::string_view(bytes.data(), bytes.size()));
}

@implementation NSValue

+ (instancetype)allocWithZone:(NSZone *)zone {
  const void *cls = self;
  if (cls == &graft_class_NSValue || cls == &graft_class_NSConcreteValue) {
    return placeholder_value.get();
  }
  return [super allocWithZone:zone];
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
  graft::raise_abstract(self, _cmd);
}

+ (NSValue *)valueWithBytes:(const void *)value objCType:(const char *)type {
  return graft::autoreleased([[self alloc] initWithBytes:value objCType:type]);
}

+ (NSValue *)value:(const void *)value withObjCType:(const char *)type {
  return [self valueWithBytes:value objCType:type];
}

- (const char *)objCType {
  graft::raise_abstract(self, _cmd);
}

- (void)getValue:(void *)value {
  graft::raise_abstract(self, _cmd);
}

- (size_t)graft_size {
  return graft::parse_type_or_raise(self.objCType, "-[NSValue objCType]").size;
}

- (void)getValue:(void *)value size:(NSUInteger)size {
  if (size != [self graft_size]) {
    graft::raise_invalid_argument(
        "Cannot get value with size %lu. The type encoded as %s is expected to be %zu bytes", size,
        self.objCType, [self graft_size]);
  }
  [self getValue:value];
}

+ (NSValue *)valueWithNonretainedObject:(id)object {
  return [self valueWithPointer:object];
}

- (id)nonretainedObjectValue {
  return (id)self.pointerValue;
}

+ (NSValue *)valueWithPointer:(const void *)pointer {
  return graft::box_value(const_cast<void *>(pointer));
}

- (void *)pointerValue {
  return graft::unbox_value<void *>(self);
}

+ (NSValue *)valueWithRange:(NSRange)range {
  return graft::box_value(range);
}

- (NSRange)rangeValue {
  return graft::unbox_value<NSRange>(self);
}

- (BOOL)isEqualToValue:(NSValue *)other {
  if (!other || strcmp(self.objCType, other.objCType) != 0) return NO;
  return with_bytes_of(self, [&](std::string_view mine) {
    return with_bytes_of(other, [&](std::string_view theirs) { return mine == theirs; });
  });
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSValue class]] && [self isEqualToValue:other]);
}

- (NSUInteger)hash {
  return with_bytes_of(self, std::hash<std::string_view>());
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  std::string_view type = self.objCType;
  auto labelled = [](const char *label, NSString *text) {
    return [NSString stringWithFormat:@"%s: %@", label, text];
  };
  if (type == @encode(NSRange)) return labelled("NSRange", NSStringFromRange(self.rangeValue));
  if (type == @encode(NSPoint)) return labelled("NSPoint", NSStringFromPoint(self.pointValue));
  if (type == @encode(NSSize)) return labelled("NSSize", NSStringFromSize(self.sizeValue));
  if (type == @encode(NSRect)) return labelled("NSRect", NSStringFromRect(self.rectValue));
  return with_bytes_of(self, [](std::string_view bytes) {
    return [NSData dataWithBytes:bytes.data() length:bytes.size()].description;
  });
}

@end

@implementation NSConcreteValue

- (const char *)objCType {
  return storage_of(self) + _size;
}

- (void)getValue:(void *)value {
  memcpy(value, storage_of(self), _size);
}

- (size_t)graft_size {
  return _size;
}

@end

@implementation NSPlaceholderValue

- (instancetype)init {
  return nil;
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
  static constexpr char kMethod[] = "-[NSValue initWithBytes:objCType:]";
  if (!value || !type) graft::raise_invalid_argument("*** %s: NULL argument", kMethod);
  graft::EncodedType parsed = graft::parse_type_or_raise(type, kMethod);
  return graft::new_value(value, parsed.size, {type, parsed.end});
}

@end
