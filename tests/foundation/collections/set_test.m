// NSSet, NSCountedSet, NSOrderedSet and their mutable forms.
#import "tests/foundation/collections/probes.h"

static id nothing;

#define SET(...) [NSSet setWithArray:@[ __VA_ARGS__ ]]

// Both supply only the primitive methods.
@interface ListedSet : NSMutableSet
@end

@implementation ListedSet {
  NSMutableArray *_list;
}
- (instancetype)init {
  if ((self = [super init])) _list = [NSMutableArray array];
  return self;
}
- (NSUInteger)count {
  return _list.count;
}
- (id)member:(id)object {
  return [_list firstObjectCommonWithArray:@[ object ]];
}
- (NSEnumerator *)objectEnumerator {
  return _list.objectEnumerator;
}
- (void)addObject:(id)object {
  if (![self member:object]) [_list addObject:object];
}
- (void)removeObject:(id)object {
  [_list removeObject:object];
}
@end

@interface ListedOrderedSet : NSMutableOrderedSet
@property NSMutableArray *list;
@end

@implementation ListedOrderedSet
- (instancetype)init {
  if ((self = [super init])) _list = [NSMutableArray array];
  return self;
}
- (NSUInteger)count {
  return _list.count;
}
- (id)objectAtIndex:(NSUInteger)index {
  return _list[index];
}
- (NSUInteger)indexOfObject:(id)object {
  return [_list indexOfObject:object];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  [_list insertObject:object atIndex:index];
}
- (void)removeObjectAtIndex:(NSUInteger)index {
  [_list removeObjectAtIndex:index];
}
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  _list[index] = object;
}
@end

TEST(a_set_keeps_the_first_of_equal_objects) {
  id first = [@"a" mutableCopy];
  NSSet *set = [NSSet setWithObjects:first, @"a", @"b", nil];
  CHECK_CLASS(set, "__NSSetI");
  CHECK_EQUAL(set.count, 2);
  CHECK([set member:@"a"] == first && [[set setByAddingObject:@"a"] member:@"a"] == first);
  CHECK(![set containsObject:nothing] && [NSSet set].anyObject == nil && [set copy] == set);
  CHECK_RAISES(NSInvalidArgumentException, [[set mutableCopy] addObject:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [set isSubsetOfSet:(id) @[]]);
}

TEST(a_subclass_with_the_primitives_acts_like_the_concrete_set) {
  for (Class cls in @[ [NSMutableSet class], [ListedSet class] ]) {
    NSMutableSet *set = [cls setWithObjects:@1, @2, nil];
    [set unionSet:SET(@2, @3, @4)];
    [set minusSet:SET(@1, @9)];
    [set intersectSet:SET(@1, @2, @3)];
    CHECK_OBJECTS([set copy], SET(@3, @2));
    CHECK([set isSubsetOfSet:SET(@1, @2, @3)] && ![set isSubsetOfSet:SET(@2, @4)]);
    CHECK([set intersectsSet:SET(@3)] && ![set intersectsSet:SET(@4)]);
    NSSet *odd = [set objectsPassingTest:^BOOL(id object, BOOL *stop) {
      return [object intValue] % 2;
    }];
    CHECK_OBJECTS(odd, SET(@3));
    CHECK_RAISES(NSGenericException, for (id each in set)[set addObject:@[ each ]]);
    [set minusSet:set];
    CHECK_EQUAL(set.count, 0);
  }
}

TEST(a_counted_set_counts) {
  NSCountedSet *set = [[NSCountedSet alloc] initWithArray:@[ @"a", @"b", @"a", @"a" ]];
  NSCountedSet *copy = [set copy];
  [set removeObject:@"a"];
  CHECK(![set isEqual:copy]);
  [set removeObject:@"b"];
  CHECK_EQUAL([set countForObject:@"a"], 2);
  CHECK_EQUAL([set countForObject:@"b"], 0);
  CHECK_EQUAL([copy countForObject:@"a"], 3);
  CHECK_OBJECTS(set.allObjects, @[ @"a" ]);
  CHECK([set.description hasSuffix:@"> (a [2])"]);
}

TEST(a_subclass_with_the_primitives_acts_like_the_concrete_ordered_set) {
  for (Class cls in @[ [NSMutableOrderedSet class], [ListedOrderedSet class] ]) {
    NSMutableOrderedSet *set = [cls orderedSetWithArray:@[ @3, @1, @3, @2 ]];
    NSArray *view = set.array;
    [set addObjectsFromArray:@[ @1, @5, @4 ]];
    CHECK_OBJECTS(view, @[ @3, @1, @2, @5, @4 ]);
    [set exchangeObjectAtIndex:3 withObjectAtIndex:0];
    [set moveObjectsAtIndexes:indexSetOf(@[ @0, @2 ]) toIndex:2];
    CHECK_OBJECTS(view, @[ @1, @3, @5, @2, @4 ]);
    [set sortRange:NSMakeRange(1, 3)
                options:0
        usingComparator:^(NSNumber *a, NSNumber *b) {
          return [a compare:b];
        }];
    set[0] = @0;
    CHECK_OBJECTS(view, @[ @0, @2, @3, @5, @4 ]);
    [set minusSet:SET(@3)];
    [set intersectOrderedSet:[NSOrderedSet orderedSetWithObjects:@4, @2, @0, nil]];
    CHECK_OBJECTS(set.reversedOrderedSet, [NSOrderedSet orderedSetWithObjects:@4, @2, @0, nil]);
    CHECK(![set isEqual:set.reversedOrderedSet] && ![set isEqual:view]);
    CHECK_OBJECTS(set.set, SET(@0, @2, @4));
    CHECK_EQUAL([set indexOfObject:@4], 2);
  }
}

TEST(a_refused_call_leaves_an_ordered_set_unchanged) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithObjects:@1, @2, nil];
  [set insertObject:@2 atIndex:0];
  [set replaceObjectAtIndex:0 withObject:@2];
  CHECK_RAISES(NSInvalidArgumentException, [set addObject:nothing]);
  CHECK_RAISES(NSRangeException, [set insertObject:@3 atIndex:3]);
  CHECK_RAISES(NSRangeException, [set moveObjectsAtIndexes:indexSetOf(@[ @0 ]) toIndex:2]);
  CHECK_OBJECTS(set.array, @[ @1, @2 ]);
}

