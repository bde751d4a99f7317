// The scanner.
#import <Foundation/NSLocale.h>
#import <Foundation/NSScanner.h>

#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/text/numbers.h"
#include "foundation/unicode/search.h"

using graft::BorrowedText;
using graft::Message;
using graft::Text;

namespace {

struct ScannerState {
  graft::Ref<NSString *> string;
  graft::Ref<NSCharacterSet *> skipped;
  graft::Ref<> locale;
  size_t location = 0;
  bool case_sensitive = false;

  size_t start_of_token(Text text) const {
    if (!skipped || location == text.size()) return location;
    const graft::CharacterSet &characters = graft::characters_of(skipped.get());
    if (text[location] < 0x80 && !characters.contains(text[location])) return location;
    return location + characters.find_first(text.from(location), false).begin;
  }

  // Moves past as much as `measure` accepts of what follows the skipped characters, if that is any.
  template <typename Measure>
  BOOL scan(Measure measure, NSString **scanned = nullptr) {
    return graft::with_text(string.get(), [&](Text text) -> BOOL {
      size_t start = start_of_token(text);
      size_t length = measure(text.from(start));
      if (length == 0) return NO;
      location = start + length;
      if (scanned != nullptr)
        *scanned = objc_autorelease(graft::make_string(text.slice(start, location)));
      return YES;
    });
  }

  template <typename Integer>
  BOOL scan_integer(graft::ScannedInteger (*read)(Text), Integer *result) {
    return scan([=](Text text) -> size_t {
      graft::ScannedInteger number = read(text);
      if (number.length == 0 || (number.negative && std::is_unsigned_v<Integer>)) return 0;
      graft::store_if_wanted(result, number.clamped<Integer>());
      return number.length;
    });
  }

  template <typename Real>
  BOOL scan_real(bool hexadecimal, Real *result) {
    BorrowedText separator([locale.get() objectForKey:NSLocaleDecimalSeparator]);
    return scan([&](Text text) {
      graft::ScannedReal number =
          hexadecimal ? graft::scan_hexadecimal_real(text)
                      : graft::scan_decimal_real(text, separator.empty() ? '.' : separator[0]);
      if (number.length > 0) graft::store_if_wanted(result, static_cast<Real>(number.value));
      return number.length;
    });
  }

  BOOL scan_run(NSCharacterSet *set, bool members, NSString **result) {
    return scan(
        [&](Text text) { return graft::characters_of(set).find_first(text, !members).begin; },
        result);
  }

  std::optional<graft::TextRange> find(NSString *sought, Text text,
                                       NSStringCompareOptions options) const {
    if (!case_sensitive) options |= NSCaseInsensitiveSearch;
    return graft::Searcher(BorrowedText(sought), graft::search_options(options))
        .find(text, {0, text.size()});
  }
};

}  // namespace

@implementation NSScanner {
  ScannerState state_;
}

+ (instancetype)scannerWithString:(NSString *)string {
  return graft::autoreleased([[self alloc] initWithString:string]);
}

+ (id)localizedScannerWithString:(NSString *)string {
  NSScanner *scanner = [self scannerWithString:string];
  scanner.locale = NSLocale.currentLocale;
  return scanner;
}

- (instancetype)initWithString:(NSString *)string {
  self = [super init];
  if (self == nil) return nil;
  state_.string = graft::adopt<NSString *>([string copy]);
  state_.skipped = graft::Ref<NSCharacterSet *>(NSCharacterSet.whitespaceAndNewlineCharacterSet);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSScanner *copy = [[[self class] alloc] initWithString:self.string];
  copy->state_ = state_;
  return copy;
}

- (NSString *)string {
  return state_.string ? state_.string.get() : @"";
}

- (NSUInteger)scanLocation {
  return state_.location;
}

- (void)setScanLocation:(NSUInteger)location {
  if (location > self.string.length) Message{self, _cmd}.refuse_index(location, self.string.length);
  state_.location = location;
}

- (NSCharacterSet *)charactersToBeSkipped {
  return state_.skipped.get();
}

- (void)setCharactersToBeSkipped:(NSCharacterSet *)set {
  state_.skipped = graft::adopt<NSCharacterSet *>([set copy]);
}

- (BOOL)caseSensitive {
  return state_.case_sensitive;
}

- (void)setCaseSensitive:(BOOL)caseSensitive {
  state_.case_sensitive = caseSensitive != NO;
}

- (id)locale {
  return state_.locale.get();
}

- (void)setLocale:(id)locale {
  state_.locale = graft::Ref(locale);
}

- (BOOL)isAtEnd {
  BorrowedText text(state_.string.get());
  return state_.start_of_token(text) == text.size();
}

- (BOOL)scanInt:(int *)result {
  return state_.scan_integer(graft::scan_decimal_integer, result);
}

- (BOOL)scanInteger:(NSInteger *)result {
  return state_.scan_integer(graft::scan_decimal_integer, result);
}

- (BOOL)scanLongLong:(long long *)result {
  return state_.scan_integer(graft::scan_decimal_integer, result);
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
  return state_.scan_integer(graft::scan_decimal_integer, result);
}

- (BOOL)scanHexInt:(unsigned *)result {
  return state_.scan_integer(graft::scan_hexadecimal_integer, result);
}

- (BOOL)scanHexLongLong:(unsigned long long *)result {
  return state_.scan_integer(graft::scan_hexadecimal_integer, result);
}

- (BOOL)scanFloat:(float *)result {
  return state_.scan_real(false, result);
}

- (BOOL)scanDouble:(double *)result {
  return state_.scan_real(false, result);
}

- (BOOL)scanHexFloat:(float *)result {
  return state_.scan_real(true, result);
}

- (BOOL)scanHexDouble:(double *)result {
  return state_.scan_real(true, result);
}

- (BOOL)scanString:(NSString *)string intoString:(NSString **)result {
  Message{self, _cmd}.non_nil(string);
  auto measure = [&](Text text) {
    auto match = state_.find(string, text, NSAnchoredSearch);
    return match ? match->end : 0;
  };
  return state_.scan(measure, result);
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)result {
  Message{self, _cmd}.non_nil(string);
  auto measure = [&](Text text) {
    auto match = state_.find(string, text, 0);
    return match ? match->begin : text.size();
  };
  return state_.scan(measure, result);
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
  return state_.scan_run(Message{self, _cmd}.non_nil(set), true, result);
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
  return state_.scan_run(Message{self, _cmd}.non_nil(set), false, result);
}

@end
