// Keyed archives.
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
    [NSUUID UUID],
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

  NSMutableArray *cycle = [NSMutableArray array];
  [cycle addObject:@{@"cycle" : cycle}];
  NSSet *classes = [NSSet setWithObjects:NSArray.class, NSDictionary.class, nil];
  CHECK(![NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:archived(cycle) error:NULL]);
  [cycle removeAllObjects];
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
