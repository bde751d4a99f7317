// Sorting, binary search and sort descriptors.
#import "tests/foundation/collections/probes.h"

static const NSComparator kNaturalOrder = ^(NSNumber *a, NSNumber *b) {
  return [a compare:b];
};

static NSInteger compareByRemainder(id a, id b, void *divisor) {
  return [a intValue] % *(int *)divisor - [b intValue] % *(int *)divisor;
}

@interface ByLengthDescriptor : NSSortDescriptor
@end
@implementation ByLengthDescriptor
- (NSComparisonResult)compareObject:(NSString *)first toObject:(NSString *)second {
  return [@(first.length) compare:@(second.length)];
}
@end

TEST(sorting_is_stable) {
  int divisor = 10;
  NSArray *sorted = [@[ @21, @10, @11, @30, @1 ] sortedArrayUsingFunction:compareByRemainder
                                                                  context:&divisor];
  CHECK_OBJECTS(sorted, @[ @10, @30, @21, @11, @1 ]);
}

TEST(sorting_by_compare_orders_mixed_and_extreme_numbers) {
  NSMutableArray *numbers = [NSMutableArray array];
  for (long i = 0; i < 300; i++) [numbers addObject:@((i * 7919 % 300 - 150) * (1L << 47))];
  for (id extra in @[ @0, @0.5, @(ULONG_MAX), @YES ]) {
    [numbers addObject:extra];
    CHECK_OBJECTS([numbers sortedArrayUsingSelector:@selector(compare:)],
                  [numbers sortedArrayUsingComparator:kNaturalOrder]);
  }
}

TEST(a_bad_comparator_loses_no_objects) {
  NSMutableArray *array = [NSMutableArray array];
  for (int i = 0; i < 100; i++) [array addObject:@(i)];
  NSArray *original = [array copy];
  __block int calls = 0;
  CHECK_RAISES(@"ProbeFailure", [array sortUsingComparator:^(id a, id b) {
                 if (++calls == 150) raiseProbeFailure();
                 return NSOrderedDescending;
               }]);
  CHECK_OBJECTS(array, original);
  [array sortUsingComparator:^NSComparisonResult(id a, id b) {
    return ++calls * 31 % 3 - 1;
  }];
  CHECK_OBJECTS([array sortedArrayUsingComparator:kNaturalOrder], original);
}

TEST(binary_search_finds_ends_of_runs_and_insertion_points) {
  NSArray *array = @[ @1, @3, @3, @3, @5 ];
  NSUInteger (^search)(id, NSUInteger) = ^(id object, NSUInteger options) {
    return [array indexOfObject:object
                  inSortedRange:NSMakeRange(0, 5)
                        options:options
                usingComparator:kNaturalOrder];
  };
  CHECK_EQUAL(search(@3, NSBinarySearchingFirstEqual), 1);
  CHECK_EQUAL(search(@3, NSBinarySearchingLastEqual), 3);
  CHECK_EQUAL(search(@3, NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex), 4);
  CHECK_EQUAL(search(@4, 0), NSNotFound);
  CHECK_EQUAL(search(@6, NSBinarySearchingInsertionIndex), 5);
  CHECK_RAISES(NSInvalidArgumentException,
               search(@3, NSBinarySearchingFirstEqual | NSBinarySearchingLastEqual));
}

TEST(later_descriptors_break_the_ties_of_earlier_ones) {
  NSArray *people = @[
    @{@"name" : @"bo",
      @"age" : @30},
    @{@"name" : @"Cy"},
    @{@"name" : @"Al",
      @"age" : @30},
    @{@"name" : @"di",
      @"age" : @40}
  ];
  NSSortDescriptor *byAge = [NSSortDescriptor sortDescriptorWithKey:@"age" ascending:NO];
  NSSortDescriptor *byName =
      [NSSortDescriptor sortDescriptorWithKey:@"name"
                                    ascending:YES
                                     selector:@selector(caseInsensitiveCompare:)];
  NSArray *sorted = [[NSSet setWithArray:people] sortedArrayUsingDescriptors:@[ byAge, byName ]];
  CHECK_OBJECTS([sorted valueForKey:@"name"], @[ @"di", @"Al", @"bo", @"Cy" ]);
  CHECK_OBJECTS([byAge.reversedSortDescriptor reversedSortDescriptor], byAge);
  CHECK_OBJECTS(byAge.description, @"(age, descending, NO, compare:)");
}

TEST(descriptors_take_blocks_and_overrides) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithArray:@[ @1, @3, @2 ]];
  [set sortUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:nil
                                                             ascending:NO
                                                            comparator:kNaturalOrder] ]];
  CHECK_OBJECTS(set.array, @[ @3, @2, @1 ]);
  NSMutableArray *words = [@[ @"aaa", @"c", @"bb" ] mutableCopy];
  [words sortUsingDescriptors:@[ [ByLengthDescriptor sortDescriptorWithKey:nil ascending:YES] ]];
  CHECK_OBJECTS(words, @[ @"c", @"bb", @"aaa" ]);
}
