// Observing one key: the notifying class, options, contexts, and announcing by hand.
#import "recorder.h"

TEST(an_observed_object_moves_to_one_hidden_subclass_and_back) {
  Node *node = [Node new], *other = [Node new];
  KEPT Recorder *level = [Recorder observe:node path:@"level"];
  KEPT Recorder *name = [Recorder observe:node path:@"name"];
  KEPT Recorder *otherName = [Recorder observe:other path:@"name"];
  CHECK_TEXT(object_getClassName(node), "NSKVONotifying_Node");
  CHECK(object_getClass(other) == object_getClass(node));
  CHECK(node.class == [Node class] && node.superclass == [NSObject class] &&
        [node isMemberOfClass:[Node class]]);
  CHECK([node.description hasPrefix:@"<Node: "]);

  other.level = 1;
  CHECK([level take].count == 0 && [otherName take].count == 0);

  [node removeObserver:level forKeyPath:@"level"];
  CHECK(object_getClass(node) != [Node class]);
  [node removeObserver:name forKeyPath:@"name"];
  CHECK(object_getClass(node) == [Node class]);
}

TEST(options_choose_what_the_change_holds) {
  Node *node = node_at(1);
  KEPT Recorder *bare = [Recorder observe:node path:@"level" options:0];
  KEPT Recorder *old = [Recorder observe:node path:@"level" options:NSKeyValueObservingOptionOld];
  KEPT Recorder *new =
      [ Recorder observe : node path : @"level" options : NSKeyValueObservingOptionNew ];
  KEPT Recorder *initial = [Recorder observe:node
                                        path:@"level"
                                     options:kOldAndNew | NSKeyValueObservingOptionInitial];
  KEPT Recorder *prior = [Recorder observe:node
                                      path:@"level"
                                   options:kOldAndNew | NSKeyValueObservingOptionPrior];
  node.level = 2;
  CHECK_OBJECTS([bare take], @[ @{@"kind" : @1} ]);
  CHECK_OBJECTS([old take], @[ @{@"kind" : @1, @"old" : @1} ]);
  CHECK_OBJECTS([new take], @[ @{@"kind" : @1, @"new" : @2} ]);
  CHECK_OBJECTS([initial take], @[ @{@"kind" : @1, @"new" : @1}, setting(@1, @2) ]);
  CHECK_OBJECTS([prior take], @[
    @{@"kind" : @1,
      @"old" : @1,
      @"notificationIsPrior" : @YES},
    setting(@1, @2)
  ]);
}

TEST(removal_takes_the_latest_registration_that_matches) {
  static char contexts[] = "abc";
  Node *node = [Node new];
  NSMutableString *heard = [NSMutableString string];
  KEPT Recorder *recorder = [Recorder new];
  recorder.callback = ^(NSString *path, id object, void *context) {
    [heard appendFormat:@"%c", *(char *)context];
  };
  for (int index = 0; index < 3; index++)
    [node addObserver:recorder forKeyPath:@"level" options:0 context:&contexts[index]];
  node.level = 1;
  [node removeObserver:recorder forKeyPath:@"level" context:&contexts[1]];
  node.level = 2;
  [node removeObserver:recorder forKeyPath:[@"level" mutableCopy]];
  node.level = 3;
  CHECK_OBJECTS(heard, @"cbacaa");

  CHECK_RAISES(NSRangeException, [node removeObserver:recorder forKeyPath:@"level" context:NULL]);
  CHECK_RAISES(NSRangeException, [node removeObserver:recorder forKeyPath:@"name"]);
  CHECK_RAISES(NSRangeException, [[Node new] removeObserver:recorder forKeyPath:@"level"]);
}

TEST(bad_registrations_raise) {
  Node *node = [Node new];
  KEPT NSObject *deaf = [NSObject new];
  id nothing = nil;
  CHECK_RAISES(NSInvalidArgumentException, [node addObserver:nothing
                                                  forKeyPath:@"level"
                                                     options:0
                                                     context:NULL]);
  CHECK_RAISES(NSInvalidArgumentException, [node addObserver:deaf
                                                  forKeyPath:nothing
                                                     options:0
                                                     context:NULL]);
  for (id collection in @[ @[ node ], [NSSet setWithObject:node], [NSOrderedSet orderedSet] ]) {
    CHECK_RAISES(NSInvalidArgumentException, [Recorder observe:collection path:@"level"]);
    CHECK_RAISES(NSInvalidArgumentException, [collection removeObserver:deaf forKeyPath:@"level"]);
  }
  [node addObserver:deaf forKeyPath:@"level" options:0 context:NULL];
  CHECK_RAISES(NSInternalInconsistencyException, node.level = 1);
}

TEST(an_array_registers_with_chosen_elements) {
  NSArray<Node *> *nodes = @[ [Node new], [Node new], [Node new] ];
  KEPT Recorder *recorder = [Recorder new];
  [nodes addObserver:recorder
      toObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 2)]
              forKeyPath:@"level"
                 options:0
                 context:NULL];
  [nodes setValue:@1 forKey:@"level"];
  CHECK_EQUAL([recorder take].count, 2);
  [nodes removeObserver:recorder
      fromObjectsAtIndexes:[NSIndexSet indexSetWithIndex:1]
                forKeyPath:@"level"];
  [nodes removeObserver:recorder
      fromObjectsAtIndexes:[NSIndexSet indexSetWithIndex:2]
                forKeyPath:@"level"
                   context:NULL];
  [nodes setValue:@2 forKey:@"level"];
  CHECK_EQUAL([recorder take].count, 0);
}

@interface Meter : NSObject
@property(nonatomic) int manual;
@property(nonatomic) int fragile;
@property(nonatomic) BOOL isOn;
@property(nonatomic) int announcements;
@end

