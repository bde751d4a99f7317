// NSDictionary and NSMutableDictionary.
#import "tests/foundation/collections/probes.h"

static id nothing;

// Supplies only the primitive methods.
@interface WrappedDictionary : NSMutableDictionary
@end

@implementation WrappedDictionary {
  NSMutableDictionary *_inner;
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if ((self = [super init])) _inner = [NSMutableDictionary dictionary];
  return self;
}
- (NSUInteger)count {
  return _inner.count;
}
- (id)objectForKey:(id)key {
  return _inner[key];
}
- (NSEnumerator *)keyEnumerator {
  return _inner.keyEnumerator;
}
- (void)setObject:(id)object forKey:(id)key {
  _inner[key] = object;
}
- (void)removeObjectForKey:(id)key {
  [_inner removeObjectForKey:key];
}
@end

TEST(dictionaries_have_the_concrete_classes_of_macos) {
  CHECK_CLASS(@{}, "__NSDictionary0");
  CHECK_CLASS(@{@1 : @2}, "__NSSingleEntryDictionaryI");
  CHECK_CLASS((@{@1 : @2, @3 : @4}), "__NSDictionaryI");
  CHECK_CLASS([NSDictionary alloc], "__NSPlaceholderDictionary");
  CHECK_CLASS([@{} mutableCopy], "__NSDictionaryM");
  CHECK_OBJECTS(@{}.allKeys, @[]);
}

TEST(equal_keys_meet_however_they_are_stored) {
  NSDictionary *dictionary = @{@"a" : @1, @"a key too long to tag" : @2, @3 : @3, @[ @1 ] : @4};
  CHECK_OBJECTS(dictionary[[@"a" mutableCopy]], @1);
  CHECK_OBJECTS(dictionary[[@"ab" substringToIndex:1]], @1);
  CHECK_OBJECTS(dictionary[[@"a key too " stringByAppendingString:@"long to tag"]], @2);
  CHECK_OBJECTS(dictionary[@3.0], @3);
  CHECK_OBJECTS(dictionary[[@[ @1 ] mutableCopy]], @4);
  CHECK(dictionary[@"3"] == nil && dictionary[nothing] == nil);
}

TEST(a_dictionary_copies_its_keys) {
  NSMutableString *key = [@"key" mutableCopy];
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionaryWithObject:@1 forKey:key];
  [key appendString:@"s"];
  dictionary[key] = @2;
  CHECK_OBJECTS(dictionary, @{@"key" : @1, @"keys" : @2});
}

TEST(of_repeated_keys_an_immutable_dictionary_keeps_the_first) {
  CHECK_OBJECTS(([NSDictionary dictionaryWithObjectsAndKeys:@1, @"k", @2, @"k", nil]),
                @{@"k" : @1});
  CHECK_OBJECTS(([NSMutableDictionary dictionaryWithObjectsAndKeys:@1, @"k", @2, @"k", nil]),
                @{@"k" : @2});
}

TEST(a_subclass_with_the_primitives_acts_like_the_concrete_dictionary) {
  for (Class cls in @[ [NSMutableDictionary class], [WrappedDictionary class] ]) {
    NSMutableDictionary *dictionary = [cls dictionaryWithObjects:@[ @3, @1 ]
                                                         forKeys:@[ @"c", @"a" ]];
    [dictionary addEntriesFromDictionary:@{@"b" : @2, @"d" : @2}];
    dictionary[@"d"] = nil;
    [dictionary setDictionary:dictionary];
    CHECK_OBJECTS([dictionary copy], @{@"a" : @1, @"b" : @2, @"c" : @3});
    CHECK_OBJECTS([dictionary keysSortedByValueUsingSelector:@selector(compare:)],
                  @[ @"a", @"b", @"c" ]);
    CHECK_OBJECTS([dictionary allKeysForObject:@2], @[ @"b" ]);
    CHECK_OBJECTS([dictionary objectsForKeys:dictionary.allKeys notFoundMarker:@0],
                  dictionary.allValues);
    CHECK_OBJECTS(dictionary.objectEnumerator.allObjects, dictionary.allValues);
    NSSet *large = [dictionary keysOfEntriesPassingTest:^BOOL(id key, id object, BOOL *stop) {
      return [object intValue] > 2;
    }];
    CHECK_OBJECTS(large, [NSSet setWithObject:@"c"]);
    [dictionary removeObjectsForKeys:@[ @"a", @"z" ]];
    CHECK(![dictionary isEqual:@{@"b" : @2, @"c" : @4}]);
    CHECK_OBJECTS(dictionary, @{@"b" : @2, @"c" : @3});
    [dictionary removeAllObjects];
    CHECK_OBJECTS(dictionary, @{});
  }
}

TEST(a_refused_call_leaves_a_dictionary_unchanged) {
  NSMutableDictionary *dictionary = [@{@"a" : @1} mutableCopy];
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [dictionary setObject:nothing forKey:@"a"];
                }),
                @"*** -[__NSDictionaryM setObject:forKey:]: object cannot be nil (key: a)");
  CHECK_RAISES(NSInvalidArgumentException, dictionary[nothing] = @1);
  CHECK_RAISES(NSInvalidArgumentException, dictionary[(id)[NSObject new]] = @1);
  CHECK_RAISES(NSInvalidArgumentException, [dictionary removeObjectForKey:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [dictionary setDictionary:(id) @[]]);
  CHECK_RAISES(NSInvalidArgumentException, (void)@{@"a" : nothing});
  CHECK_RAISES(NSInvalidArgumentException, [NSDictionary dictionaryWithObjects:@[ @1 ]
                                                                       forKeys:@[]]);
  CHECK_OBJECTS(dictionary, @{@"a" : @1});
}

TEST(a_block_may_edit_a_dictionary_but_for_in_may_not) {
  NSMutableDictionary *dictionary = [@{@1 : @1, @2 : @2, @3 : @3} mutableCopy];
  CHECK_RAISES(NSGenericException, for (id key in dictionary) dictionary[key] = @0);
  [dictionary enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) {
    [dictionary removeObjectForKey:key];
  }];
  CHECK_EQUAL(dictionary.count, 0);
}
