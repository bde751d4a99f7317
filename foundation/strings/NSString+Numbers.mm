// The number at the start of a string.
#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/text/numbers.h"
#include "foundation/text/utf.h"

using graft::BorrowedText;

namespace {

graft::Text without_leading_space(graft::Text text) {
  if (graft::is_ascii_digit(text.peek(0))) return text;
  const graft::CharacterSet &space =
      graft::characters_of(NSCharacterSet.whitespaceAndNewlineCharacterSet);
  return text.from(space.find_first(text, false).begin);
}

graft::ScannedInteger leading_integer(NSString *string) {
  return graft::scan_decimal_integer(without_leading_space(BorrowedText(string)));
}

}  // namespace

@implementation NSString (NSStringNumbers)

- (double)doubleValue {
  return graft::scan_decimal_real(without_leading_space(BorrowedText(self))).value;
}

- (float)floatValue {
  return static_cast<float>(self.doubleValue);
}

- (int)intValue {
  return leading_integer(self).clamped<int>();
}

- (NSInteger)integerValue {
  return leading_integer(self).clamped<NSInteger>();
}

- (long long)longLongValue {
  return leading_integer(self).clamped<long long>();
}

- (BOOL)boolValue {
  char16_t first = graft::ascii_lower(without_leading_space(BorrowedText(self)).peek(0));
  return first == 'y' || first == 't' || leading_integer(self).magnitude != 0;
}

@end