@implementation Meter {
  int _bare;
  int _muted;
  id _extra;
}

+ (BOOL)automaticallyNotifiesObserversOfManual {
  return NO;
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return ![key isEqual:@"muted"] && [super automaticallyNotifiesObserversForKey:key];
}

- (void)setManual:(int)manual {
  if (manual == _manual) return;
  [self willChangeValueForKey:@"manual"];
  _manual = manual;
  [self didChangeValueForKey:@"manual"];
}

- (void)setFragile:(int)fragile {
  if (fragile < 0) [NSException raise:NSRangeException format:@"negative"];
  _fragile = fragile;
}

- (void)didChangeValueForKey:(NSString *)key {
  _announcements++;
  [super didChangeValueForKey:key];
}

- (id)valueForUndefinedKey:(NSString *)key {
  return _extra;
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  _extra = value;
}

@end

TEST(a_class_can_announce_changes_itself) {
  Meter *meter = [Meter new];
  KEPT Recorder *recorder = [Recorder observe:meter path:@"manual"];
  meter.manual = 0;
  meter.manual = 1;
  [meter setValue:@1 forKey:@"manual"];
  [meter didChangeValueForKey:@"manual"];
  CHECK_OBJECTS([recorder take], @[ setting(@0, @1) ]);
}

TEST(changes_to_two_keys_can_overlap) {
  Meter *meter = [Meter new];
  KEPT Recorder *bare = [Recorder observe:meter path:@"bare"];
  KEPT Recorder *manual = [Recorder observe:meter path:@"manual"];
  [meter willChangeValueForKey:@"bare"];
  [meter willChangeValueForKey:@"manual"];
  [meter didChangeValueForKey:@"bare"];
  CHECK([bare take].count == 1 && [manual take].count == 0);
  [meter didChangeValueForKey:@"manual"];
  CHECK([bare take].count == 0 && [manual take].count == 1);
}

TEST(key_value_coding_announces_writes_that_have_no_setter) {
  Meter *meter = [Meter new];
  KEPT Recorder *bare = [Recorder observe:meter path:@"bare"];
  KEPT Recorder *muted = [Recorder observe:meter path:@"muted"];
  KEPT Recorder *undefined = [Recorder observe:meter path:@"anything"];
  [meter setValuesForKeysWithDictionary:@{@"bare" : @1, @"muted" : @2, @"anything" : @3}];
  CHECK_OBJECTS([bare take], @[ setting(@0, @1) ]);
  CHECK_OBJECTS([muted take], @[]);
  CHECK_OBJECTS([undefined take], @[ setting(nil, @3) ]);
}

TEST(notifying_setters_send_the_messages_that_a_class_overrides) {
  Meter *meter = [Meter new];
  KEPT Recorder *recorder = [Recorder observe:meter path:@"fragile"];
  meter.fragile = 1;
  CHECK(meter.announcements == 1 && [recorder take].count == 1);
}

TEST(a_setter_that_raises_leaves_no_change_pending) {
  Meter *meter = [Meter new];
  KEPT Recorder *recorder = [Recorder observe:meter path:@"fragile"];
  CHECK_RAISES(NSRangeException, meter.fragile = -1);
  [meter didChangeValueForKey:@"fragile"];
  meter.fragile = 2;
  CHECK_OBJECTS([recorder take], @[ setting(@0, @2) ]);
}

TEST(two_keys_can_share_a_setter) {
  Meter *meter = [Meter new];
  KEPT Recorder *on = [Recorder observe:meter path:@"on"];
  KEPT Recorder *isOn = [Recorder observe:meter path:@"isOn"];
  meter.isOn = YES;
  CHECK_OBJECTS([on take], @[ setting(@NO, @YES) ]);
  CHECK_OBJECTS([isOn take], @[ setting(@NO, @YES) ]);
}

TEST(a_mutable_dictionarys_entries_can_be_observed) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  KEPT Recorder *recorder = [Recorder observe:table path:@"size"];
  table[@"size"] = @1;
  [table setObject:@2 forKey:@"size"];
  [table setValue:@3 forKey:@"size"];
  table[@7] = @4;
  CHECK_OBJECTS([table copy], @{@"size" : @3, @7 : @4});
  [table removeObjectForKey:@"size"];
  CHECK_OBJECTS([recorder take],
                @[ setting(nil, @1), setting(@1, @2), setting(@2, @3), setting(@3, nil) ]);
}

TEST(observation_info_describes_the_observers_and_can_be_set_aside) {
  Node *node = [Node new];
  CHECK(node.observationInfo == NULL);
  KEPT Recorder *recorder = [Recorder observe:node path:@"level"];
  void *info = node.observationInfo;
  CHECK([[(__bridge id)info description] containsString:@"Key path: level"]);

  node.observationInfo = NULL;
  node.level = 1;
  node.observationInfo = info;
  node.level = 2;
  CHECK_OBJECTS([recorder take], @[ setting(@1, @2) ]);

  [node removeObserver:recorder forKeyPath:@"level"];
  CHECK(node.observationInfo == NULL);
}

@interface InfoKeeper : Node
@end

@implementation InfoKeeper {
  void *_info;
}

- (void *)observationInfo {
  return _info;
}

- (void)setObservationInfo:(void *)info {
  _info = info;
}

@end

TEST(a_class_can_keep_its_observation_info_itself) {
  InfoKeeper *node = [InfoKeeper new];
  KEPT Recorder *recorder = [Recorder observe:node path:@"level"];
  node.level = 1;
  CHECK(node.observationInfo != NULL && [recorder take].count == 1);
  [node removeObserver:recorder forKeyPath:@"level"];
  CHECK(node.observationInfo == NULL);
}
