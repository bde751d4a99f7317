// Scale jobs for collections, sorting and filtering. Part of scale_bench.m.

static void array_queue(void) {
  NSMutableArray *queue = [NSMutableArray array];
  for (Item *item in items) [queue insertObject:item atIndex:0];
  for (Item *item in items.reverseObjectEnumerator) {
    CHECK(queue[0] == item);
    [queue removeObjectAtIndex:0];
  }
}

static void array_copy_compare(void) {
  NSArray *copy = [[words mutableCopy] copy];
  CHECK([copy isEqualToArray:words] && ![copy containsObject:@"absent"]);
}

static void array_sort_strings(void) {
  CHECK([words sortedArrayUsingSelector:@selector(compare:)].count == size);
}

static void sort_descriptor(void) {
  NSArray *order = @[ [NSSortDescriptor sortDescriptorWithKey:@"rank" ascending:YES] ];
  CHECK([items sortedArrayUsingDescriptors:order].firstObject.rank == 0);
}

static void predicate_filter(void) {
  CHECK([items filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"rank < 5"]].count ==
        5);
}

static void key_path_operator(void) {
  CHECK([[items valueForKeyPath:@"@max.rank"] unsignedIntegerValue] == size - 1);
}

static void dictionary_strings(void) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  for (NSString *word in words) table[word] = word;
  for (NSString *word in [table copy]) [table removeObjectForKey:word];
  CHECK(table.count == 0);
}

static void set_numbers(void) {
  NSMutableSet *set = [NSMutableSet setWithArray:numbers];
  CHECK(set.count == size);
  [set minusSet:[set copy]];
  CHECK(set.count == 0);
}

static void counted_set(void) {
  NSCountedSet *set = [NSCountedSet set];
  for (NSString *word in words) [set addObject:word];
  for (NSString *word in words) CHECK([set countForObject:word] == 1);
}

static void ordered_set(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
  for (NSString *word in words) [set addObject:word];
  for (NSString *word in words) CHECK([set containsObject:word]);
  while (set.count > 0) [set removeObjectAtIndex:set.count - 1];
}

static void index_set(void) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  for (NSNumber *number in numbers) [set addIndex:2 * number.unsignedIntegerValue];
  for (NSUInteger i = 0; i < size; i++) CHECK([set containsIndex:2 * i]);
}

static void weak_map_table(void) {
  NSMapTable *table = [NSMapTable weakToStrongObjectsMapTable];
  for (Item *item in items) [table setObject:text forKey:item];
  for (Item *item in items) CHECK([table objectForKey:item] == text);
}

static void weak_hash_table(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  for (Item *item in items) [table addObject:item];
  CHECK(table.allObjects.count == size);
}

static void pointer_array(void) {
  NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
  for (Item *item in items) [array addPointer:(__bridge void *)item];
  CHECK(array.allObjects.count == size);
}

static void cache(void) {
  NSCache *cache = [NSCache new];
  for (NSString *word in words) [cache setObject:word forKey:word];
  CHECK([cache objectForKey:words.lastObject] != nil);
}

static void array_remove_many(void) {
  NSMutableArray *array = [words mutableCopy];
  [array removeObjectsInArray:[words subarrayWithRange:NSMakeRange(0, size / 2)]];
  CHECK(array.count == size - size / 2);
}

static void array_index_edits(void) {
  NSMutableArray *array = [items mutableCopy];
  NSIndexSet *even = [array indexesOfObjectsPassingTest:^BOOL(id item, NSUInteger i, BOOL *stop) {
    return i % 2 == 0;
  }];
  NSArray *taken = [array objectsAtIndexes:even];
  [array removeObjectsAtIndexes:even];
  [array insertObjects:taken atIndexes:even];
  CHECK([array isEqualToArray:items]);
}

static void key_path_distinct(void) {
  CHECK([[items valueForKeyPath:@"@distinctUnionOfObjects.rank"] count] == size);
}

static void predicate_membership(void) {
  NSPredicate *listed = [NSPredicate predicateWithFormat:@"SELF IN %@", [NSSet setWithArray:words]];
  CHECK([words filteredArrayUsingPredicate:listed].count == size);
}

static void ordered_set_queue(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
  for (Item *item in items) [set insertObject:item atIndex:0];
  for (Item *item in items.reverseObjectEnumerator) [set removeObject:item];
  CHECK(set.count == 0);
}

// Each object in turn moves to the end, as in a list of the most recently used.
static void ordered_set_middle(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithArray:items];
  for (NSNumber *number in numbers) {
    Item *item = items[number.unsignedIntegerValue];
    [set removeObject:item];
    [set addObject:item];
  }
  CHECK(set.count == size);
}

static void set_drain(void) {
  NSMutableSet *set = [NSMutableSet setWithArray:items];
  for (NSUInteger i = 0; i < size; i++) [set removeObject:set.anyObject];
  CHECK(set.count == 0);
}

// Keys that a weak hash function would not tell apart.
static void dictionary_similar_keys(void) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  NSString *prefix = [@"" stringByPaddingToLength:120 withString:@"/folder" startingAtIndex:0];
  for (NSUInteger i = 0; i < size; i++) {
    table[@(i << 32)] = table[@(i * 4096 + 1)] = table[@(0.25 / (double)(i + 1))] = text;
    table[[prefix stringByAppendingString:words[i]]] = text;
  }
  CHECK(table.count == 4 * size);
}

static void set_of_values(void) {
  NSMutableSet *set = [NSMutableSet set];
  for (NSUInteger i = 0; i < size; i++) {
    [set addObject:[NSValue valueWithRange:NSMakeRange(i, size - i)]];
    [set addObject:[NSDate dateWithTimeIntervalSince1970:(double)i / 1000]];
    [set addObject:[words[i] dataUsingEncoding:NSUTF8StringEncoding]];
  }
  CHECK(set.count == 3 * size);
}

static void weak_table_count(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  for (Item *item in items) {
    [table addObject:item];
    CHECK(table.count > 0);
  }
}

static void pointer_array_queue(void) {
  NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
  for (Item *item in items) [array addPointer:(__bridge void *)item];
  while (array.count > 0) [array removePointerAtIndex:0];
}

static void collection_description(void) { CHECK(words.description.length > text.length); }

static const Job collection_jobs[] = {
    JOB(array_queue, LARGE),
    JOB(array_copy_compare, LARGE),
    TEXT_JOB(array_sort_strings),
    JOB(sort_descriptor, LARGE),
    JOB(predicate_filter, LARGE),
    JOB(key_path_operator, LARGE),
    TEXT_JOB(dictionary_strings),
    JOB(set_numbers, LARGE),
    JOB(counted_set, LARGE),
    JOB(ordered_set, LARGE),
    JOB(index_set, LARGE),
    JOB(weak_map_table, LARGE),
    JOB(weak_hash_table, LARGE),
    JOB(pointer_array, LARGE),
    JOB(cache, LARGE),
    JOB(array_remove_many, LARGE),
    JOB(array_index_edits, LARGE),
    JOB(key_path_distinct, LARGE),
    JOB(predicate_membership, LARGE),
    JOB(ordered_set_queue, LARGE),
    JOB(ordered_set_middle, 100000),
    JOB(set_drain, LARGE),
    JOB(dictionary_similar_keys, LARGE),
    JOB(set_of_values, LARGE),
    JOB(weak_table_count, LARGE),
    JOB(pointer_array_queue, LARGE),
    JOB(collection_description, LARGE),
    END_OF_JOBS,
};
