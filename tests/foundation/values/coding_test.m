// Keyed archives.
#include <pthread.h>

#include "tests/support/foundation_test.h"

@interface Link : NSObject <NSSecureCoding>
@property NSString *name;
@property int weight;
@property Link *next;
@property(weak) Link *owner;
@end

@implementation Link
+ (BOOL)supportsSecureCoding {
  return YES;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"$class"];
  [coder encodeInt:self.weight forKey:@"weight"];
  [coder encodeObject:self.next forKey:@"next"];
  [coder encodeConditionalObject:self.owner forKey:@"owner"];
}
- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [super init];
  self.name = [coder decodeObjectOfClass:NSString.class forKey:@"$class"];
  self.weight = [coder decodeIntForKey:@"weight"];
  self.next = [coder decodeObjectOfClass:Link.class forKey:@"next"];
  self.owner = [coder decodeObjectOfClass:Link.class forKey:@"owner"];
  return self;
}
@end

static NSData *archived(id object) { return [NSKeyedArchiver archivedDataWithRootObject:object]; }
static id round_trip(id object) {
  return [NSKeyedUnarchiver unarchiveObjectWithData:archived(object)];
}

// Why an archive of collections does not open, or nil if it does.
static NSString *problem_with(NSData *data) {
  NSSet *classes = [NSSet setWithObjects:NSArray.class, NSDictionary.class, NSSet.class, nil];
  NSError *error = nil;
  [NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:data error:&error];
  return error.userInfo[NSDebugDescriptionErrorKey];
}

static NSArray *sample_values(void) {
  return @[
    @"",
    @"$null",
    @"naïve 🙂, and longer than fifteen",
    @YES,
    @-1,
    @300,
    @UINT64_MAX,
    @0.1f,
    @1e300,
    NSNull.null,
    [NSData data],
    [NSMutableData dataWithLength:300],
    [NSDate distantPast],
    [[NSUUID alloc] initWithUUIDString:@"0A1B2C3D-4E5F-4061-8273-8495A6B7C8D9"],
    [NSURL URLWithString:@"b" relativeToURL:[NSURL URLWithString:@"file:///a/"]],
    [NSDecimalNumber decimalNumberWithString:@"1.00000000000000000001"],
    @(NSMakeRange(1, 2)),
    @(NSMakeRect(0.5, 2, 3, 4)),
    [NSError errorWithDomain:@"d" code:-2 userInfo:@{@"k" : @"v"}],
    @{@1 : @[]},
    [NSSet setWithObject:@"s"],
    [NSOrderedSet orderedSetWithObjects:@2, @1, nil],
    [@"m" mutableCopy],
    [@[ @1 ] mutableCopy]
  ];
}

static NSArray *public_classes_of(NSArray *objects) {
  NSMutableArray *classes = [NSMutableArray arrayWithObject:objects.classForCoder];
  for (NSObject *object in objects) [classes addObject:object.classForCoder];
  return classes;
}

TEST(foundations_classes_survive_an_archive) {
  NSArray *values = sample_values();
  NSArray *copies = round_trip(values);
  CHECK_OBJECTS(copies, values);
  CHECK_OBJECTS(public_classes_of(copies), public_classes_of(values));
  CHECK(copies[3] == (id)kCFBooleanTrue);
}

