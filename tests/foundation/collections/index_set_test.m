// NSIndexSet and NSMutableIndexSet.
#import "tests/foundation/collections/probes.h"

TEST(an_index_set_describes_its_ranges) {
  CHECK([indexSetOf(@[ @5, @1, @2, @3 ]).description
      hasSuffix:@">[number of indexes: 4 (in 2 ranges), indexes: (1-3 5)]"]);
  CHECK([[NSIndexSet indexSet].description hasSuffix:@">(no indexes)"]);
}

TEST(an_index_set_stops_short_of_not_found) {
  NSMutableIndexSet *set =
      [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(0, NSNotFound)];
  CHECK_EQUAL(set.lastIndex, NSNotFound - 1);
  CHECK_RAISES(NSRangeException, [set addIndex:NSNotFound]);
  CHECK_RAISES(NSRangeException, [set shiftIndexesStartingAtIndex:4 by:1]);
  CHECK_EQUAL(set.count, NSNotFound);
  CHECK(![set containsIndex:NSNotFound] && ![set containsIndex:NSUIntegerMax]);
  CHECK_EQUAL([set indexGreaterThanIndex:NSUIntegerMax], NSNotFound);
  [set removeIndexesInRange:NSMakeRange(2, NSUIntegerMax)];
  CHECK_OBJECTS(set, indexSetOf(@[ @0, @1 ]));
}

TEST(an_index_set_is_read_in_batches) {
  NSIndexSet *set = indexSetOf(@[ @1, @2, @5, @6, @9 ]);
  NSRange range = NSMakeRange(2, 7);
  NSUInteger buffer[2];
  CHECK_EQUAL([set getIndexes:buffer maxCount:2 inIndexRange:&range], 2);
  CHECK(buffer[0] == 2 && buffer[1] == 5 && NSEqualRanges(range, NSMakeRange(6, 3)));
  CHECK_EQUAL([set getIndexes:buffer maxCount:2 inIndexRange:&range], 1);
  CHECK_EQUAL([set getIndexes:buffer maxCount:2 inIndexRange:&range], 0);
}

TEST(blocks_walk_an_index_set) {
  NSIndexSet *set = indexSetOf(@[ @1, @2, @5, @6, @9 ]);
  NSMutableArray *seen = [NSMutableArray array];
  [set enumerateIndexesInRange:NSMakeRange(0, 6)
                       options:NSEnumerationReverse
                    usingBlock:^(NSUInteger index, BOOL *stop) {
                      [seen addObject:@(index)];
                      *stop = index == 2;
                    }];
  CHECK_OBJECTS(seen, @[ @5, @2 ]);
  BOOL (^isEven)(NSUInteger, BOOL *) = ^BOOL(NSUInteger index, BOOL *stop) {
    return index % 2 == 0;
  };
  CHECK_EQUAL([set indexWithOptions:NSEnumerationReverse passingTest:isEven], 6);
  CHECK_OBJECTS([set indexesPassingTest:isEven], indexSetOf(@[ @2, @6 ]));
}

@interface EvenIndexSet : NSMutableIndexSet
@end

@implementation EvenIndexSet
- (void)addIndexesInRange:(NSRange)range {
  for (NSUInteger index = range.location; index < NSMaxRange(range); index++) {
    if (index % 2 == 0) [super addIndexesInRange:NSMakeRange(index, 1)];
  }
}
@end

TEST(a_subclass_sees_a_single_index_added_as_a_range) {
  NSMutableIndexSet *set = [EvenIndexSet new];
  [set addIndex:3];
  [set addIndex:4];
  CHECK(set.count == 1 && set.firstIndex == 4);
}
