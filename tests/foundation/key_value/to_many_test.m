// To-many accessors, the proxies that use them, and what observers hear of their changes.
#import "recorder.h"

// Each key is reached in a different way. The storage is named so that no key finds it directly.
@interface Library : NSObject {
 @public
  NSMutableArray *_books;
  NSMutableSet *_labels;
  id _bare;
}
@property(nonatomic, copy) id settable;
@end

@implementation Library

- (instancetype)init {
  if ((self = [super init])) {
    _books = [NSMutableArray array];
    _labels = [NSMutableSet set];
  }
  return self;
}

// clang-format off
- (NSUInteger)countOfSingles { return _books.count; }
- (id)objectInSinglesAtIndex:(NSUInteger)index { return _books[index]; }
- (void)insertObject:(id)book inSinglesAtIndex:(NSUInteger)index { [_books insertObject:book atIndex:index]; }
- (void)removeObjectFromSinglesAtIndex:(NSUInteger)index { [_books removeObjectAtIndex:index]; }

- (NSUInteger)countOfBatches { return _books.count; }
- (NSArray *)batchesAtIndexes:(NSIndexSet *)indexes { return [_books objectsAtIndexes:indexes]; }
- (void)insertBatches:(NSArray *)books atIndexes:(NSIndexSet *)indexes { [_books insertObjects:books atIndexes:indexes]; }
- (void)removeBatchesAtIndexes:(NSIndexSet *)indexes { [_books removeObjectsAtIndexes:indexes]; }
- (void)replaceBatchesAtIndexes:(NSIndexSet *)indexes withBatches:(NSArray *)books {
  [_books replaceObjectsAtIndexes:indexes withObjects:books];
}

- (NSUInteger)countOfRanks { return _books.count; }
- (id)objectInRanksAtIndex:(NSUInteger)index { return _books[index]; }
- (NSUInteger)indexInRanksOfObject:(id)book { return [_books indexOfObject:book]; }
- (void)insertObject:(id)book inRanksAtIndex:(NSUInteger)index { [_books insertObject:book atIndex:index]; }
- (void)removeObjectFromRanksAtIndex:(NSUInteger)index { [_books removeObjectAtIndex:index]; }
- (void)replaceObjectInRanksAtIndex:(NSUInteger)index withObject:(id)book { _books[index] = book; }

- (NSUInteger)countOfTags { return _labels.count; }
- (NSEnumerator *)enumeratorOfTags { return _labels.objectEnumerator; }
- (id)memberOfTags:(id)tag { return [_labels member:tag]; }
- (void)addTagsObject:(id)tag { [_labels addObject:tag]; }
- (void)removeTagsObject:(id)tag { [_labels removeObject:tag]; }

- (NSSet *)groups { return _labels; }
- (void)addGroups:(NSSet *)groups { [_labels unionSet:groups]; }
- (void)removeGroups:(NSSet *)groups { [_labels minusSet:groups]; }
- (void)intersectGroups:(NSSet *)groups { [_labels intersectSet:groups]; }

+ (NSSet *)keyPathsForValuesAffectingCountOfSingles { return [NSSet setWithObject:@"singles"]; }
// clang-format on

@end

#define SET(...) [NSSet setWithArray:@[ __VA_ARGS__ ]]

static NSIndexSet *span(NSUInteger first, NSUInteger count) {
  return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(first, count)];
}

static NSDictionary *insertion(NSIndexSet *indexes, NSArray *added) {
  return @{@"kind" : @2, @"indexes" : indexes, @"new" : added};
}

static NSDictionary *removal(NSIndexSet *indexes, NSArray *removed) {
  return @{@"kind" : @3, @"indexes" : indexes, @"old" : removed};
}

static NSDictionary *replacement(NSIndexSet *indexes, NSArray *removed, NSArray *added) {
  return @{@"kind" : @4, @"indexes" : indexes, @"old" : removed, @"new" : added};
}

// A dictionary stands for an owner that has only -valueForKey: and -setValue:forKey:.
static id owner_of(NSString *key) {
  return [key isEqual:@"entry"] ? [NSMutableDictionary dictionary] : [Library new];
}

