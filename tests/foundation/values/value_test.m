// NSValue, geometry, ranges and the other small classes and functions.
#import "tests/support/foundation_test.h"

typedef struct __attribute__((objc_boxable)) {
  int first, second;
} IntPair;

TEST(values_keep_any_c_type) {
  IntPair pair = {1, 2};
  NSValue *boxed = @(pair);
  IntPair back = {0, 0};
  [boxed getValue:&back size:sizeof back];
  CHECK(back.first == 1 && back.second == 2);
  CHECK_TEXT(boxed.objCType, @encode(IntPair));
  CHECK_OBJECTS(boxed, @(back));
  CHECK_EQUAL(boxed.hash, [@(back) hash]);
  CHECK(![boxed isEqual:[NSValue valueWithBytes:&pair objCType:"[2i]"]]);
  CHECK_OBJECTS(boxed.description, @"{length = 8, bytes = 0x0100000002000000}");
  CHECK([NSValue valueWithPointer:&pair].pointerValue == &pair);
  CHECK([NSValue valueWithNonretainedObject:boxed].nonretainedObjectValue == boxed);
}

TEST(values_refuse_a_wrong_size_or_encoding) {
  int number = 1;
  CHECK_RAISES(NSInvalidArgumentException, [[NSValue valueWithRange:NSMakeRange(1, 2)] rectValue]);
  CHECK_RAISES(NSInvalidArgumentException, [NSValue valueWithBytes:&number objCType:"{a=i"]);
}

TEST(geometry_is_boxed_described_and_read_back) {
  NSRect rect = NSMakeRect(1, -2.5, 3, 4);
  CHECK_OBJECTS(@(rect), [NSValue valueWithRect:rect]);
  CHECK_OBJECTS([@(rect) description], @"NSRect: {{1, -2.5}, {3, 4}}");
  CHECK_OBJECTS([@(NSMakeRange(1, 2)) description], @"NSRange: {1, 2}");
  CHECK(NSEqualRects(NSRectFromString(NSStringFromRect(rect)), rect));
  CHECK(NSEqualSizes(NSSizeFromString(@"{7}"), NSMakeSize(7, 0)));
  CHECK(NSEqualRanges(NSRangeFromString(@"{3, 4}"), NSMakeRange(3, 4)));
}

TEST(rectangles_and_ranges_combine) {
  CGRect square = CGRectMake(0, 0, 4, 4);
  CGRect flipped = CGRectMake(6, 6, -4, -4);
  CHECK(CGRectEqualToRect(CGRectIntersection(square, flipped), CGRectMake(2, 2, 2, 2)));
  CHECK(CGRectEqualToRect(CGRectUnion(square, flipped), CGRectMake(0, 0, 6, 6)));
  CHECK(CGRectIsNull(CGRectIntersection(square, CGRectOffset(square, 5, 0))));
  CHECK(CGRectIsNull(CGRectInset(square, 3, 0)));
  CHECK(NSEqualRects(NSUnionRect(square, flipped), square));
  CHECK(NSPointInRect(NSZeroPoint, square) && !NSPointInRect(NSMakePoint(4, 0), square));
  CHECK(
      NSEqualRanges(NSIntersectionRange(NSMakeRange(1, 4), NSMakeRange(3, 9)), NSMakeRange(3, 2)));
  CHECK(
      NSEqualRanges(NSIntersectionRange(NSMakeRange(1, 2), NSMakeRange(3, 9)), NSMakeRange(0, 0)));
  CHECK(NSEqualRanges(NSUnionRange(NSMakeRange(1, 1), NSMakeRange(5, 2)), NSMakeRange(1, 6)));
}

static int count_call(int *calls) { return ++*calls; }

TEST(min_max_and_abs_evaluate_each_argument_once) {
  int calls = 0;
  CHECK_EQUAL(MIN(count_call(&calls), MAX(5, 7)), 1);
  CHECK_EQUAL(ABS(-count_call(&calls)), 2);
  CHECK_EQUAL(calls, 2);
}

TEST(null_has_one_instance) {
  CHECK([NSNull new] == [NSNull null] && [[NSNull null] copy] == (id)kCFNull);
  CHECK_OBJECTS([NSNull null].description, @"<null>");
}

