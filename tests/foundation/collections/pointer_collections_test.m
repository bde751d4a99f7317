// NSHashTable, NSMapTable, NSPointerArray and NSCache.
#import "tests/foundation/collections/probes.h"

@interface EvictionLog : NSObject <NSCacheDelegate>
@property NSArray *evicted;
@end
@implementation EvictionLog
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
  _evicted = [_evicted ?: @[] arrayByAddingObject:object];
}
@end

static NSUInteger hashOfLastDigit(const void *item, NSUInteger (*size)(const void *)) {
  return (uintptr_t)item % 10;
}

static BOOL haveSameLastDigit(const void *a, const void *b, NSUInteger (*size)(const void *)) {
  return (uintptr_t)a % 10 == (uintptr_t)b % 10;
}

TEST(a_weak_hash_table_forgets_deallocated_objects) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  NSObject *kept NS_VALID_UNTIL_END_OF_SCOPE = [NSObject new];
  [table addObject:kept];
  [table addObject:nil];
  for (int i = 0; i < 100; i++) {
    @autoreleasepool {
      NSObject *passing = [NSObject new];
      [table addObject:passing];
      CHECK(table.count == 2 && [table member:passing] == passing);
    }
  }
  CHECK_OBJECTS(table.allObjects, @[ kept ]);
  CHECK_OBJECTS(table.objectEnumerator.allObjects, @[ kept ]);
  CHECK_OBJECTS([table copy], table);
}

TEST(a_hash_table_compares_by_its_personality) {
  NSHashTable *byValue = [NSHashTable new];
  NSHashTable *byAddress = [NSHashTable hashTableWithOptions:NSHashTableObjectPointerPersonality];
  for (int i = 0; i < 3; i++) [byAddress addObject:[Probe numbered:1]];
  [byValue unionHashTable:byAddress];
  CHECK(byAddress.count == 3 && byValue.count == 1);
  CHECK([byAddress isSubsetOfHashTable:byValue] && [byValue intersectsHashTable:byAddress]);
  [byAddress minusHashTable:byValue];
  [byValue intersectHashTable:byAddress];
  CHECK(byAddress.count == 2 && byValue.count == 0);
  CHECK_RAISES(NSInvalidArgumentException, [NSHashTable hashTableWithOptions:0x77]);
}

TEST(a_hash_table_holds_plain_pointers_through_its_c_functions) {
  NSPointerFunctions *functions =
      [NSPointerFunctions pointerFunctionsWithOptions:NSPointerFunctionsOpaqueMemory |
                                                      NSPointerFunctionsOpaquePersonality];
  functions.hashFunction = hashOfLastDigit;
  functions.isEqualFunction = haveSameLastDigit;
  NSHashTable *table = [[NSHashTable alloc] initWithPointerFunctions:functions capacity:0];
  NSHashInsertKnownAbsent(table, (void *)13);
  CHECK(NSHashInsertIfAbsent(table, (void *)23) == (void *)13);
  NSHashInsert(table, (void *)33);
  CHECK(NSHashGet(table, (void *)3) == (void *)33);
  CHECK_RAISES(NSInvalidArgumentException, NSHashInsertKnownAbsent(table, (void *)43));
  CHECK_RAISES(NSInvalidArgumentException, (void)table.allObjects);
  NSHashEnumerator enumerator = NSEnumerateHashTable(table);
  CHECK(NSNextHashEnumeratorItem(&enumerator) == (void *)33);
  CHECK(NSNextHashEnumeratorItem(&enumerator) == NULL);
  NSHashRemove(table, (void *)3);
  CHECK_EQUAL(NSCountHashTable(table), 0);
}

TEST(a_map_table_drops_entries_whose_weak_side_has_gone) {
  NSMapTable *weakKeys = [NSMapTable weakToStrongObjectsMapTable];
  NSMapTable *weakValues = [NSMapTable strongToWeakObjectsMapTable];
  __weak id value;
  @autoreleasepool {
    NSObject *passing NS_VALID_UNTIL_END_OF_SCOPE = [NSObject new];
    [weakKeys setObject:[NSObject new] forKey:passing];
    [weakValues setObject:passing forKey:@"key"];
    value = [weakKeys objectForKey:passing];
    CHECK(value != nil && [weakValues objectForKey:@"key"] == passing);
  }
  CHECK(weakKeys.count == 0 && weakValues.count == 0 && [weakValues objectForKey:@"key"] == nil);
  for (int i = 0; i < 10; i++) [weakKeys setObject:@(i) forKey:@(i)];
  CHECK(value == nil);
  [weakValues setObject:@1 forKey:@"key"];
  CHECK_OBJECTS(weakValues.dictionaryRepresentation, @{@"key" : @1});
  CHECK_RAISES(NSGenericException, for (id key in weakKeys)[weakKeys removeObjectForKey:key]);
}

