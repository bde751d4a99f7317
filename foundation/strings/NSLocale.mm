// A locale is its identifier; ICU answers for the rest.
#import <Foundation/NSLocale.h>

#include "foundation/strings/shared_object.h"
#import "foundation/strings/string_support.h"
#include "foundation/unicode/icu.h"

#include <unicode/uloc.h>
#include <unicode/unum.h>

NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey";
NSLocaleKey const NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey";
NSLocaleKey const NSLocaleCountryCode = @"kCFLocaleCountryCodeKey";
NSLocaleKey const NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey";
NSLocaleKey const NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";

namespace {

NSString *locale_identifier_from_environment() {
  for (const char *variable : {"LC_ALL", "LANG"}) {
    const char *value = getenv(variable);
    if (value == nullptr || *value == 0) continue;
    std::string_view name(value, strcspn(value, ".@"));
    if (name != "C" && name != "POSIX") return graft::autoreleased_system_string(name);
    break;
  }
  return @"en_US";
}

NSString *part_of_locale(NSLocale *locale, decltype(&uloc_getLanguage) get_part) {
  std::string identifier = graft::identifier_of_locale(locale);
  UErrorCode ignored = U_ZERO_ERROR;
  return graft::autoreleased_system_string(graft::icu_string<std::string>(
      ULOC_LANG_CAPACITY, ignored,
      [&](auto... output) { return get_part(identifier.c_str(), output...); }));
}

// Empty if the identifier is too malformed for ICU.
NSString *number_symbol(NSLocale *locale, UNumberFormatSymbol symbol) {
  UErrorCode status = U_ZERO_ERROR;
  graft::IcuOwner<UNumberFormat> format(
      ICU(unum_open)(UNUM_DECIMAL, nullptr, 0, graft::identifier_of_locale(locale).c_str(), nullptr,
                     &status),
      ICU(unum_close));
  return graft::autoreleased_string(graft::Text(graft::icu_string(4, status, [&](auto... output) {
    return ICU(unum_getSymbol)(format.get(), symbol, output...);
  })));
}

}  // namespace

std::string graft::identifier_of_locale(id locale) {
  if (locale == nil) return {};
  NSLocale *known = [locale isKindOfClass:[NSLocale class]] ? locale : NSLocale.currentLocale;
  return utf8_of(known.localeIdentifier);
}

@implementation NSLocale {
  graft::Ref<NSString *> identifier_;
}

+ (NSLocale *)currentLocale {
  static constinit graft::SharedObject current;
  return current.get([] {
    return [[NSLocale alloc] initWithLocaleIdentifier:locale_identifier_from_environment()];
  });
}

+ (NSLocale *)autoupdatingCurrentLocale {
  return self.currentLocale;
}

+ (NSLocale *)systemLocale {
  return [self localeWithLocaleIdentifier:@""];
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
  return graft::autoreleased([[self alloc] initWithLocaleIdentifier:identifier]);
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
  self = [super init];
  if (self != nil) identifier_ = graft::adopt<NSString *>([identifier copy]);
  return self;
}

- (NSString *)localeIdentifier {
  return identifier_ ? identifier_.get() : @"";
}

- (NSString *)languageCode {
  return part_of_locale(self, ICU(uloc_getLanguage));
}

- (NSString *)countryCode {
  NSString *code = part_of_locale(self, ICU(uloc_getCountry));
  return code.length > 0 ? code : nil;
}

- (NSString *)decimalSeparator {
  return number_symbol(self, UNUM_DECIMAL_SEPARATOR_SYMBOL);
}

- (NSString *)groupingSeparator {
  return number_symbol(self, UNUM_GROUPING_SEPARATOR_SYMBOL);
}

- (id)objectForKey:(NSLocaleKey)key {
  if ([key isEqual:NSLocaleIdentifier]) return self.localeIdentifier;
  if ([key isEqual:NSLocaleLanguageCode]) return self.languageCode;
  if ([key isEqual:NSLocaleCountryCode]) return self.countryCode;
  if ([key isEqual:NSLocaleDecimalSeparator]) return self.decimalSeparator;
  if ([key isEqual:NSLocaleGroupingSeparator]) return self.groupingSeparator;
  return nil;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSLocale class]] &&
         [self.localeIdentifier isEqual:[other localeIdentifier]];
}

- (NSUInteger)hash {
  return self.localeIdentifier.hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