TEST(objects_and_runtime_types_have_names) {
  NSObject *object = [NSObject new];
  CHECK_OBJECTS(object.debugDescription, [NSString stringWithFormat:@"<NSObject: %p>", object]);
  CHECK_OBJECTS([NSError description], @"NSError");
  CHECK_OBJECTS(object.className, @"NSObject");
  CHECK(NSClassFromString(@"NSDate") == [NSDate class] && !NSClassFromString(@"Missing"));
  CHECK(NSSelectorFromString(NSStringFromSelector(@selector(compare:))) == @selector(compare:));
  CHECK(NSProtocolFromString(NSStringFromProtocol(@protocol(NSCopying))) == @protocol(NSCopying));
}

TEST(errors_describe_themselves_as_on_macos) {
  NSError *bare = [NSError errorWithDomain:@"Shop" code:3 userInfo:nil];
  CHECK_OBJECTS(bare.userInfo, @{});
  CHECK_OBJECTS(bare.description, @"Error Domain=Shop Code=3 \"(null)\"");
  CHECK_OBJECTS(bare.localizedDescription, @"The operation couldn’t be completed. (Shop error 3.)");
  NSError *told = [NSError errorWithDomain:@"Shop"
                                      code:3
                                  userInfo:@{NSLocalizedDescriptionKey : @"Shut"}];
  CHECK_OBJECTS(told.description,
                @"Error Domain=Shop Code=3 \"Shut\" UserInfo={NSLocalizedDescription=Shut}");
  CHECK(![told isEqual:bare]);
  CHECK_OBJECTS(bare, [NSError errorWithDomain:@"Shop" code:3 userInfo:@{}]);
  CHECK_OBJECTS(
      [NSError errorWithDomain:NSPOSIXErrorDomain code:ENOENT userInfo:nil].localizedDescription,
      @"The operation couldn’t be completed. No such file or directory");
}

TEST(uuids_are_random_and_read_back) {
  NSUUID *random = [NSUUID UUID];
  CHECK(![random isEqual:[NSUUID UUID]]);
  CHECK_EQUAL([random.UUIDString characterAtIndex:14], '4');
  CHECK_OBJECTS([[NSUUID alloc] initWithUUIDString:random.UUIDString.lowercaseString], random);
  uuid_t bytes;
  [[[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5F"] getUUIDBytes:bytes];
  CHECK(bytes[0] == 0xe6 && bytes[15] == 0x5f);
  CHECK(![[NSUUID alloc] initWithUUIDString:@"E621E1F8+C36C-495A-93FC-0C247A3E6E5F"]);
  CHECK(![[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5G"]);
}

TEST(core_foundation_types_are_foundation_objects) {
  CFStringRef made = CFStringCreateWithCString(kCFAllocatorDefault, "a string on the heap",
                                               kCFStringEncodingASCII);
  CHECK(CFEqual(made, CFSTR("a string on the heap")));
  CHECK_EQUAL(CFGetRetainCount(CFRetain(made)), 2);
  char small[4];
  CHECK(!CFStringGetCString(made, small, sizeof small, kCFStringEncodingUTF8));
  CFRelease(made);
  CHECK_OBJECTS(CFBridgingRelease(made), @"a string on the heap");
  NSDictionary *table = @{@"key" : @[ [NSNull null] ]};
  CFArrayRef array = CFDictionaryGetValue((__bridge CFDictionaryRef)table, CFSTR("key"));
  CHECK(CFGetTypeID(array) == CFArrayGetTypeID() && CFArrayGetValueAtIndex(array, 0) == kCFNull);
  CHECK_ABORTS("CFRelease.. called with NULL", CFRelease(NULL));
}

TEST(a_value_equals_a_number_of_the_same_type_and_bytes) {
  NSValue *value = [NSValue valueWithBytes:&(int){42} objCType:@encode(int)];
  CHECK_OBJECTS(value, @42);
  CHECK(![value isEqual:@43] && ![value isEqualToValue:@42.0]);
  CHECK_OBJECTS([NSValue valueWithBytes:&(BOOL){TRUE} objCType:@encode(BOOL)], @YES);
}