TEST(a_map_table_holds_c_strings_and_integers) {
  NSMapTable *table = [NSMapTable
      mapTableWithKeyOptions:NSPointerFunctionsCStringPersonality | NSPointerFunctionsMallocMemory |
                             NSPointerFunctionsCopyIn
                valueOptions:NSPointerFunctionsIntegerPersonality | NSPointerFunctionsOpaqueMemory];
  char key[] = "one";
  NSMapInsert(table, key, (void *)1);
  key[0] = 'n';
  NSMapInsert(table, key, (void *)0);
  CHECK(NSMapGet(table, "one") == (void *)1);
  CHECK(NSMapMember(table, "nne", NULL, NULL) && !NSMapMember(table, "two", NULL, NULL));
  NSMapRemove(table, "nne");
  CHECK_OBJECTS(table.description, @"NSMapTable {\n[0] one -> 1\n}\n");
  NSMapEnumerator enumerator = NSEnumerateMapTable(table);
  void *found;
  CHECK(NSNextMapEnumeratorPair(&enumerator, &found, NULL) && strcmp(found, "one") == 0);
  CHECK(!NSNextMapEnumeratorPair(&enumerator, &found, NULL));
}

TEST(a_pointer_array_keeps_holes_until_compacted) {
  NSPointerArray *array = [NSPointerArray weakObjectsPointerArray];
  @autoreleasepool {
    NSObject *passing NS_VALID_UNTIL_END_OF_SCOPE = [NSObject new];
    [array addPointer:(__bridge void *)passing];
  }
  [array insertPointer:@"kept" atIndex:1];
  array.count = 4;
  CHECK([array pointerAtIndex:0] == NULL && [array pointerAtIndex:3] == NULL);
  CHECK_OBJECTS([array copy], array);
  CHECK_OBJECTS(array.allObjects, @[ @"kept" ]);
  [array compact];
  CHECK_EQUAL(array.count, 1);
  CHECK_RAISES(NSRangeException, [array removePointerAtIndex:1]);
}

TEST(a_cache_evicts_the_least_recently_used) {
  NSCache *cache = [NSCache new];
  EvictionLog *log = [EvictionLog new];
  cache.delegate = log;
  cache.countLimit = 2;
  [cache setObject:@"a" forKey:@1 cost:5];
  [cache setObject:@"b" forKey:@2];
  CHECK_OBJECTS([cache objectForKey:@1], @"a");
  [cache setObject:@"c" forKey:@3 cost:5];
  CHECK([cache objectForKey:@2] == nil);
  cache.totalCostLimit = 9;
  CHECK_OBJECTS(log.evicted, @[ @"b", @"a" ]);
  [cache removeAllObjects];
  CHECK_OBJECTS(log.evicted.lastObject, @"c");
}

TEST(threads_share_a_cache) {
  NSCache *cache = [NSCache new];
  cache.countLimit = 16;
  dispatch_apply(4, dispatch_get_global_queue(0, 0), ^(size_t worker) {
    for (int i = 0; i < 2000; i++) {
      [cache setObject:@[ @(i % 32) ] forKey:@(i % 32)];
      NSArray *found = [cache objectForKey:@(i * 7 % 32)];
      CHECK(!found || [found[0] intValue] == i * 7 % 32);
    }
  });
}

@interface CountsWhileDying : NSObject
@property(nonatomic, copy) void (^farewell)(__unsafe_unretained id dying);
@end
@implementation CountsWhileDying
- (void)dealloc {
  _farewell(self);
}
@end

TEST(a_weak_table_stops_counting_an_object_as_soon_as_its_dealloc_begins) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  __block NSUInteger countInDealloc = 9;
  @autoreleasepool {
    __attribute__((objc_precise_lifetime)) CountsWhileDying *object = [CountsWhileDying new];
    object.farewell = ^(__unsafe_unretained id dying) {
      countInDealloc = table.count;
    };
    [table addObject:object];
    CHECK_EQUAL(table.count, 1);
  }
  CHECK_EQUAL(countInDealloc, 0);
  CHECK_EQUAL(table.count, 0);
}

TEST(a_weak_table_counts_what_it_lists_through_any_mix_of_edits_and_deaths) {
  enum { kObjects = 12 };
  unsigned seed = 7;
  NSArray<NSMapTable *> *tables = @[
    [NSMapTable weakToStrongObjectsMapTable], [NSMapTable strongToWeakObjectsMapTable],
    [NSMapTable weakToWeakObjectsMapTable]
  ];
  for (NSMapTable *table in tables) {
    id keys[kObjects];
    id values[kObjects];
    for (int step = 0; step < 3000; step++) {
      @autoreleasepool {
        const int key = rand_r(&seed) % kObjects;
        const int value = rand_r(&seed) % kObjects;
        const int choice = rand_r(&seed) % 100;
        if (!keys[key] || choice < 8) keys[key] = [NSObject new];
        if (!values[value] || choice % 12 == 1) values[value] = [NSObject new];
        if (choice < 65) [table setObject:values[value] forKey:keys[key]];
        if (choice >= 75) [table removeObjectForKey:keys[key]];
        if (choice == 70) [table removeAllObjects];
      }
      @autoreleasepool {
        CHECK_EQUAL(table.count, table.keyEnumerator.allObjects.count);
      }
    }
  }
}
