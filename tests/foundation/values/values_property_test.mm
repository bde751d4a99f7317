// Laws that numbers, dates, data and JSON obey for any input.
#include <rapidcheck.h>

#include <algorithm>
#include <bit>
#include <numeric>

#import "tests/support/foundation_test.h"

// Half are any 64 bits, and half are around the edges of what a tagged pointer holds.
static double any_double() {
  auto bits = *rc::gen::resize(100, rc::gen::arbitrary<uint64_t>());
  if (*rc::gen::arbitrary<bool>()) return std::bit_cast<double>(bits);
  return ldexp(static_cast<int64_t>(bits) >> *rc::gen::inRange(0, 64),
               *rc::gen::resize(100, rc::gen::inRange(-120, 40)));
}

static int64_t any_integer() {
  return *rc::gen::resize(100, rc::gen::arbitrary<int64_t>()) >> *rc::gen::inRange(0, 64);
}

static size_t any_up_to(size_t limit) {
  return *rc::gen::resize(100, rc::gen::inRange<size_t>(0, limit));
}

static NSData *data_from(const std::string &bytes) {
  return [NSData dataWithBytes:bytes.data() length:bytes.size()];
}

// From text of a random length, since short and long text are read in different ways.
static NSDecimalNumber *decimal_of(__int128 mantissa, int exponent) {
  std::string digits;
  for (__int128 rest = mantissa; rest != 0; rest /= 10)
    digits += static_cast<char>('0' + abs(static_cast<int>(rest % 10)));
  digits.append(*rc::gen::element(1, 20), '0').append(mantissa < 0 ? "-" : "");
  std::reverse(digits.begin(), digits.end());
  return [NSDecimalNumber
      decimalNumberWithString:@((digits + 'e' + std::to_string(exponent)).c_str())];
}

TEST(numbers_and_dates_keep_every_bit) {
  CHECK(rc::check([] {
    double real = any_double();
    int64_t integer = any_integer();
    auto bits = std::bit_cast<uint64_t>(real);
    RC_ASSERT(std::bit_cast<uint64_t>([@(real) doubleValue]) == bits);
    NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:real];
    RC_ASSERT(std::bit_cast<uint64_t>(date.timeIntervalSinceReferenceDate) == bits);
    RC_ASSERT([@(integer) longLongValue] == integer);
  }));
}

TEST(an_integer_equals_its_double_only_if_nothing_was_rounded) {
  CHECK(rc::check([] {
    int64_t integer = any_integer();
    auto real = static_cast<double>(integer);
    __int128 difference = integer - static_cast<__int128>(real);
    RC_ASSERT(long([@(integer) compare:@(real)]) == (difference > 0) - (difference < 0));
    RC_ASSERT(difference != 0 || [@(integer) hash] == [@(real) hash]);
  }));
}

TEST(mutable_data_is_edited_like_a_string) {
  CHECK(rc::check([](const std::vector<std::string> &insertions) {
    NSMutableData *data = [NSMutableData data];
    std::string model;
    for (const std::string &bytes : insertions) {
      size_t start = *rc::gen::inRange<size_t>(0, model.size() + 1);
      size_t length = *rc::gen::inRange<size_t>(0, model.size() - start + 1);
      [data replaceBytesInRange:NSMakeRange(start, length)
                      withBytes:bytes.data()
                         length:bytes.size()];
      model.replace(start, length, bytes);
    }
    RC_ASSERT([data isEqual:data_from(model)]);
    NSString *text = [data base64EncodedStringWithOptions:0];
    RC_ASSERT([data isEqual:[[NSData alloc] initWithBase64EncodedString:text options:0]]);
  }));
}

TEST(long_data_edited_near_its_ends_matches_the_model) {
  CHECK(rc::check([] {
    std::string model;
    NSMutableData *data = [NSMutableData data];
    for (int edit = 0; edit < 30; edit++) {
      std::string bytes(*rc::gen::element(0, 0, 3, 40, 3000), 0);
      std::iota(bytes.begin(), bytes.end(), edit);
      size_t start = std::min<size_t>(*rc::gen::element(0, 1, 50), model.size());
      size_t length = std::min<size_t>(*rc::gen::element(0, 5, 2500), model.size() - start);
      if (*rc::gen::element(false, false, true)) start = model.size() - start - length;
      [data replaceBytesInRange:NSMakeRange(start, length)
                      withBytes:bytes.data()
                         length:bytes.size()];
      model.replace(start, length, bytes);
      if (edit % 7 == 0) model.resize(data.length += 100);
      RC_ASSERT([data isEqual:data_from(model)]);
    }
  }));
}

