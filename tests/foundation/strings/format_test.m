// Format strings and NSLog.
#include "string_checks.h"

#pragma clang diagnostic ignored "-Wformat"

#define CHECK_FORMAT(expected, ...) \
  CHECK_OBJECTS(([NSString stringWithFormat:__VA_ARGS__]), expected)

TEST(objects_are_described) {
  CHECK_FORMAT(@"é 1 (null) NSObject", @"%@ %@ %@ %@", @"é", @1, nil, NSObject.class);
  CHECK_FORMAT(@"→a←", @"→%10@←", @"a");
}

TEST(integers_take_every_length) {
  CHECK_FORMAT(@"-1 255 65535 ffffffff", @"%hhd %hhu %hu %x", 255, -1, -1, -1);
  CHECK_FORMAT(@"-9223372036854775808 18446744073709551615", @"%ld %llu", LONG_MIN, ULLONG_MAX);
  CHECK_FORMAT(@"1 2 3 4 5 6 7", @"%zu %td %jd %qd %D %U %O", 1UL, 2L, 3L, 4LL, 5, 6, 7);
  CHECK_FORMAT(@"0x0 0xabc", @"%p %p", NULL, (void *)0xabc);
}

TEST(reals_match_macos) {
  CHECK_FORMAT(@"1.500000 2.50 1e+10 0x1p+0", @"%f %.2Lf %g %a", 1.5, 2.5L, 1e10, 1.0);
  CHECK_FORMAT(@"nan|  inf|-INF", @"%f|%05f|%F", -NAN, INFINITY, -INFINITY);
  CHECK_EQUAL(([NSString stringWithFormat:@"%f", 1e300].length), 308);
}

TEST(characters_and_c_strings) {
  const char unterminated[] = {'a', 'b'};
  CHECK_FORMAT(@"a☃ é☃", @"%c%C %S", 'a', 0x2603, u"é☃");
  CHECK_FORMAT(@"   é|ab  |(null)", @"%4s|%-4.2s|%s", "é", unterminated, NULL);
  CHECK_FORMAT(@"ÿ", @"%s", "\xff");
}

TEST(arguments_can_be_named_by_position) {
  CHECK_FORMAT(@"b 1.5 7 b", @"%3$@ %2$.1f %1$d %3$@", 7, 1.5, @"b");
  CHECK_FORMAT(@"  3.14", @"%3$*1$.*2$f", 6, 2, 3.14159);
  CHECK_FORMAT(@"second", @"%2$@", @"first", @"second");
  CHECK_FORMAT(@"$5 and $6.0", @"$%d and $%.1f", 5, 6.0);
}

TEST(stars_take_their_amounts_from_arguments) {
  CHECK_FORMAT(@"  1|2  |1.500000", @"%*d|%*d|%.*f", 3, 1, -3, 2, -1, 1.5);
}

TEST(stray_percent_signs_are_harmless) {
  int untouched = 7;
  CHECK_FORMAT(@"100% y 1 ", @"100%% %y %n%d %", &untouched, 1);
  CHECK_EQUAL(untouched, 7);
}

TEST(a_format_past_the_limits_is_refused) {
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithFormat:@"%99999999999d", 1]);
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithFormat:@"%*d", INT_MIN, 1]);
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithFormat:@"%1025$d", 1]);
}

TEST(a_locale_supplies_separators) {
  NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
  CHECK_OBJECTS(([[NSString alloc] initWithFormat:@"%d %.2f" locale:german, -1234567, 1234.5]),
                @"-1.234.567 1.234,50");
  CHECK_OBJECTS(german.languageCode, @"de");
  CHECK_OBJECTS([german objectForKey:NSLocaleCountryCode], @"DE");
}

TEST(the_current_locale_comes_from_the_environment) {
  setenv("LC_ALL", "sv_SE.UTF-8", 1);
  CHECK_OBJECTS(NSLocale.currentLocale.localeIdentifier, @"sv_SE");
  CHECK_EQUAL([@"ä" localizedCompare:@"z"], NSOrderedDescending);
}

TEST(nslog_writes_one_stamped_line) {
  CHECK_LOGS("^[0-9-]{10} [0-9:]{8}\\.[0-9]{3} [^ ]+\\[[0-9]+:[0-9]+\\] café 3\n$",
             NSLog(@"%@ %d\n", @"café", 3));
}
