// NSDecimalNumber.
#import "tests/support/foundation_test.h"

static NSDecimalNumber *decimal(NSString *text) {
  return [NSDecimalNumber decimalNumberWithString:text];
}

static NSDecimalNumberHandler *lenient_handler(NSRoundingMode mode, short scale) {
  return [NSDecimalNumberHandler decimalNumberHandlerWithRoundingMode:mode
                                                                scale:scale
                                                     raiseOnExactness:NO
                                                      raiseOnOverflow:NO
                                                     raiseOnUnderflow:NO
                                                  raiseOnDivideByZero:NO];
}

static NSString *rounded(NSString *text, NSRoundingMode mode) {
  return [decimal(text) decimalNumberByRoundingAccordingToBehavior:lenient_handler(mode, 1)]
      .stringValue;
}

TEST(decimals_are_read_and_written) {
  CHECK_OBJECTS(decimal(@" -001.2500e-2 kg").description, @"-0.0125");
  CHECK_OBJECTS(decimal(@"12e3").description, @"12000");
  CHECK_OBJECTS(decimal(@"-0").description, @"0");
  for (NSString *bad in @[ @"", @"x", @"1e200", @"1e-200", @"1e99999999999999999999" ]) {
    CHECK_OBJECTS(decimal(bad), NSDecimalNumber.notANumber);
  }
  NSDictionary *comma = @{NSLocaleDecimalSeparator : @","};
  CHECK_OBJECTS([[NSDecimalNumber decimalNumberWithString:@"1,5"
                                                   locale:comma] descriptionWithLocale:comma],
                @"1,5");
  CHECK_OBJECTS([NSDecimalNumber decimalNumberWithMantissa:125 exponent:-2 isNegative:YES], @-1.25);
  CHECK_OBJECTS([NSDecimalNumber numberWithDouble:0.1], decimal(@"0.1"));
}

TEST(decimal_arithmetic_is_exact_to_38_digits) {
  CHECK_OBJECTS([decimal(@"0.1") decimalNumberByAdding:decimal(@"0.2")], decimal(@"0.3"));
  CHECK_OBJECTS([decimal(@"1e20") decimalNumberBySubtracting:decimal(@"1e-10")].stringValue,
                @"99999999999999999999.9999999999");
  CHECK_OBJECTS([decimal(@"1.5") decimalNumberByMultiplyingBy:decimal(@"-1.5")], decimal(@"-2.25"));
  CHECK_OBJECTS([decimal(@"1") decimalNumberByDividingBy:decimal(@"3")].stringValue,
                @"0.33333333333333333333333333333333333333");
  CHECK_OBJECTS([decimal(@"2") decimalNumberByRaisingToPower:100].stringValue,
                @"1267650600228229401496703205376");
}

TEST(decimals_round_in_four_ways) {
  CHECK_OBJECTS(rounded(@"-1.25", NSRoundPlain), @"-1.3");
  CHECK_OBJECTS(rounded(@"-1.21", NSRoundDown), @"-1.3");
  CHECK_OBJECTS(rounded(@"-1.29", NSRoundUp), @"-1.2");
  CHECK_OBJECTS(rounded(@"1.25", NSRoundBankers), @"1.2");
  CHECK_OBJECTS(rounded(@"1.35", NSRoundBankers), @"1.4");
}

TEST(decimal_errors_raise_unless_the_behavior_allows_them) {
  NSDecimalNumber *most = NSDecimalNumber.maximumDecimalNumber;
  CHECK_RAISES(NSDecimalNumberOverflowException, [most decimalNumberByAdding:most]);
  CHECK_RAISES(NSDecimalNumberUnderflowException,
               [decimal(@"1e-100") decimalNumberByRaisingToPower:2]);
  CHECK_RAISES(NSDecimalNumberDivideByZeroException,
               [most decimalNumberByDividingBy:NSDecimalNumber.zero]);
  CHECK_OBJECTS([most decimalNumberByDividingBy:NSDecimalNumber.zero
                                   withBehavior:lenient_handler(NSRoundPlain, 2)],
                NSDecimalNumber.notANumber);
}

TEST(decimals_mix_with_other_numbers) {
  CHECK_OBJECTS(@ULLONG_MAX, decimal(@"18446744073709551615"));
  CHECK_EQUAL(decimal(@"2.5").hash, [@2.5f hash]);
  CHECK_EQUAL(decimal(@"-7.9").intValue, -7);
  CHECK_EQUAL([decimal(@"1.00000000000000000000001") compare:NSDecimalNumber.one],
              NSOrderedDescending);
}