// Users keep archives, so this one must open in every later release. Never regenerate it.
TEST(an_archive_from_the_first_release_opens) {
  NSString *stored =
      @"YnBsaXN0MDDUAQIDBAUGBwpYJHZlcnNpb25ZJGFyY2hpdmVyVCR0b3BYJG9iamVjdHMSAAGGoF8QD05TS2V5ZWRB"
      @"cmNoaXZlctEICVRyb290gAGvEDcLDCkqLTM0NTY3ODk6PD9AREhMT1NWXGBhZGVobXV2d3l+f4eIj5CRlJednqGk"
      @"qKmssrO2ubzAVSRudWxs0g0ODyhaTlMub2JqZWN0c1YkY2xhc3OvEBgQERITFBUWFxgZGhscHR4fICEiIyQlJieA"
      @"AoADgAWABoAHgAiACYAKgAuADIAOgA+AEYATgBWAGoAcgCCAIoApgC2AMIAzgDWALFDSKw4LLFlOUy5zdHJpbmeA"
      @"BNIuLzAxWiRjbGFzc25hbWVYJGNsYXNzZXNYTlNTdHJpbmeiMDJYTlNPYmplY3RvECEAbgBhAO8AdgBlACDYPd5C"
      @"ACwAIABhAG4AZAAgAGwAbwBuAGcAZQByACAAdABoAGEAbgAgAGYAaQBmAHQAZQBlAG4JE///////////EQEsFAAA"
      @"AAAAAAAA//////////8iPczMzSN+N+Q8iAB1nNEOO4AN0i4vPT5WTlNOdWxsoj0yQNJBDkJDV05TLmRhdGFPEQEs"
      @"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
      @"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
      @"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
      @"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
      @"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgBDSLi9FRl1OU011dGFibGVEYXRho0VHMlZOU0Rh"
      @"dGHSSQ5KS1dOUy50aW1lI8ItY8jFAAAAgBLSLi9NTlZOU0RhdGWiTTLSUA5RUlxOUy51dWlkYnl0ZXNPEBAKGyw9"
      @"Tl9AYYJzhJWmt8jZgBTSLi9UVVZOU1VVSUSiVDLTV1gOWVpbV05TLmJhc2VbTlMucmVsYXRpdmWAFoAZgBjTV1gO"
      @"XV5fgACAF4AYWmZpbGU6Ly8vYS/SLi9iY1VOU1VSTKJiMlFi0isOZmdfEBYxLjAwMDAwMDAwMDAwMDAwMDAwMDAx"
      @"gBvSLi9pal8QD05TRGVjaW1hbE51bWJlcqRpa2wyWE5TTnVtYmVyV05TVmFsdWXUbm9wDnFyc3RaTlMuc3BlY2lh"
      @"bF8QFE5TLnJhbmdldmFsLmxvY2F0aW9uXxASTlMucmFuZ2V2YWwubGVuZ3RoEASAHYAegB8QARAC0i4vbHiibDLT"
      @"bnoOe3x9Wk5TLnJlY3R2YWwQA4AhgB9fEBJ7ezAuNSwgMn0sIHszLCA0fX3UgIGCDoOEhYZYTlNEb21haW5WTlND"
      @"b2RlWk5TVXNlckluZm+AIxP//////////oAkgChRZNOJDQ6KjI5XTlMua2V5c6GLgCWhjYAmgCdRa1F20i4vkpNc"
      @"TlNEaWN0aW9uYXJ5opIy0i4vlZZXTlNFcnJvcqKVMtOJDQ6YmpyhmYAqoZuAK4AnEAHSDQ6foKCALNIuL6KjV05T"
      @"QXJyYXmiojLSDQ6lp6GmgC6AL1Fz0i4vqqtVTlNTZXSiqjLTra4Or7CxW05TLm9iamVjdC4wW05TLm9iamVjdC4x"
      @"gDGAKoAyEALSLi+0tVxOU09yZGVyZWRTZXSitDLSKw63uFFtgDTSLi+6u18QD05TTXV0YWJsZVN0cmluZ6O6MDLS"
      @"DQ69v6G+gCqANtIuL8HCXk5TTXV0YWJsZUFycmF5o8GiMgAIABEAGgAkACkAMgA3AEkATABRAFMAjQCTAJgAowCq"
      @"AMUAxwDJAMsAzQDPANEA0wDVANcA2QDbAN0A3wDhAOMA5QDnAOkA6wDtAO8A8QDzAPUA9wD4AP0BBwEJAQ4BGQEi"
      @"ASsBLgE3AXwBfQGGAYkBmgGfAagBqwGtAbIBuQG8Ab0BwgHKAvoC/AMBAw8DEwMaAx8DJwMwAzIDNwM+A0EDRgNT"
      @"A2YDaANtA3QDdwN+A4YDkgOUA5YDmAOfA6EDowOlA7ADtQO7A74DwAPFA94D4APlA/cD/AQFBA0EFgQhBDgETQRP"
      @"BFEEUwRVBFcEWQReBGEEaARzBHUEdwR5BI4ElwSgBKcEsgS0BL0EvwTBBMMEygTSBNQE1gTYBNoE3ATeBOAE5QTy"
      @"BPUE+gUCBQUFDAUOBRAFEgUUBRYFGAUdBR4FIAUlBS0FMAU1BTcFOQU7BT0FQgVIBUsFUgVeBWoFbAVuBXAFcgV3"
      @"BYQFhwWMBY4FkAWVBacFqwWwBbIFtAW2BbsFygAAAAAAAAIBAAAAAAAAAMMAAAAAAAAAAAAAAAAAAAXO";
  NSData *data = [[NSData alloc] initWithBase64EncodedString:stored options:0];
  CHECK_OBJECTS([NSKeyedUnarchiver unarchiveObjectWithData:data], sample_values());
}

