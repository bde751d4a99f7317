// Decimal numbers of up to 38 digits, times a power of ten from -128 to 127.
#pragma once

#include <Foundation/NSObjCRuntime.h>

typedef NS_ENUM(NSUInteger, NSRoundingMode) {
  NSRoundPlain,  // Halves go away from zero.
  NSRoundDown,   // Towards negative infinity.
  NSRoundUp,
  NSRoundBankers,
};

typedef NS_ENUM(NSUInteger, NSCalculationError) {
  NSCalculationNoError,
  NSCalculationLossOfPrecision,
  NSCalculationUnderflow,
  NSCalculationOverflow,
  NSCalculationDivideByZero,
};

#define NSDecimalMaxSize 8
#define NSDecimalNoScale SHRT_MAX

typedef struct {
  signed int _exponent : 8;
  // How much of the mantissa is in use. Zero with _isNegative means NaN.
  unsigned int _length : 4;
  unsigned int _isNegative : 1;
  unsigned int _isCompact : 1;
  unsigned int _reserved : 18;
  unsigned short _mantissa[NSDecimalMaxSize];
} NSDecimal;

NS_ASSUME_NONNULL_BEGIN

NS_INLINE BOOL NSDecimalIsNotANumber(const NSDecimal *number) {
  return number->_length == 0 && number->_isNegative;
}

NS_INLINE void NSDecimalCopy(NSDecimal *to, const NSDecimal *from) { *to = *from; }

FOUNDATION_EXPORT void NSDecimalCompact(NSDecimal *number);
FOUNDATION_EXPORT NSComparisonResult NSDecimalCompare(const NSDecimal *left,
                                                      const NSDecimal *right);
// Keeps `scale` digits after the point.
FOUNDATION_EXPORT void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                                      NSRoundingMode mode);

FOUNDATION_EXPORT NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left,
                                                  const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                                       const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                                       const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left,
                                                     const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number,
                                                    NSUInteger power, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result,
                                                                  const NSDecimal *number,
                                                                  short power, NSRoundingMode mode);

#ifdef __OBJC__
// The locale is nil, an NSLocale, or a dictionary with NSLocaleDecimalSeparator.
FOUNDATION_EXPORT NSString *NSDecimalString(const NSDecimal *number, id _Nullable locale);
#endif

NS_ASSUME_NONNULL_END