TEST(an_ordered_set_gives_up_a_member_whose_hash_has_changed) {
  NSMutableString *member = [@"a" mutableCopy];
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithObjects:member, @"b", nil];
  [member appendString:@"z"];
  [set removeObjectAtIndex:0];
  [set addObject:@"a"];
  CHECK_OBJECTS(set.array, @[ @"b", @"a" ]);
}

TEST(an_ordered_set_serves_as_a_long_queue) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
  for (int i = 0; i < 100000; i++) {
    [set addObject:@(i)];
    if (i % 2) [set removeObject:@(i / 2)];
  }
  CHECK_EQUAL([set indexOfObject:@75000], 25000);
}

TEST(long_sets_are_united_and_subtracted) {
  NSMutableArray *evens = [NSMutableArray array];
  NSMutableArray *threes = [NSMutableArray array];
  for (int i = 0; i < 150; i++) {
    [evens addObjectsFromArray:@[ [Probe numbered:2 * i], [Probe numbered:2 * i] ]];
    [threes addObject:[Probe numbered:3 * i]];
  }
  NSMutableSet *set = [NSMutableSet setWithArray:evens];
  [set unionSet:[NSSet setWithArray:threes]];
  CHECK_EQUAL(set.count, 250);
  [set minusSet:[NSSet setWithArray:evens]];
  for (int i = 0; i < 450; i++)
    CHECK([set containsObject:[Probe numbered:i]] == (i % 3 == 0 && (i % 2 == 1 || i >= 300)));
  [set addObjectsFromArray:threes];
  CHECK_OBJECTS(set, [NSSet setWithArray:threes]);
  [set minusSet:set];
  CHECK_EQUAL(set.count, 0);
}