TEST(to_many_accessors_read_as_live_collections) {
  Library *library = [Library new];
  NSArray *singles = [library valueForKey:@"singles"];
  [library->_books addObjectsFromArray:@[ @"a", @"b" ]];
  [library->_labels addObject:@"c"];
  CHECK_OBJECTS(singles, @[ @"a", @"b" ]);
  CHECK_OBJECTS([library valueForKey:@"batches"], @[ @"a", @"b" ]);
  CHECK_OBJECTS([library valueForKey:@"ranks"], [NSOrderedSet orderedSetWithArray:singles]);
  CHECK_OBJECTS([library valueForKey:@"tags"], SET(@"c"));
  CHECK_RAISES(NSRangeException, [singles objectAtIndex:2]);
}

// Mutable arrays and ordered sets have these methods in common.
static void check_indexed_edits(id owner, NSString *key, NSMutableArray *proxy) {
  KEPT Recorder *recorder = [Recorder observe:owner path:key];
  [proxy addObject:@"a"];
  [proxy addObjectsFromArray:@[ @"b", @"c" ]];
  [proxy insertObject:@"d" atIndex:1];
  proxy[0] = @"e";
  [proxy removeObjectsAtIndexes:span(1, 2)];
  CHECK_OBJECTS([recorder take], @[
    insertion(span(0, 1), @[ @"a" ]), insertion(span(1, 2), @[ @"b", @"c" ]),
    insertion(span(1, 1), @[ @"d" ]), replacement(span(0, 1), @[ @"a" ], @[ @"e" ]),
    removal(span(1, 2), @[ @"d", @"b" ])
  ]);

  id nothing = nil;
  CHECK_RAISES(NSRangeException, [proxy insertObject:@"f" atIndex:3]);
  CHECK_RAISES(NSRangeException, [proxy removeObjectsAtIndexes:span(1, 2)]);
  CHECK_RAISES(NSInvalidArgumentException, [proxy addObject:nothing]);
  CHECK_OBJECTS([[owner valueForKey:key] objectEnumerator].allObjects, @[ @"e", @"c" ]);

  [proxy removeAllObjects];
  CHECK_OBJECTS([recorder take], @[ removal(span(0, 2), @[ @"e", @"c" ]) ]);
}

TEST(the_array_proxy_edits_and_announces_each_change_once) {
  for (NSString *key in @[ @"singles", @"batches", @"settable", @"bare", @"entry" ]) {
    id owner = owner_of(key);
    check_indexed_edits(owner, key, [owner mutableArrayValueForKey:key]);
  }
}

TEST(the_ordered_set_proxy_edits_and_ignores_duplicates) {
  for (NSString *key in @[ @"ranks", @"settable", @"bare", @"entry" ]) {
    id owner = owner_of(key);
    NSMutableOrderedSet *proxy = [owner mutableOrderedSetValueForKey:key];
    check_indexed_edits(owner, key, (id)proxy);
    [proxy addObjectsFromArray:@[ @1, @2, @1 ]];
    [proxy addObject:@2];
    CHECK_OBJECTS([owner valueForKey:key], [NSOrderedSet orderedSetWithObjects:@1, @2, nil]);
  }
}

TEST(the_set_proxy_announces_the_members_that_came_and_went) {
  for (NSString *key in @[ @"tags", @"groups", @"settable", @"bare", @"entry" ]) {
    id owner = owner_of(key);
    KEPT Recorder *recorder = [Recorder observe:owner path:key];
    NSMutableSet *proxy = [owner mutableSetValueForKey:key];
    [proxy addObject:@1];
    [proxy unionSet:SET(@1, @2, @3, @4)];
    [proxy minusSet:SET(@4, @5)];
    [proxy intersectSet:SET(@1, @2)];
    [proxy setSet:SET(@2, @6)];
    CHECK_OBJECTS([recorder take], @[
      @{@"kind" : @2,
        @"new" : SET(@1)},
      @{@"kind" : @2,
        @"new" : SET(@2, @3, @4)},
      @{@"kind" : @3,
        @"old" : SET(@4)},
      @{@"kind" : @3,
        @"old" : SET(@3)},
      @{@"kind" : @4,
        @"old" : SET(@1),
        @"new" : SET(@6)}
    ]);
    CHECK_OBJECTS([owner valueForKey:key], SET(@2, @6));
  }
}

