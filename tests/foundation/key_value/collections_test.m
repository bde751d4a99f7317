// Key-value coding on collections, and the collection operators.
#import "recorder.h"

static NSArray<Node *> *sample_nodes(void) {
  NSArray<Node *> *nodes = @[ node_at(4), node_at(1), node_at(4) ];
  nodes[0].name = @"pine";
  nodes[2].name = @"ash";
  return nodes;
}

TEST(collections_pass_keys_to_their_elements) {
  NSArray *nodes = sample_nodes();
  NSSet *set = [NSSet setWithArray:nodes];
  NSOrderedSet *ordered = [NSOrderedSet orderedSetWithArray:nodes];
  CHECK_OBJECTS([nodes valueForKey:@"name"], @[ @"pine", NSNull.null, @"ash" ]);
  CHECK_OBJECTS([nodes valueForKeyPath:@"name.length"], @[ @4, NSNull.null, @3 ]);
  CHECK_OBJECTS([set valueForKey:@"name"], [NSSet setWithObjects:@"pine", @"ash", nil]);
  CHECK_OBJECTS([ordered valueForKey:@"level"], [NSOrderedSet orderedSetWithObjects:@4, @1, nil]);

  for (id collection in @[ nodes, set, ordered ]) {
    NSString *name = NSStringFromClass([collection class]);
    [collection setValue:name forKey:@"name"];
    CHECK_OBJECTS([nodes valueForKey:@"name"], @[ name, name, name ]);
  }
}

TEST(a_dictionarys_keys_are_its_entries) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  [table setValue:@"many" forKey:@"count"];
  CHECK_OBJECTS([table valueForKey:@"count"], @"many");
  CHECK_OBJECTS([table valueForKey:@"@count"], @1);
  CHECK_OBJECTS([table valueForKeyPath:@"@allKeys.@count"], @1);
  [table setValue:nil forKey:@"count"];
  CHECK(table.count == 0 && [table valueForKey:@"count"] == nil);
  CHECK_RAISES(NSUndefinedKeyException, [@{} setValue:@1 forKey:@"name"]);
}

TEST(aggregate_operators) {
  NSArray *nodes = sample_nodes();
  for (id collection in
       @[ nodes, [NSSet setWithArray:nodes], [NSOrderedSet orderedSetWithArray:nodes] ]) {
    CHECK_OBJECTS([collection valueForKeyPath:@"@count"], @3);
    CHECK_OBJECTS([collection valueForKeyPath:@"@sum.level"], @9);
    CHECK_OBJECTS([collection valueForKeyPath:@"@avg.level"], @3);
    CHECK_OBJECTS([collection valueForKeyPath:@"@min.level"], @1);
    CHECK_OBJECTS([collection valueForKeyPath:@"@max.name"], @"pine");
    CHECK_OBJECTS([@{@"all" : collection} valueForKeyPath:@"all.@sum.name.length"], @7);
  }
  CHECK_OBJECTS([(@[ @1, @2 ]) valueForKeyPath:@"@avg.self"], @1.5);
  CHECK_OBJECTS([(@[ @"1.5", @2 ]) valueForKeyPath:@"@sum.self"], @3.5);
}

TEST(sums_of_integers_are_exact) {
  CHECK_OBJECTS([(@[ @LLONG_MAX, @2, @-3 ]) valueForKeyPath:@"@sum.self"], @(LLONG_MAX - 1));
  CHECK_OBJECTS([(@[ @ULLONG_MAX, @ULLONG_MAX ]) valueForKeyPath:@"@avg.self"], @ULLONG_MAX);
}

TEST(operators_on_an_empty_collection) {
  CHECK_OBJECTS([@[] valueForKeyPath:@"@sum.level"], @0);
  CHECK_OBJECTS([@[] valueForKeyPath:@"@avg.level"], nil);
  CHECK_OBJECTS([@[] valueForKeyPath:@"@max.level"], nil);
}

TEST(union_operators) {
  NSArray *nodes = sample_nodes();
  CHECK_OBJECTS([nodes valueForKeyPath:@"@unionOfObjects.level"], @[ @4, @1, @4 ]);
  CHECK_OBJECTS([nodes valueForKeyPath:@"@distinctUnionOfObjects.level"], @[ @4, @1 ]);
  NSArray *arrays = @[ nodes, @[ node_at(2) ] ];
  CHECK_OBJECTS([arrays valueForKeyPath:@"@unionOfArrays.level"], @[ @4, @1, @4, @2 ]);
  CHECK_OBJECTS([arrays valueForKeyPath:@"@distinctUnionOfArrays.level"], @[ @4, @1, @2 ]);
  NSSet *sets =
      [NSSet setWithObjects:[NSSet setWithArray:nodes], [NSSet setWithObject:node_at(1)], nil];
  CHECK_OBJECTS([sets valueForKeyPath:@"@distinctUnionOfSets.level"],
                [NSSet setWithObjects:@1, @4, nil]);
}

TEST(unknown_operators_raise) {
  CHECK_RAISES(NSInvalidArgumentException, [sample_nodes() valueForKeyPath:@"@median.level"]);
  CHECK_RAISES(NSUndefinedKeyException, [sample_nodes() valueForKeyPath:@"@sum"]);
  CHECK_RAISES(NSUndefinedKeyException, [sample_nodes() valueForKeyPath:@"@"]);
  CHECK_RAISES(NSUndefinedKeyException, [node_at(1) valueForKeyPath:@"@sum.level"]);
}

TEST(sums_and_averages_are_decimal) {
  NSDecimalNumber *large = [NSDecimalNumber decimalNumberWithString:@"12345678901234567890.01"];
  NSDecimalNumber *sum = [(@[ large, @0.1, @0.2, @1 ]) valueForKeyPath:@"@sum.self"];
  CHECK_OBJECTS(sum.stringValue, @"12345678901234567891.31");
  NSDecimalNumber *average = [(@[ @1, @2 ]) valueForKeyPath:@"@avg.self"];
  CHECK_OBJECTS([average decimalNumberByAdding:NSDecimalNumber.one], @2.5);
  CHECK_OBJECTS([(@[ @1e300, @1e300 ]) valueForKeyPath:@"@sum.self"], @2e300);
  CHECK_OBJECTS([(@[ @1, @(INFINITY) ]) valueForKeyPath:@"@avg.self"], @(INFINITY));
}