TEST(an_archive_keeps_identity_and_drops_what_is_only_conditional) {
  Link *first = [Link new], *second = [Link new];
  first.name = @"first";
  first.weight = -7;
  first.next = second;
  second.owner = first;
  NSArray<Link *> *copies = round_trip(@[ second, first ]);
  CHECK(copies[1].next == copies[0] && copies[0].owner == copies[1]);
  CHECK([copies[1].name isEqual:@"first"] && copies[1].weight == -7);
  CHECK([(Link *)round_trip(second) owner] == nil);
}

TEST(secure_decoding_makes_only_the_classes_named) {
  NSData *data = archived(@[ [Link new], @"text" ]);
  NSError *error = nil;
  CHECK(![NSKeyedUnarchiver unarchivedObjectOfClass:NSArray.class fromData:data error:&error]);
  CHECK_EQUAL(error.code, NSCoderReadCorruptError);
  CHECK([error.userInfo[NSDebugDescriptionErrorKey] containsString:@"class 'Link'"]);
  NSSet *both = [NSSet setWithObjects:NSArray.class, Link.class, nil];
  CHECK_EQUAL([[NSKeyedUnarchiver unarchivedObjectOfClasses:both fromData:data error:NULL] count],
              2);

  CHECK(![NSKeyedArchiver archivedDataWithRootObject:[NSObject new]
                               requiringSecureCoding:YES
                                               error:&error]);
  CHECK_EQUAL(error.code, NSCoderInvalidValueError);
}

TEST(coding_refuses_what_it_cannot_restore) {
  NSArray *nested = @[];
  for (int depth = 0; depth < 1024; ++depth) nested = @[ nested ];
  CHECK_RAISES(NSInvalidArchiveOperationException, archived(nested));
  CHECK_OBJECTS(round_trip(nested[0]), nested[0]);

  NSMutableArray *inner = [NSMutableArray array];
  NSArray *cycle = @[ inner ];
  [inner addObject:cycle];
  CHECK(
      [problem_with(archived(cycle)) containsString:@"cycle that begins and ends at one NSArray"]);
  [inner removeAllObjects];
}

TEST(a_cycle_through_a_mutable_collection_is_restored) {
  NSMutableDictionary *tree = [NSMutableDictionary dictionary];
  tree[@"left"] = @{@"parent" : tree};
  tree[@"right"] = @{@"parent" : tree};
  NSMutableDictionary *copy = round_trip(tree);
  CHECK(copy.count == 2 && copy[@"left"][@"parent"] == copy && copy[@"right"][@"parent"] == copy);
  [tree removeAllObjects];
  [copy removeAllObjects];
}

// Each array holds the one before, so that the archive is shallow and the last array is deep.
static NSMutableArray *chain_of_arrays(NSUInteger length) {
  NSMutableArray *links = [NSMutableArray arrayWithObject:@[]];
  while (links.count < length) [links addObject:@[ links.lastObject ]];
  return links;
}

TEST(members_too_deep_to_compare_are_refused) {
  NSMutableArray *first = chain_of_arrays(4097), *second = chain_of_arrays(4097);
  NSSet *shallow = [NSSet setWithObjects:first[4094], second[4095], nil];
  CHECK(!problem_with(archived(@[ first, second, shallow ])));
  NSSet *deep = [NSSet setWithObjects:first.lastObject, @[ second.lastObject, @1 ], nil];
  CHECK([problem_with(archived(@[ first, second, deep ])) containsString:@"more than 4096 deep"]);
}

static void *refuse_link(void *data) {
  @autoreleasepool {
    CHECK([problem_with((__bridge NSData *)data) containsString:@"unexpected class 'Link'"]);
  }
  return NULL;
}

