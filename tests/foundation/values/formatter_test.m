// Number formatters and value transformers.
#include "tests/support/foundation_test.h"

static NSNumberFormatter *number_formatter(NSString *locale, NSNumberFormatterStyle style) {
  NSNumberFormatter *formatter = [NSNumberFormatter new];
  formatter.locale = [NSLocale localeWithLocaleIdentifier:locale];
  formatter.numberStyle = style;
  return formatter;
}

TEST(numbers_are_written_in_each_style) {
  NSArray *expected = @[ @"21", @"21", @"$21.00", @"2,100%", @"2.1E1", @"twenty-one", @"21st" ];
  for (NSUInteger style = 0; style < expected.count; ++style)
    CHECK_OBJECTS([number_formatter(@"en_US", style) stringFromNumber:@21], expected[style]);
  NSNumberFormatter *german = number_formatter(@"de_DE", NSNumberFormatterDecimalStyle);
  CHECK_OBJECTS([german stringFromNumber:@1234.5], @"1.234,5");
  CHECK_OBJECTS([german stringFromNumber:@UINT64_MAX], @"18.446.744.073.709.551.615");
}

TEST(settings_override_the_style_and_are_copied) {
  NSNumberFormatter *formatter = number_formatter(@"en_US", NSNumberFormatterDecimalStyle);
  CHECK_EQUAL(formatter.maximumFractionDigits, 3);
  formatter.maximumFractionDigits = 1;
  formatter.roundingMode = NSNumberFormatterRoundUp;
  formatter.groupingSeparator = @"'";
  CHECK_OBJECTS([[formatter copy] stringFromNumber:@1234.51], @"1'234.6");
  formatter = number_formatter(@"en_US", NSNumberFormatterNoStyle);
  formatter.positiveFormat = @"000.00";
  CHECK_OBJECTS([formatter stringFromNumber:@7], @"007.00");
}

TEST(only_a_whole_number_is_parsed) {
  NSNumberFormatter *formatter = number_formatter(@"en_US", NSNumberFormatterDecimalStyle);
  CHECK_OBJECTS([formatter numberFromString:@"-1,234.5"], @-1234.5);
  CHECK_OBJECTS([formatter numberFromString:@"9007199254740993"], @9007199254740993);
  CHECK_OBJECTS([formatter numberFromString:@"9007199254740993000"], @9007199254740993000);
  CHECK_TEXT([formatter numberFromString:@"100"].objCType, "q");
  CHECK(![formatter numberFromString:@"12 apples"] && ![formatter numberFromString:@""]);
  NSString *problem = nil;
  CHECK(![formatter getObjectValue:NULL forString:@"x" errorDescription:&problem] && problem);
  formatter.generatesDecimalNumbers = YES;
  CHECK_OBJECTS([formatter numberFromString:@"0.1"],
                [NSDecimalNumber decimalNumberWithString:@"0.1"]);
}

TEST(parsing_keeps_signs_and_digits_or_gives_nil) {
  NSNumberFormatter *formatter = number_formatter(@"en_US", NSNumberFormatterDecimalStyle);
  CHECK([formatter numberFromString:@"-∞"].doubleValue == -INFINITY);
  CHECK(signbit([formatter numberFromString:@"-0"].doubleValue));
  CHECK([formatter numberFromString:@"18446744073709551614"].unsignedLongValue == UINT64_MAX - 1);
  NSString *zeros = [@"" stringByPaddingToLength:10000 withString:@"0" startingAtIndex:0];
  CHECK_OBJECTS([formatter numberFromString:zeros], @0);
  CHECK(![formatter numberFromString:[zeros stringByAppendingString:@"0"]]);
  formatter.generatesDecimalNumbers = YES;
  CHECK(![formatter numberFromString:@"1E400"] && ![formatter numberFromString:@"∞"]);
}

TEST(the_later_of_a_minimum_and_its_maximum_wins) {
  NSNumberFormatter *formatter = number_formatter(@"en_US", NSNumberFormatterDecimalStyle);
  formatter.minimumFractionDigits = 2;
  formatter.maximumFractionDigits = 1;
  CHECK_OBJECTS([formatter stringFromNumber:@1.256], @"1.3");
  formatter.minimumFractionDigits = NSUIntegerMax;
  CHECK_EQUAL([formatter stringFromNumber:@1].length, 2 + 999);
  formatter.positiveFormat = @"0.0.0'";
  CHECK_RAISES(NSInvalidArgumentException, [formatter stringFromNumber:@1]);
}

TEST(a_date_formatter_is_a_formatter) {
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.dateFormat = @"yyyy";
  id date = nil;
  CHECK([formatter getObjectValue:&date forString:@"1999" errorDescription:NULL]);
  CHECK_OBJECTS([formatter stringForObjectValue:date], @"1999");
  CHECK(![formatter stringForObjectValue:@1999]);
}

@interface Shouter : NSValueTransformer
@end

@implementation Shouter
+ (BOOL)allowsReverseTransformation {
  return NO;
}
- (id)transformedValue:(id)value {
  return [value uppercaseString];
}
@end

TEST(transformers_are_found_by_name_or_by_class) {
  NSValueTransformer *shouter = [NSValueTransformer valueTransformerForName:@"Shouter"];
  CHECK_OBJECTS([shouter transformedValue:@"hey"], @"HEY");
  CHECK_RAISES(NSInternalInconsistencyException, [shouter reverseTransformedValue:@"HEY"]);
  CHECK(![NSValueTransformer valueTransformerForName:@"loud"]);
  [NSValueTransformer setValueTransformer:shouter forName:@"loud"];
  CHECK([NSValueTransformer valueTransformerForName:@"loud"] == shouter);
  CHECK_OBJECTS([[NSValueTransformer valueTransformerForName:NSNegateBooleanTransformerName]
                    reverseTransformedValue:@YES],
                @NO);
  NSValueTransformer *is_nil = [NSValueTransformer valueTransformerForName:NSIsNilTransformerName];
  CHECK([[is_nil transformedValue:nil] boolValue] && ![is_nil.class allowsReverseTransformation]);
}