// Asking for a week makes ICU work out every field.
TEST(a_date_has_the_same_fields_with_or_without_its_week) {
  NSArray<NSString *> *zones = [NSTimeZone.knownTimeZoneNames arrayByAddingObject:@"GMT-0330"];
  CHECK(rc::check([=] {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:*rc::gen::arbitrary<bool>()
                                                                  ? NSCalendarIdentifierGregorian
                                                                  : NSCalendarIdentifierISO8601];
    NSTimeZone *zone = [NSTimeZone timeZoneWithName:zones[any_up_to(zones.count)]];
    calendar.timeZone = zone;
    for (double years : {-450.0, -120.0, -30.0, 0.0, 30.0, 350.0}) {
      NSDate *date =
          [NSDate dateWithTimeIntervalSinceReferenceDate:years * 365 * 86400 +
                                                         any_up_to(100L * 365 * 86400) /
                                                             *rc::gen::element(1.0, 7.0)];
      NSDate *transition = [zone nextDaylightSavingTimeTransitionAfterDate:date] ?: date;
      for (NSDate *each in @[ transition, [transition dateByAddingTimeInterval:-0.25], date ]) {
        NSCalendarUnit weeks =
            NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth | NSCalendarUnitYearForWeekOfYear;
        NSDateComponents *expected = [calendar components:NSUIntegerMax fromDate:each];
        expected.weekOfYear = expected.weekOfMonth = expected.yearForWeekOfYear =
            NSDateComponentUndefined;
        RC_ASSERT([[calendar components:~weeks fromDate:each] isEqual:expected]);
        long wall =
            lround(floor(each.timeIntervalSinceReferenceDate)) + [zone secondsFromGMTForDate:each];
        RC_ASSERT((wall - expected.hour * 3600 - expected.minute * 60 - expected.second) % 86400 ==
                  0);
      }
    }
  }));
}

TEST(base64_is_read_through_line_ends_and_other_noise) {
  CHECK(rc::check([](const std::string &bytes) {
    NSData *data = data_from(bytes + bytes);
    NSMutableString *text = [[data
        base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength] mutableCopy];
    [text insertString:@"é" atIndex:any_up_to(text.length + 1)];
    RC_ASSERT(![[NSData alloc] initWithBase64EncodedString:text options:0]);
    RC_ASSERT([data
        isEqual:[[NSData alloc]
                    initWithBase64EncodedString:text
                                        options:NSDataBase64DecodingIgnoreUnknownCharacters]]);
  }));
}

TEST(decimal_arithmetic_is_exact_on_both_sides_of_64_bits) {
  CHECK(rc::check([] {
    int64_t left = any_integer();
    int64_t right = any_integer();
    int left_exponent = *rc::gen::element(-50, -3, 0, 40);
    int gap = *rc::gen::element(0, 1, 9, 18);
    __int128 scaled = right;
    for (int i = 0; i < gap; i++) scaled *= 10;
    NSDecimalNumber *a = decimal_of(left, left_exponent);
    NSDecimalNumber *b = decimal_of(right, left_exponent + gap);
    auto is = [](NSDecimalNumber *result, __int128 mantissa, int exponent) {
      return [result.stringValue isEqual:decimal_of(mantissa, exponent).stringValue];
    };
    RC_ASSERT(is([a decimalNumberByAdding:b], left + scaled, left_exponent));
    RC_ASSERT(is([b decimalNumberBySubtracting:a], scaled - left, left_exponent));
    RC_ASSERT(is([a decimalNumberByMultiplyingBy:b], static_cast<__int128>(left) * right,
                 2 * left_exponent + gap));
  }));
}

TEST(json_reads_back_what_it_writes) {
  CHECK(rc::check([](const std::string &bytes, bool is_pretty) {
    double real = any_double();
    RC_PRE(std::isfinite(real));
    NSString *text = [[NSString alloc] initWithData:data_from(bytes)
                                           encoding:NSISOLatin1StringEncoding];
    NSDictionary *object = @{text : @[ @(any_integer()), @(real), text ]};
    NSData *json =
        [NSJSONSerialization dataWithJSONObject:object
                                        options:is_pretty ? NSJSONWritingPrettyPrinted : 0
                                          error:nullptr];
    NSDictionary *back = [NSJSONSerialization JSONObjectWithData:json options:0 error:nullptr];
    RC_ASSERT([back isEqual:object]);
  }));
}
