// Laws that numbers, dates, data and JSON obey for any input.
#include <rapidcheck.h>

#include <bit>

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

static NSData *data_from(const std::string &bytes) {
  return [NSData dataWithBytes:bytes.data() length:bytes.size()];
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
