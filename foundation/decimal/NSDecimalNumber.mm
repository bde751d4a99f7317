// NSDecimalNumber.
#import <Foundation/NSDecimalNumber.h>

#import <Foundation/NSLocale.h>

#include <charconv>

#include "foundation/decimal/decimal.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#import "foundation/values/NSNumber+Internal.h"

static std::string decimal_point_of(id locale) {
  NSString *point = [(NSLocale *)locale objectForKey:NSLocaleDecimalSeparator];
  return point ? graft::utf8_of(point) : ".";
}

// A real becomes the shortest decimal that reads back as it, so that 0.1 stays 0.1.
static NSDecimal decimal_from(graft::Number number) {
  char text[graft::Number::kMaxTextLength];
  return graft::parse_decimal(
      {text, number.is_real() ? std::to_chars(text, std::end(text), number.as<double>()).ptr
                              : number.print(text)});
}

template <typename Operation, typename Operand>
static NSDecimalNumber *calculate_decimal(NSDecimalNumber *left, SEL selector,
                                          NSDecimalNumber *right,
                                          id<NSDecimalNumberBehaviors> behavior,
                                          Operation operation, Operand operand) {
  if (!behavior) behavior = NSDecimalNumber.defaultBehavior;
  NSDecimal number = left.decimalValue;
  NSDecimal result;
  if (NSCalculationError error = operation(&result, &number, operand, behavior.roundingMode)) {
    NSDecimalNumber *chosen = [behavior exceptionDuringOperation:selector
                                                           error:error
                                                     leftOperand:left
                                                    rightOperand:right];
    if (chosen) return chosen;
  }
  if (short scale = behavior.scale; scale != NSDecimalNoScale)
    NSDecimalRound(&result, &result, scale, behavior.roundingMode);
  return [NSDecimalNumber decimalNumberWithDecimal:result];
}

static NSDecimalNumber *combine_decimals(NSDecimalNumber *left, SEL selector,
                                         NSDecimalNumber *right,
                                         id<NSDecimalNumberBehaviors> behavior,
                                         decltype(NSDecimalAdd) operation) {
  if (!right)
    graft::raise_invalid_argument("-[NSDecimalNumber %s]: nil operand", sel_getName(selector));
  NSDecimal operand = right.decimalValue;
  return calculate_decimal(left, selector, right, behavior, operation, &operand);
}

NSString *NSDecimalString(const NSDecimal *number, id locale) {
  return graft::autoreleased(
      graft::make_utf8_string(graft::decimal_text(*number, decimal_point_of(locale))));
}

@implementation NSNumber (NSDecimalValue)

- (NSDecimal)decimalValue {
  return decimal_from(graft::number_value(self));
}

@end

@implementation NSDecimalNumber {
  NSDecimal _decimal;
}

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal {
  return graft::autoreleased([[self alloc] initWithDecimal:decimal]);
}

+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)isNegative {
  return graft::autoreleased([[self alloc] initWithMantissa:mantissa
                                                   exponent:exponent
                                                 isNegative:isNegative]);
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string {
  return [self decimalNumberWithString:string locale:nil];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string locale:(id)locale {
  return graft::autoreleased([[self alloc] initWithString:string locale:locale]);
}

+ (NSDecimalNumber *)zero {
  return [self decimalNumberWithDecimal:{}];
}

+ (NSDecimalNumber *)one {
  return [self decimalNumberWithString:@"1"];
}

+ (NSDecimalNumber *)minimumDecimalNumber {
  return [self.zero decimalNumberBySubtracting:self.maximumDecimalNumber];
}

+ (NSDecimalNumber *)maximumDecimalNumber {
  return [self decimalNumberWithString:@"340282366920938463463374607431768211455e127"];
}

+ (NSDecimalNumber *)notANumber {
  return [self decimalNumberWithDecimal:graft::kDecimalNaN];
}

+ (id<NSDecimalNumberBehaviors>)defaultBehavior {
  return NSDecimalNumberHandler.defaultDecimalNumberHandler;
}

- (instancetype)init {
  return [self initWithDecimal:graft::kDecimalNaN];
}

- (instancetype)initWithDecimal:(NSDecimal)decimal {
  self = [super init];
  _decimal = decimal;
  return self;
}

- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)isNegative {
  std::string text =
      (isNegative ? "-" : "") + std::to_string(mantissa) + 'e' + std::to_string(exponent);
  return [self initWithDecimal:graft::parse_decimal(text)];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string locale:nil];
}

- (instancetype)initWithString:(NSString *)string locale:(id)locale {
  return
      [self initWithDecimal:graft::parse_decimal(graft::utf8_of(string), decimal_point_of(locale))];
}

- (NSNumber *)initWithGraftNumber:(graft::Number)number {
  return [self initWithDecimal:decimal_from(number)];
}

- (NSDecimal)decimalValue {
  return _decimal;
}

// Exact for an integer of 64 bits, and otherwise the nearest double.
- (graft::Number)graft_number {
  std::string text = graft::decimal_text(_decimal);
  const char *end = text.data() + text.size();
  auto reads_as = [&](auto &value) {
    auto [stop, error] = std::from_chars(text.data(), end, value);
    return stop == end && error == std::errc();
  };
  if (int64_t integer = 0; reads_as(integer)) return graft::Number::of(integer);
  if (uint64_t natural = 0; reads_as(natural)) return graft::Number::of(natural);
  double real = 0;
  reads_as(real);
  return graft::Number::of(real);
}

- (const char *)objCType {
  return "d";
}

- (void)getValue:(void *)value {
  graft::Number::of(self.doubleValue).write(value);
}

- (NSComparisonResult)compare:(NSNumber *)other {
  if (![other isKindOfClass:[NSDecimalNumber class]]) return [super compare:other];
  NSDecimal theirs = other.decimalValue;
  return NSDecimalCompare(&_decimal, &theirs);
}

- (NSString *)descriptionWithLocale:(id)locale {
  return NSDecimalString(&_decimal, locale);
}

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other {
  return [self decimalNumberByAdding:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other
                              withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return combine_decimals(self, _cmd, other, behavior, NSDecimalAdd);
}

- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other {
  return [self decimalNumberBySubtracting:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other
                                   withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return combine_decimals(self, _cmd, other, behavior, NSDecimalSubtract);
}

- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other {
  return [self decimalNumberByMultiplyingBy:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other
                                     withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return combine_decimals(self, _cmd, other, behavior, NSDecimalMultiply);
}

- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other {
  return [self decimalNumberByDividingBy:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other
                                  withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return combine_decimals(self, _cmd, other, behavior, NSDecimalDivide);
}

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power {
  return [self decimalNumberByRaisingToPower:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power
                                      withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return calculate_decimal(self, _cmd, nil, behavior, NSDecimalPower, power);
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power {
  return [self decimalNumberByMultiplyingByPowerOf10:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power
                                              withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  return calculate_decimal(self, _cmd, nil, behavior, NSDecimalMultiplyByPowerOf10, power);
}

- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:
    (id<NSDecimalNumberBehaviors>)behavior {
  if (NSDecimalIsNotANumber(&_decimal)) return self;
  if (!behavior) behavior = NSDecimalNumber.defaultBehavior;
  NSDecimal result;
  NSDecimalRound(&result, &_decimal, behavior.scale, behavior.roundingMode);
  return [NSDecimalNumber decimalNumberWithDecimal:result];
}

@end
