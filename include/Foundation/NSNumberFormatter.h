// Numbers to and from text, as a locale writes them.
#pragma once

#import <Foundation/NSFormatter.h>

@class NSLocale, NSNumber;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
  NSNumberFormatterNoStyle,
  NSNumberFormatterDecimalStyle,
  NSNumberFormatterCurrencyStyle,
  NSNumberFormatterPercentStyle,
  NSNumberFormatterScientificStyle,
  NSNumberFormatterSpellOutStyle,
  NSNumberFormatterOrdinalStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
  NSNumberFormatterRoundCeiling,
  NSNumberFormatterRoundFloor,
  NSNumberFormatterRoundDown,
  NSNumberFormatterRoundUp,
  NSNumberFormatterRoundHalfEven,
  NSNumberFormatterRoundHalfDown,
  NSNumberFormatterRoundHalfUp,
};

// A property that has not been set follows the style and the locale.
GRAFT_CLASS_EXPORT
@interface NSNumberFormatter : NSFormatter <NSCopying>

+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style;
- (nullable NSString *)stringFromNumber:(NSNumber *)number;
// Nil unless the whole string is a number.
- (nullable NSNumber *)numberFromString:(NSString *)string;

@property NSNumberFormatterStyle numberStyle;
@property(null_resettable, copy) NSLocale *locale;
// A Unicode pattern such as "#,##0.00", which takes the place of the style.
@property(null_resettable, copy) NSString *positiveFormat;
@property BOOL generatesDecimalNumbers;
@property(getter=isLenient) BOOL lenient;

@property NSNumberFormatterRoundingMode roundingMode;
@property NSUInteger minimumIntegerDigits;
@property NSUInteger maximumIntegerDigits;
@property NSUInteger minimumFractionDigits;
@property NSUInteger maximumFractionDigits;
@property BOOL usesSignificantDigits;
@property NSUInteger minimumSignificantDigits;
@property NSUInteger maximumSignificantDigits;
@property BOOL usesGroupingSeparator;
@property NSUInteger groupingSize;
@property BOOL alwaysShowsDecimalSeparator;

@property(null_resettable, copy) NSString *decimalSeparator;
@property(null_resettable, copy) NSString *groupingSeparator;
@property(null_resettable, copy) NSString *currencySymbol;
@property(null_resettable, copy) NSString *currencyCode;
@property(null_resettable, copy) NSString *positivePrefix;
@property(null_resettable, copy) NSString *positiveSuffix;
@property(null_resettable, copy) NSString *negativePrefix;
@property(null_resettable, copy) NSString *negativeSuffix;

@end

NS_ASSUME_NONNULL_END
