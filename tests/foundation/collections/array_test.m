// NSArray and NSMutableArray.
#import "tests/foundation/collections/probes.h"

static id nothing;

// Supplies only the primitive methods.
@interface WrappedArray : NSMutableArray
@end

@implementation WrappedArray {
  NSMutableArray *_inner;
}
- (instancetype)init {
  if ((self = [super init])) _inner = [NSMutableArray array];
  return self;
}
- (NSUInteger)count {
  return _inner.count;
}
- (id)objectAtIndex:(NSUInteger)index {
  return _inner[index];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  [_inner insertObject:object atIndex:index];
}
- (void)removeObjectAtIndex:(NSUInteger)index {
  [_inner removeObjectAtIndex:index];
}
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  _inner[index] = object;
}
@end

@interface HollowArray : NSArray
@end
@implementation HollowArray
@end

TEST(arrays_have_the_concrete_classes_of_macos) {
  CHECK_CLASS(@[], "__NSArray0");
  NSArray *empty = @[];
  CHECK(empty == [NSArray new] && empty == [[NSMutableArray array] copy]);
  CHECK_CLASS(@[ @1 ], "__NSSingleObjectArrayI");
  CHECK_CLASS((@[ @1, @2 ]), "__NSArrayI");
  CHECK_CLASS([NSMutableArray alloc], "__NSPlaceholderArray");
  CHECK_CLASS([@[] mutableCopy], "__NSArrayM");
  CHECK_CLASS([[@[ @1 ] class] arrayWithArray:(@[ @1, @2 ])], "__NSArrayI");
  CHECK_CLASS([[[NSMutableArray array] class] new], "__NSArrayM");
}

TEST(an_array_answers_queries) {
  NSArray *array = @[ @"a", @2, @"a", @4.0 ];
  CHECK_OBJECTS(array.firstObject, @"a");
  CHECK_OBJECTS(array.lastObject, @4);
  CHECK(@[].firstObject == nil && @[].lastObject == nil);
  CHECK_EQUAL([array indexOfObject:@4], 3);
  CHECK_EQUAL([array indexOfObject:nothing], NSNotFound);
  CHECK_EQUAL([array indexOfObject:@"a" inRange:NSMakeRange(1, 3)], 2);
  CHECK_EQUAL([array indexOfObjectIdenticalTo:[@"a" mutableCopy]], NSNotFound);
  CHECK_OBJECTS([array firstObjectCommonWithArray:(@[ @4, @2 ])], @2);
  CHECK_OBJECTS([array subarrayWithRange:NSMakeRange(1, 2)], @[ @2, @"a" ]);
  CHECK_OBJECTS([array objectsAtIndexes:indexSetOf(@[ @1, @3 ])], @[ @2, @4 ]);
  CHECK_OBJECTS([@[ @1 ] arrayByAddingObjectsFromArray:@[ @2 ]], @[ @1, @2 ]);
  CHECK_OBJECTS([array componentsJoinedByString:@"é"], @"aé2éaé4");
  CHECK(![array isEqual:@[ @"a" ]] && ![array isEqual:@"a"] && ![@[] isEqualToArray:nothing]);
}

TEST(array_copies_are_independent_and_deep_on_request) {
  NSMutableString *text = [@"a" mutableCopy];
  NSMutableArray *open = [NSMutableArray arrayWithObject:text];
  NSArray *shallow = [open copy];
  NSArray *deep = [[NSArray alloc] initWithArray:open copyItems:YES];
  [text appendString:@"b"];
  [open removeAllObjects];
  CHECK_OBJECTS(shallow, @[ @"ab" ]);
  CHECK_OBJECTS(deep, @[ @"a" ]);
  CHECK([shallow copy] == shallow);
}

TEST(a_subclass_with_the_primitives_edits_like_the_concrete_array) {
  for (Class cls in @[ [NSMutableArray class], [WrappedArray class] ]) {
    NSMutableArray *array = [cls arrayWithObjects:@3, @1, nil];
    [array addObjectsFromArray:array];
    array[4] = @9;
    [array exchangeObjectAtIndex:0 withObjectAtIndex:4];
    CHECK_OBJECTS(array, @[ @9, @1, @3, @1, @3 ]);
    [array removeObject:@1];
    [array insertObjects:@[ @5, @6 ] atIndexes:indexSetOf(@[ @1, @4 ])];
    CHECK_OBJECTS(array, @[ @9, @5, @3, @3, @6 ]);
    [array replaceObjectsInRange:NSMakeRange(1, 2) withObjectsFromArray:@[ @7 ]];
    [array replaceObjectsAtIndexes:indexSetOf(@[ @0 ]) withObjects:@[ @8 ]];
    [array sortUsingSelector:@selector(compare:)];
    CHECK_OBJECTS(array, @[ @3, @6, @7, @8 ]);
    [array removeObjectsInArray:@[ @6, @0 ]];
    [array removeLastObject];
    CHECK_OBJECTS(array.reverseObjectEnumerator.allObjects, @[ @7, @3 ]);
    [array setArray:array];
    CHECK_OBJECTS([array copy], @[ @3, @7 ]);
    [array removeAllObjects];
    [array removeLastObject];
    CHECK_EQUAL(array.count, 0);
  }
  CHECK_RAISES(NSInvalidArgumentException, (void)[HollowArray new].count);
}

