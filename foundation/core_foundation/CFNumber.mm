// CFNumber and CFBoolean, which are NSNumber.
#import <CoreFoundation/CFNumber.h>

#include "foundation/support/raise.h"
#include "foundation/values/number_access.h"

const CFBooleanRef kCFBooleanFalse = reinterpret_cast<CFBooleanRef>(&graft::boolean_objects[0]);
const CFBooleanRef kCFBooleanTrue = reinterpret_cast<CFBooleanRef>(&graft::boolean_objects[1]);

// Calls `use` with a zero of the C type that `type` names.
template <typename Use>
static auto with_c_type(CFNumberType type, Use use) {
  // clang-format off
  switch (type) {
    case kCFNumberSInt8Type: case kCFNumberCharType: return use(static_cast<int8_t>(0));
    case kCFNumberSInt16Type: case kCFNumberShortType: return use(static_cast<int16_t>(0));
    case kCFNumberSInt32Type: case kCFNumberIntType: return use(static_cast<int32_t>(0));
    case kCFNumberSInt64Type: case kCFNumberLongType: case kCFNumberLongLongType:
    case kCFNumberCFIndexType: case kCFNumberNSIntegerType: return use(static_cast<int64_t>(0));
    case kCFNumberFloat32Type: case kCFNumberFloatType: return use(static_cast<float>(0));
    case kCFNumberFloat64Type: case kCFNumberDoubleType: case kCFNumberCGFloatType:
      return use(static_cast<double>(0));
    default: graft::raise_invalid_argument("%ld is not a CFNumberType", type);
  }
  // clang-format on
}

Boolean CFBooleanGetValue(CFBooleanRef boolean) { return boolean == kCFBooleanTrue; }

CFNumberRef CFNumberCreate(CFAllocatorRef, CFNumberType type, const void *value) {
  return with_c_type(type, [&](auto typed) {
    __builtin_memcpy(&typed, value, sizeof typed);
    return (CFNumberRef)graft::new_number(graft::Number::of(typed));
  });
}

// False if the conversion changed the value.
Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value) {
  graft::Number exact = graft::number_value((id)number);
  return with_c_type(type, [&](auto typed) {
    graft::Number converted = graft::Number::of(exact.as<decltype(typed)>());
    if (value) converted.write(value);
    return converted.compare(exact) == 0;
  });
}

CFNumberType CFNumberGetType(CFNumberRef number) {
  static constexpr CFNumberType kTypes[] = {
      kCFNumberSInt8Type,   kCFNumberSInt16Type,  kCFNumberSInt32Type, kCFNumberSInt64Type,
      kCFNumberFloat32Type, kCFNumberFloat64Type, kCFNumberSInt64Type};
  if (graft::is_boolean_object((id)number)) return kCFNumberCharType;
  return kTypes[static_cast<int>(graft::number_value((id)number).type())];
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
  return graft::number_value((id)number).is_real();
}

CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second, void *) {
  return graft::number_value((id)first).compare(graft::number_value((id)second));
}