TEST(a_proxy_edits_a_variables_own_collection) {
  Library *library = [Library new];
  NSMutableArray *original = library->_bare = [NSMutableArray arrayWithObject:@1];
  NSMutableArray *proxy = [@{@"library" : library} mutableArrayValueForKeyPath:@"library.bare"];
  [proxy addObjectsFromArray:proxy];
  CHECK(library->_bare == original);
  CHECK_OBJECTS(original, @[ @1, @1 ]);
}

TEST(a_proxy_for_an_undefined_key_raises_when_used) {
  NSMutableArray *proxy = [[Library new] mutableArrayValueForKey:@"missing"];
  CHECK_RAISES(NSUndefinedKeyException, [proxy addObject:@1]);
}

TEST(indexed_accessors_announce_when_called_directly) {
  Library *library = [Library new];
  KEPT Recorder *batches = [Recorder observe:library path:@"batches"];
  KEPT Recorder *ranks = [Recorder observe:library path:@"ranks"];
  [library insertBatches:@[ @1, @2 ] atIndexes:span(0, 2)];
  [library replaceBatchesAtIndexes:span(1, 1) withBatches:@[ @3 ]];
  [library removeBatchesAtIndexes:span(0, 2)];
  CHECK_OBJECTS([batches take], @[
    insertion(span(0, 2), @[ @1, @2 ]), replacement(span(1, 1), @[ @2 ], @[ @3 ]),
    removal(span(0, 2), @[ @1, @3 ])
  ]);
  [library insertObject:@4 inRanksAtIndex:0];
  [library replaceObjectInRanksAtIndex:0 withObject:@5];
  [library removeObjectFromRanksAtIndex:0];
  CHECK_OBJECTS([ranks take], @[
    insertion(span(0, 1), @[ @4 ]), replacement(span(0, 1), @[ @4 ], @[ @5 ]),
    removal(span(0, 1), @[ @5 ])
  ]);
}

TEST(set_accessors_announce_when_called_directly) {
  Library *library = [Library new];
  KEPT Recorder *tags = [Recorder observe:library path:@"tags"];
  KEPT Recorder *groups = [Recorder observe:library path:@"groups"];
  [library addTagsObject:@1];
  [library removeTagsObject:@1];
  CHECK_OBJECTS([tags take], @[
    @{@"kind" : @2,
      @"new" : SET(@1)},
    @{@"kind" : @3,
      @"old" : SET(@1)}
  ]);
  [library addGroups:SET(@1, @2, @3)];
  [library removeGroups:SET(@1)];
  [library intersectGroups:SET(@2)];
  CHECK_OBJECTS([[groups take] valueForKey:@"old"], @[ NSNull.null, SET(@1), SET(@3) ]);
}

TEST(a_to_many_change_can_be_announced_by_hand) {
  Library *library = [Library new];
  [library->_books addObject:@"a"];
  KEPT Recorder *recorder = [Recorder observe:library
                                         path:@"singles"
                                      options:kOldAndNew | NSKeyValueObservingOptionPrior];
  [library willChange:NSKeyValueChangeRemoval valuesAtIndexes:span(0, 1) forKey:@"singles"];
  [library->_books removeAllObjects];
  [library didChange:NSKeyValueChangeRemoval valuesAtIndexes:span(0, 1) forKey:@"singles"];
  CHECK_OBJECTS([recorder take], @[
    @{@"kind" : @3,
      @"indexes" : span(0, 1),
      @"old" : @[ @"a" ],
      @"notificationIsPrior" : @YES},
    removal(span(0, 1), @[ @"a" ])
  ]);
}

TEST(keys_that_depend_on_a_collection_change_as_a_whole) {
  Library *library = [Library new];
  KEPT Recorder *dependent = [Recorder observe:library path:@"countOfSingles"];
  KEPT Recorder *count = [Recorder observe:library path:@"singles.@count"];
  [library insertObject:@"a" inSinglesAtIndex:0];
  CHECK_OBJECTS([dependent take], @[ setting(@0, @1) ]);
  CHECK_OBJECTS([count take], @[ setting(@0, @1) ]);
}