TEST(a_refused_call_leaves_an_array_unchanged) {
  NSMutableArray *array = [@[ @1, @2 ] mutableCopy];
  CHECK_RAISES(NSInvalidArgumentException, [array addObject:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, array[0] = nothing);
  CHECK_RAISES(NSInvalidArgumentException, [array setArray:(id) @"text"]);
  CHECK_RAISES(NSInvalidArgumentException, [array insertObjects:@[ @3 ]
                                                      atIndexes:indexSetOf(@[ @0, @1 ])]);
  CHECK_RAISES(NSRangeException, array[3] = @3);
  CHECK_RAISES(NSRangeException, [array removeObjectAtIndex:2]);
  CHECK_RAISES(NSRangeException, [array removeObjectsInRange:NSMakeRange(1, NSUIntegerMax)]);
  CHECK_RAISES(NSRangeException, [array removeObjectsAtIndexes:indexSetOf(@[ @0, @2 ])]);
  CHECK_RAISES(NSRangeException, [array insertObjects:@[ @3, @4 ]
                                            atIndexes:indexSetOf(@[ @0, @4 ])]);
  CHECK_OBJECTS(array, @[ @1, @2 ]);
}

TEST(array_exceptions_have_the_texts_of_macos) {
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [@[ @1, @2 ] objectAtIndex:2];
                }),
                @"*** -[__NSArrayI objectAtIndex:]: index 2 beyond bounds [0 .. 1]");
  CHECK_OBJECTS(
      reasonRaisedBy(^{
        (void)[NSMutableArray array][0];
      }),
      @"*** -[__NSArrayM objectAtIndexedSubscript:]: index 0 beyond bounds for empty array");
  CHECK_OBJECTS(reasonRaisedBy(^{
                  (void)@[ @1, nothing ];
                }),
                @"*** -[__NSPlaceholderArray initWithObjects:count:]: attempt to insert nil object "
                @"from objects[1]");
}

TEST(mutating_an_array_stops_for_in_and_its_enumerator) {
  NSMutableArray *array = [@[ @1, @2, @3 ] mutableCopy];
  CHECK_RAISES(NSGenericException, for (id each in array)[array removeObject:each]);
  NSEnumerator *enumerator = array.objectEnumerator;
  CHECK_OBJECTS(enumerator.nextObject, @2);
  [array addObject:@4];
  CHECK_RAISES(NSGenericException, [enumerator nextObject]);
  for (id each in array.reverseObjectEnumerator) [array removeObject:each];
  CHECK_EQUAL(array.count, 0);
}

TEST(an_enumerator_goes_on_from_where_a_loop_broke) {
  NSEnumerator *enumerator = @[ @1, @2, @3 ].objectEnumerator;
  for (NSNumber *each in enumerator) {
    if (each.intValue == 1) break;
  }
  CHECK_OBJECTS(enumerator.allObjects, @[ @2, @3 ]);
  CHECK(enumerator.nextObject == nil && enumerator.nextObject == nil);
}

TEST(blocks_walk_an_array_in_either_direction_and_may_edit_it) {
  NSMutableArray *array = [@[ @0, @1, @2, @3, @4 ] mutableCopy];
  NSMutableArray *seen = [NSMutableArray array];
  [array enumerateObjectsAtIndexes:indexSetOf(@[ @0, @2, @4 ])
                           options:NSEnumerationReverse
                        usingBlock:^(id object, NSUInteger index, BOOL *stop) {
                          [seen addObject:object];
                          *stop = index == 2;
                        }];
  CHECK_OBJECTS(seen, @[ @4, @2 ]);
  BOOL (^isOdd)(id, NSUInteger, BOOL *) = ^BOOL(id object, NSUInteger index, BOOL *stop) {
    return [object intValue] % 2;
  };
  CHECK_EQUAL([array indexOfObjectPassingTest:isOdd], 1);
  CHECK_EQUAL([array indexOfObjectWithOptions:NSEnumerationReverse passingTest:isOdd], 3);
  CHECK_OBJECTS([array indexesOfObjectsWithOptions:NSEnumerationReverse passingTest:isOdd],
                indexSetOf(@[ @1, @3 ]));
  [array enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) {
    [array removeLastObject];
  }];
  CHECK_OBJECTS(array, @[ @0, @1 ]);
}

TEST(an_array_releases_an_object_inside_the_call_that_removes_it) {
  NSMutableArray *array = [NSMutableArray array];
  __weak id watched;
  @autoreleasepool {
    [array addObject:[Probe numbered:1]];
    watched = array[0];
  }
  [array removeObjectAtIndex:0];
  CHECK(watched == nil);
}

TEST(an_array_is_used_from_both_ends_at_length) {
  NSMutableArray *array = [NSMutableArray array];
  for (int i = 0; i < 100000; i++) [array insertObject:@(i) atIndex:i % 2 ? 0 : array.count];
  for (int i = 0; i < 49999; i++) [array removeObjectAtIndex:0];
  CHECK_OBJECTS([array subarrayWithRange:NSMakeRange(0, 3)], @[ @1, @0, @2 ]);
}
