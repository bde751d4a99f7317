// NSNumber, and its concrete classes.
#import <Foundation/NSValue.h>

#import <Foundation/NSString.h>

#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/support/static_object.h"
#import "foundation/values/NSNumber+Internal.h"

using graft::Number;

// The class of tagged numbers, and of those too large to tag.
@interface __NSCFNumber : NSNumber {
 @public
  Number _number;
}
@end

@interface __NSCFBoolean : NSNumber
@end

@interface NSPlaceholderNumber : NSNumber
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSNumber);
GRAFT_DECLARE_CLASS_SYMBOL(__NSCFNumber);
GRAFT_DECLARE_CLASS_SYMBOL(__NSCFBoolean);
GRAFT_DECLARE_CLASS_SYMBOL(NSPlaceholderNumber);

namespace graft {

constinit StaticObject boolean_objects[2] = {{&graft_class___NSCFBoolean},
                                             {&graft_class___NSCFBoolean}};

id new_heap_number(Number number) {
  __NSCFNumber *object = class_createInstance((Class)(void *)&graft_class___NSCFNumber, 0);
  object->_number = number;
  return object;
}

Number untagged_number_value(id number) { return [number graft_number]; }

}  // namespace graft

static constinit graft::StaticObject placeholder_number = {&graft_class_NSPlaceholderNumber};

// Only a subclass with storage of its own, such as NSDecimalNumber, makes its own kind.
static bool makes_plain_numbers(Class cls) {
  const void *address = cls;
  return __builtin_expect(address == &graft_class_NSNumber, true) ||
         address == &graft_class___NSCFNumber || address == &graft_class___NSCFBoolean;
}

// Kept apart so that reading a tagged integer needs no stack frame.
template <typename T>
[[gnu::noinline]] static T unbox_any_number(id number) {
  return graft::number_value(number).as<T>();
}

template <typename T>
static T unbox_number(id number) {
  if (graft::is_tagged_integer(number)) [[likely]] {
    return static_cast<T>(graft::tagged_integer_value(number));
  }
  return unbox_any_number<T>(number);
}

@implementation NSNumber

+ (instancetype)allocWithZone:(NSZone *)zone {
  return makes_plain_numbers(self) ? placeholder_number.get() : [super allocWithZone:zone];
}

- (NSNumber *)initWithGraftNumber:(Number)number {
  [self release];
  return graft::new_number(number);
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
  std::optional<Number> number = value && type ? Number::read(value, *type) : std::nullopt;
  if (number) return [self initWithGraftNumber:*number];
  [self release];
  return nil;
}

- (Number)graft_number {
  const char *type = self.objCType;
  uint64_t bytes = 0;
  if (!Number::read(&bytes, *type)) {
    graft::raise_inconsistency("*** %s has objCType \"%s\", which is not a number's",
                               object_getClassName(self), type);
  }
  [self getValue:&bytes];
  return *Number::read(&bytes, *type);
}

// clang-format off
#define NUMBER_TYPE(Name, getter, Type)                                        \
  + (NSNumber *)numberWith##Name:(Type)value {                                 \
    if (makes_plain_numbers(self)) return graft::box_number(value);            \
    return graft::autoreleased([[self alloc] initWith##Name:value]);           \
  }                                                                            \
  - (NSNumber *)initWith##Name:(Type)value {                                   \
    return [self initWithGraftNumber:Number::of(value)];                       \
  }                                                                            \
  - (Type)getter { return unbox_number<Type>(self); }

NUMBER_TYPE(Char, charValue, char)
NUMBER_TYPE(UnsignedChar, unsignedCharValue, unsigned char)
NUMBER_TYPE(Short, shortValue, short)
NUMBER_TYPE(UnsignedShort, unsignedShortValue, unsigned short)
NUMBER_TYPE(Int, intValue, int)
NUMBER_TYPE(UnsignedInt, unsignedIntValue, unsigned int)
NUMBER_TYPE(Long, longValue, long)
NUMBER_TYPE(UnsignedLong, unsignedLongValue, unsigned long)
NUMBER_TYPE(LongLong, longLongValue, long long)
NUMBER_TYPE(UnsignedLongLong, unsignedLongLongValue, unsigned long long)
NUMBER_TYPE(Integer, integerValue, NSInteger)
NUMBER_TYPE(UnsignedInteger, unsignedIntegerValue, NSUInteger)
NUMBER_TYPE(Float, floatValue, float)
NUMBER_TYPE(Double, doubleValue, double)

#undef NUMBER_TYPE
// clang-format on

+ (NSNumber *)numberWithBool:(BOOL)value {
  if (makes_plain_numbers(self)) return graft::boolean_object(value);
  return graft::autoreleased([[self alloc] initWithBool:value]);
}

- (NSNumber *)initWithBool:(BOOL)value {
  return [self initWithChar:value != NO];
}

- (BOOL)boolValue {
  return graft::number_value(self).as<bool>();
}

- (NSComparisonResult)compare:(NSNumber *)other {
  if (!other)
    graft::raise_invalid_argument("-[%s compare:]: nil argument", object_getClassName(self));
  return NSComparisonResult(graft::number_value(self).compare(graft::number_value(other)));
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return [self isEqual:other];
}

- (BOOL)isEqual:(id)other {
  if (other == self) return YES;
  if (!graft::is_tagged_number(other) && ![other isKindOfClass:[NSNumber class]]) return NO;
  return [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
  return graft::number_value(self).hash();
}

- (NSString *)stringValue {
  return [self descriptionWithLocale:nil];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale {
  char text[Number::kMaxTextLength];
  size_t length = graft::number_value(self).print(text) - text;
  return graft::autoreleased(graft::make_ascii_string({text, length}));
}

@end

@implementation __NSCFNumber

// Code can box a number inline before any message reaches NSNumber, so this cannot wait.
+ (void)load {
  _objc_registerTaggedPointerClass(OBJC_TAG_NSNumber, self);
}

- (Number)graft_number {
  return graft::is_tagged_number(self) ? graft::tagged_number_value(self) : _number;
}

- (const char *)objCType {
  return graft::number_value(self).encoding();
}

- (void)getValue:(void *)value {
  graft::number_value(self).write(value);
}

@end

@implementation __NSCFBoolean

- (Number)graft_number {
  return Number::of<int8_t>(self == graft::boolean_object(true));
}

- (const char *)objCType {
  return "c";
}

- (void)getValue:(void *)value {
  [self graft_number].write(value);
}

@end

@implementation NSPlaceholderNumber

- (instancetype)init {
  return nil;
}

- (NSNumber *)initWithBool:(BOOL)value {
  return graft::boolean_object(value);
}

@end
