// Collections whose elements call back into them, or throw.
#import "tests/foundation/collections/probes.h"

static NSArray *emptyMutableCollections(void) {
  return @[
    [NSMutableArray array], [NSMutableSet set], [NSMutableOrderedSet orderedSet],
    [NSCountedSet set], [NSHashTable new]
  ];
}

static void addProbe(id collection, int number, void (^onDealloc)(void)) {
  @autoreleasepool {
    Probe *probe = [Probe numbered:number];
    probe.onDealloc = onDealloc;
    [collection addObject:probe];
  }
}

TEST(a_dealloc_may_refill_the_collection_that_ran_it) {
  for (id collection in emptyMutableCollections()) {
    for (int i = 0; i < 3; i++) {
      addProbe(collection, i, ^{
        for (int k = 0; k < 20; k++) [collection addObject:@(i * 20 + k)];
      });
    }
    [collection removeObject:[Probe numbered:1]];
    CHECK_EQUAL([collection count], 22);
    [collection removeAllObjects];
    CHECK_EQUAL([collection count], 40);
  }
}

TEST(is_equal_may_empty_the_collection_being_searched) {
  for (id collection in emptyMutableCollections()) {
    for (int i = 0; i < 20; i++) addProbe(collection, i, nil);
    Probe *wanted = [Probe numbered:19];
    wanted.onIsEqual = ^{
      [collection removeAllObjects];
    };
    if ([collection isKindOfClass:[NSArray class]]) {
      CHECK_RAISES(NSGenericException, [collection containsObject:wanted]);
    } else {
      CHECK(![collection containsObject:wanted]);
    }
    CHECK_EQUAL([collection count], 0);
  }
}

TEST(a_throwing_hash_or_is_equal_changes_nothing) {
  for (id collection in emptyMutableCollections()) {
    addProbe(collection, 1, nil);
    Probe *probe = [Probe numbered:1];
    probe.onIsEqual = ^{
      raiseProbeFailure();
    };
    CHECK_RAISES(@"ProbeFailure", [collection removeObject:probe]);
    if (![collection isKindOfClass:[NSArray class]]) {
      probe.onHash = ^{
        raiseProbeFailure();
      };
      CHECK_RAISES(@"ProbeFailure", [collection addObject:probe]);
    }
    CHECK([collection count] == 1 && [collection containsObject:probe]);
  }
}

TEST(copying_a_key_may_add_that_key) {
  for (id map in @[
         [NSMutableDictionary dictionary], [NSMapTable mapTableWithKeyOptions:NSMapTableCopyIn
                                                                 valueOptions:0]
       ]) {
    Probe *key = [Probe numbered:1];
    key.onCopy = ^{
      for (int i = 0; i < 20; i++) [map setObject:@"inner" forKey:[Probe numbered:i]];
    };
    [map setObject:@"outer" forKey:key];
    CHECK_EQUAL([map count], 20);
    CHECK_OBJECTS([map objectForKey:key], @"outer");
  }
}

TEST(a_replaced_value_finds_its_successor_in_place) {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  __block id seen;
  @autoreleasepool {
    Probe *old = [Probe numbered:1];
    old.onDealloc = ^{
      seen = dictionary[@"key"];
      [dictionary removeAllObjects];
    };
    dictionary[@"key"] = old;
  }
  dictionary[@"key"] = @"new";
  CHECK_OBJECTS(seen, @"new");
  CHECK_EQUAL(dictionary.count, 0);
}

TEST(an_ordered_set_refuses_an_edit_whose_index_went_stale) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithObjects:@1, @2, nil];
  Probe *probe = [Probe numbered:1];
  probe.onHash = ^{
    [set removeAllObjects];
  };
  CHECK_RAISES(NSGenericException, [set insertObject:probe atIndex:2]);
  CHECK(set.count == 0 && ![set containsObject:probe]);
}
