// NSNumber, and its CoreFoundation faces.
#import "tests/support/foundation_test.h"

@interface Dozen : NSNumber
@end

@implementation Dozen
- (const char *)objCType {
  return @encode(unsigned short);
}
- (void)getValue:(void *)value {
  *(unsigned short *)value = 12;
}
@end

TEST(unsigned_numbers_take_the_next_wider_signed_type) {
  CHECK_TEXT([@'a' objCType], "c");
  CHECK_TEXT([@((unsigned char)200) objCType], "s");
  CHECK_TEXT([@((unsigned short)1) objCType], "i");
  CHECK_TEXT([@1U objCType], "q");
  CHECK_TEXT([@1UL objCType], "q");
  CHECK_TEXT([@ULLONG_MAX objCType], "Q");
  CHECK_TEXT([@1.5f objCType], "f");
  CHECK_TEXT([@1.0 objCType], "d");
  CHECK_TEXT([@YES objCType], "c");
}

TEST(booleans_are_singletons_that_equal_zero_and_one) {
  CHECK([[NSNumber alloc] initWithBool:YES] == (id)kCFBooleanTrue);
  CHECK([NSNumber numberWithBool:NO] == (id)kCFBooleanFalse);
  CHECK_OBJECTS(@YES, @1);
  CHECK_EQUAL([@YES hash], [@1.0 hash]);
  CHECK([@YES class] != [@1 class]);
  CHECK([@1 class] == [@1e300 class]);
  CHECK([@256 boolValue] && [@0.5 boolValue] && ![@0.0 boolValue]);
}

TEST(numbers_compare_exactly_across_types) {
  CHECK_EQUAL([@((1LL << 53) + 1) compare:@0x1p53], NSOrderedDescending);
  CHECK_EQUAL([@ULLONG_MAX compare:@-1], NSOrderedDescending);
  CHECK_EQUAL([@ULLONG_MAX compare:@0x1p64], NSOrderedAscending);
  CHECK_OBJECTS(@(1ULL << 63), @0x1p63);
  CHECK_OBJECTS(@0.0, @-0.0);
  CHECK_OBJECTS(@(NAN), @((double)NAN));
  CHECK(![@0.1f isEqual:@0.1]);
  CHECK(![@1 isEqual:@"1"] && ![@1 isEqual:nil]);
  NSNumber *missing = nil;
  CHECK_RAISES(NSInvalidArgumentException, [@1 compare:missing]);
}

TEST(numbers_convert_as_c_does_and_saturate_where_it_is_undefined) {
  CHECK_EQUAL([@-2.9 intValue], -2);
  CHECK_EQUAL([@257 charValue], 1);
  CHECK_EQUAL([@-1 unsignedIntValue], UINT_MAX);
  CHECK_EQUAL([@1e300 longLongValue], LLONG_MAX);
  CHECK_EQUAL([@(NAN) integerValue], 0);
  CHECK([@1e19 unsignedLongLongValue] == 10000000000000000000ULL);
}

TEST(numbers_describe_themselves) {
  CHECK_OBJECTS([@LLONG_MIN description], @"-9223372036854775808");
  CHECK_OBJECTS([@ULLONG_MAX stringValue], @"18446744073709551615");
  CHECK_OBJECTS([@0.1 description], @"0.1");
  CHECK_OBJECTS([@0.1f description], @"0.1");
  CHECK_OBJECTS([@2.0 description], @"2");
  CHECK_OBJECTS([@1e100 description], @"1e+100");
  CHECK_OBJECTS([@(-INFINITY) description], @"-inf");
  CHECK_OBJECTS([@YES description], @"1");
}

TEST(a_number_subclass_needs_only_the_primitives) {
  NSNumber *dozen = [Dozen new];
  CHECK(dozen.doubleValue == 12);
  CHECK_OBJECTS(@12, dozen);
  CHECK_EQUAL(dozen.hash, [@12 hash]);
  CHECK_OBJECTS(dozen.description, @"12");
}

TEST(core_foundation_reads_and_makes_numbers) {
  int whole = 0;
  CHECK(CFNumberGetValue((__bridge CFNumberRef) @7.0, kCFNumberIntType, &whole) && whole == 7);
  CHECK(!CFNumberGetValue((__bridge CFNumberRef) @8.5, kCFNumberIntType, &whole) && whole == 8);
  double real = 1e300;
  CHECK_OBJECTS(CFBridgingRelease(CFNumberCreate(NULL, kCFNumberDoubleType, &real)), @1e300);
  CHECK_EQUAL(CFNumberGetType((__bridge CFNumberRef) @1.5f), kCFNumberFloat32Type);
  CHECK_EQUAL(CFGetTypeID((__bridge CFTypeRef) @YES), CFBooleanGetTypeID());
  CHECK_EQUAL(CFGetTypeID((__bridge CFTypeRef) @1), CFNumberGetTypeID());
}