TEST(a_long_chain_in_a_refused_archive_is_freed_on_a_small_stack) {
  NSMutableArray *links;
  @autoreleasepool {
    links = chain_of_arrays(20000);
    [links addObject:[Link new]];
    NS_VALID_UNTIL_END_OF_SCOPE NSData *data = archived(links);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 * 1024);
    pthread_t thread;
    CHECK(pthread_create(&thread, &attributes, refuse_link, (__bridge void *)data) == 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
  }
  while (links.count > 0) [links removeLastObject];
}

static NSData *archived_as(NSString *name, NSObject *object) {
  NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:NO];
  [archiver setClassName:name forClass:object.classForCoder];
  [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
  return archiver.encodedData;
}

TEST(an_archive_cannot_name_the_inside_of_a_cluster) {
  for (NSString *name in
       @[ @"__NSCFSet", @"__NSCFArray", @"__NSPlaceholderArray", @"NSCountedSet" ])
    CHECK([problem_with(archived_as(name, @[ @1 ])) containsString:name]);
  CHECK(!problem_with(archived_as(@"NSSet", @[ @1 ])));
}

TEST(a_collection_mentioned_over_and_over_is_refused) {
  // {"$top": {}, "$objects": [A, A, ...]}, where A is an array of as many mentions of "$top".
  NSData * (^list)(uint8_t) = ^(uint8_t count) {
    static const char kStart[] = "bplist00\xD2\1\2\3\4\x54$top\x58$objects\xD0";
    NSMutableData *data = [NSMutableData dataWithBytes:kStart length:sizeof kStart - 1];
    for (int member = 5; member > 0; member -= 4) {
      [data appendBytes:(uint8_t[]){0xAF, 0x10, count} length:3];
      for (int index = 0; index < count; ++index) [data appendBytes:&(uint8_t){member} length:1];
    }
    uint8_t end[38] = {8, 13, 18, 27, 28, 31 + count, [12] = 1, 1, [21] = 6, [37] = data.length};
    [data appendBytes:end length:sizeof end];
    return data;
  };
  CHECK([[NSKeyedUnarchiver alloc] initForReadingFromData:list(3) error:NULL]);
  CHECK(![[NSKeyedUnarchiver alloc] initForReadingFromData:list(90) error:NULL]);
}

TEST(a_dictionary_keeps_the_value_of_a_key_that_has_changed) {
  NSMutableString *inside = [@"a" mutableCopy];
  NSDictionary *table = @{@[ inside ] : @1, @[ @"b" ] : @2};
  [inside setString:@"b"];
  NSArray *values = [NSKeyedUnarchiver unarchiveObjectWithData:archived_as(@"NSArray", table)];
  CHECK([values containsObject:@1] && [values containsObject:@2]);
}

TEST(an_errors_user_info_may_hold_the_classes_named) {
  NSError *error = [NSError errorWithDomain:@"d" code:1 userInfo:@{@"k" : NSNull.null}];
  NSSet *classes = [NSSet setWithObjects:NSError.class, NSNull.class, nil];
  CHECK_OBJECTS([NSKeyedUnarchiver unarchivedObjectOfClasses:classes
                                                    fromData:archived(error)
                                                       error:NULL],
                error);
}

@interface RetiredLink : NSObject
@end

@implementation RetiredLink
+ (Class)classForKeyedUnarchiver {
  return Link.class;
}
- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver {
  return @"retired";
}
@end

TEST(a_class_chooses_what_stands_for_it) {
  CHECK_OBJECTS(round_trip([RetiredLink new]), @"retired");
  id decoded = [NSKeyedUnarchiver unarchiveObjectWithData:archived_as(@"RetiredLink", [Link new])];
  CHECK([decoded isMemberOfClass:Link.class]);
}

TEST(a_damaged_archive_gives_an_object_or_an_error) {
  NSArray *values = sample_values();
  NSSet *classes = [NSSet setWithArray:public_classes_of(values)];
  NSData *sound = archived(values);
  CHECK_OBJECTS([NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:sound error:NULL],
                values);
  for (NSUInteger index = 0; index < sound.length; ++index) {
    @autoreleasepool {
      NSMutableData *data = [sound mutableCopy];
      ((uint8_t *)data.mutableBytes)[index] ^= 1 << index % 8;
      NSError *error = nil;
      id root = [NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:data error:&error];
      CHECK(!root != !error);
    }
  }
  CHECK(![NSKeyedUnarchiver unarchiveObjectWithData:[NSData data]]);
}
