// The functions on NSRange that are not inline.
#import <Foundation/NSRange.h>

#import <Foundation/NSString.h>

#include "foundation/strings/string_access.h"
#include "foundation/values/scan_numbers.h"

NSRange NSUnionRange(NSRange first, NSRange second) {
  NSUInteger start = MIN(first.location, second.location);
  return {start, MAX(NSMaxRange(first), NSMaxRange(second)) - start};
}

NSRange NSIntersectionRange(NSRange first, NSRange second) {
  NSUInteger start = MAX(first.location, second.location);
  if (!NSLocationInRange(first.location, second) && !NSLocationInRange(second.location, first)) {
    return {0, 0};
  }
  return {start, MIN(NSMaxRange(first), NSMaxRange(second)) - start};
}

NSString *NSStringFromRange(NSRange range) {
  return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

NSRange NSRangeFromString(NSString *text) {
  auto [location, length] = graft::scan_numbers<NSUInteger, 2>(graft::utf8_of(text));
  return {location, length};
}
