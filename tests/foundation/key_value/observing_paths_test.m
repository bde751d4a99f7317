// Observing key paths, and keys that depend on others.
#import "recorder.h"

@interface Branch : Node
@property(nonatomic, strong) Node *lazy;
@property(nonatomic, strong) NSArray *twigs;
@end

@implementation Branch

// clang-format off
- (int)quadrupled { return 2 * self.doubled; }
- (int)diamond { return self.quadrupled + self.level; }
- (int)total { return self.level + [[self.next valueForKey:@"total"] intValue]; }
- (Node *)alias { return self.next; }
- (Branch *)fresh { return [Branch new]; }

+ (NSSet *)keyPathsForValuesAffectingQuadrupled { return [NSSet setWithObject:@"doubled"]; }
+ (NSSet *)keyPathsForValuesAffectingDiamond { return [NSSet setWithObjects:@"quadrupled", @"level", nil]; }
+ (NSSet *)keyPathsForValuesAffectingTotal { return [NSSet setWithObjects:@"level", @"next.total", nil]; }
+ (NSSet *)keyPathsForValuesAffectingAlias { return [NSSet setWithObject:@"next"]; }
+ (NSSet *)keyPathsForValuesAffectingName { return [NSSet setWithObject:@"twigs"]; }
+ (NSSet *)keyPathsForValuesAffectingTwigs { return [NSSet setWithObject:@"name"]; }
+ (NSSet *)keyPathsForValuesAffectingEndless { return [NSSet setWithObject:@"fresh.endless"]; }
// clang-format on

- (Node *)lazy {
  if (!_lazy) {
    _lazy = [Node new];
    self.lazy = _lazy;
  }
  return _lazy;
}

@end

TEST(a_path_follows_middle_objects_that_start_as_nil_and_change) {
  Node *root = [Node new], *middle = [Node new], *first = node_at(1), *second = node_at(2);
  KEPT Recorder *recorder = [Recorder observe:root path:@"next.next.level"];
  __unsafe_unretained Node *expected = root;
  recorder.callback = ^(NSString *path, id object, void *context) {
    CHECK(object == expected && [path isEqual:@"next.next.level"]);
  };
  root.next = middle;
  middle.next = first;
  first.level = 3;
  middle.next = second;
  first.level = 4;
  root.next = nil;
  second.level = 5;
  CHECK_OBJECTS(
      [recorder take],
      @[ setting(nil, nil), setting(nil, @1), setting(@1, @3), setting(@3, @2), setting(@2, nil) ]);
  for (Node *left in @[ middle, first, second ]) CHECK(object_getClass(left) == [Node class]);
}

TEST(a_path_can_pass_through_one_object_twice) {
  Node *node = node_at(1);
  node.next = node;
  KEPT Recorder *recorder = [Recorder observe:node path:@"next.next.level"];
  node.level = 2;
  node.next = nil;
  node.level = 3;
  CHECK_OBJECTS([recorder take], @[ setting(@1, @2), setting(@2, nil) ]);
}

TEST(a_path_can_pass_through_values_and_dictionaries) {
  Node *node = [Node new];

  KEPT NSDictionary *table = @{@"node" : node};
  KEPT Recorder *recorder = [Recorder observe:table path:@"node.level"];
  KEPT Recorder *length = [Recorder observe:node path:@"name.length"];
  node.level = 1;
  CHECK_OBJECTS([recorder take], @[ setting(@0, @1) ]);
  node.name = @"four";
  CHECK_OBJECTS([length take], @[ setting(nil, @4) ]);
}

TEST(a_path_that_cannot_be_followed_registers_nothing) {
  Branch *branch = [Branch new];
  branch.twigs = @[];
  CHECK_RAISES(NSUndefinedKeyException, [Recorder observe:branch path:@"missing.level"]);
  CHECK_RAISES(NSInvalidArgumentException, [Recorder observe:branch path:@"twigs.level"]);
  CHECK_RAISES(NSInvalidArgumentException, [Recorder observe:branch path:@"endless"]);
  CHECK(object_getClass(branch) == [Branch class] && branch.observationInfo == NULL);
}

TEST(a_middle_object_can_be_made_on_demand) {
  Branch *branch = [Branch new];
  KEPT Recorder *lazy = [Recorder observe:branch path:@"lazy.level" options:0];
  KEPT Recorder *fresh = [Recorder observe:branch path:@"fresh.next.level"];
  branch.lazy = nil;
  [lazy take];
  branch.lazy.level = 1;
  CHECK([lazy take].count == 1 && [fresh take].count == 0);
}

TEST(an_observer_added_during_a_change_follows_the_new_object) {
  Node *root = [Node new], *next = [Node new];
  [root willChangeValueForKey:@"next"];
  KEPT Recorder *recorder = [Recorder observe:root path:@"next.level"];
  [root setValue:next forKey:@"_next"];
  [root didChangeValueForKey:@"next"];
  next.level = 1;
  CHECK_OBJECTS([recorder take], @[ setting(@0, @1) ]);
}

TEST(dependencies_are_transitive_and_notify_once) {
  Branch *branch = [Branch new];
  KEPT Recorder *quadrupled = [Recorder observe:branch path:@"quadrupled"];
  KEPT Recorder *diamond = [Recorder observe:branch path:@"diamond"];
  branch.level = 1;
  CHECK_OBJECTS([quadrupled take], @[ setting(@0, @4) ]);
  CHECK_OBJECTS([diamond take], @[ setting(@0, @5) ]);
}

TEST(a_dependency_can_be_a_path) {
  Branch *first = [Branch new], *second = [Branch new], *third = [Branch new];
  first.next = second;
  KEPT Recorder *recorder = [Recorder observe:first path:@"total"];
  second.level = 1;
  second.next = third;
  third.level = 2;
  first.next = nil;
  third.level = 3;
  CHECK_OBJECTS([recorder take],
                @[ setting(@0, @1), setting(@1, @1), setting(@1, @3), setting(@3, @0) ]);
}

TEST(a_middle_key_can_be_dependent) {
  Branch *branch = [Branch new];
  KEPT Recorder *recorder = [Recorder observe:branch path:@"alias.doubled"];
  branch.next = node_at(1);
  branch.next.level = 2;
  CHECK_OBJECTS([recorder take], @[ setting(nil, @2), setting(@2, @4) ]);
}

TEST(keys_can_depend_on_each_other) {
  Branch *branch = [Branch new];
  KEPT Recorder *recorder = [Recorder observe:branch path:@"name"];
  branch.twigs = @[];
  branch.name = @"oak";
  CHECK_OBJECTS([recorder take], @[ setting(nil, nil), setting(nil, @"oak") ]);
}

TEST(emptying_an_observed_dictionary_is_announced) {
  NSMutableDictionary *dictionary = [@{@"a" : @1, @"b" : @2} mutableCopy];
  KEPT Recorder *recorder = [Recorder observe:dictionary path:@"a"];
  [dictionary removeAllObjects];
  CHECK_OBJECTS([recorder take], @[ setting(@1, nil) ]);
  CHECK_EQUAL(dictionary.count, 0);

  dictionary[@"a"] = @3;
  [dictionary setDictionary:@{@"b" : @4}];
  CHECK_OBJECTS([recorder take], @[ setting(nil, @3), setting(@3, nil) ]);
}
