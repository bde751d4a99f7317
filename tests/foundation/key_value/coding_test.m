// Key-value coding: the search order, variables, hooks, validation, key paths and the cache.
#import "recorder.h"

static Class new_subclass(Class superclass) {
  static int count;
  char name[32];
  snprintf(name, sizeof name, "Made%d", count++);
  return objc_allocateClassPair(superclass, name, 0);
}

static void add_getter(Class cls, NSString *name, id result) {
  IMP getter = imp_implementationWithBlock(^{
    return result;
  });
  class_addMethod(cls, NSSelectorFromString(name), getter, "@@:");
}

// Each round adds a method that outranks the ones before, to a class whose key is already cached.
TEST(getters_are_tried_in_order) {
  Class cls = new_subclass([NSObject class]);
  objc_registerClassPair(cls);
  id object = [cls new];
  CHECK_RAISES(NSUndefinedKeyException, [object valueForKey:@"open"]);
  for (NSString *name in @[ @"_open", @"_getOpen", @"isOpen", @"open", @"getOpen" ]) {
    add_getter(cls, name, name);
    CHECK_OBJECTS([object valueForKey:@"open"], name);
  }
}

TEST(setters_are_tried_in_order) {
  Class cls = new_subclass([NSObject class]);
  objc_registerClassPair(cls);
  id object = [cls new];
  __block NSString *called;
  for (NSString *name in @[ @"setIsOpen:", @"_setOpen:", @"setOpen:" ]) {
    IMP setter = imp_implementationWithBlock(^(id receiver, id value) {
      called = name;
    });
    class_addMethod(cls, NSSelectorFromString(name), setter, "v@:@");
    [object setValue:@1 forKey:@"open"];
    CHECK_OBJECTS(called, name);
  }
}

TEST(variables_are_tried_in_order) {
  const char *names[] = {"_open", "_isOpen", "open", "isOpen"};
  for (int first = 0; first < 4; first++) {
    Class cls = new_subclass([NSObject class]);
    for (int index = 3; index >= first; index--)
      class_addIvar(cls, names[index], sizeof(int), 2, "i");
    objc_registerClassPair(cls);
    id object = [cls new];
    [object setValue:@9 forKey:@"open"];
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable(cls, names[first]));
    CHECK_EQUAL(*(int *)((char *)(__bridge void *)object + offset), 9);
    CHECK_OBJECTS([object valueForKey:@"open"], @9);
  }
}

static BOOL safe_is_unlocked = YES;

@interface Safe : NSObject
@property(nonatomic, readonly) id contents;
@end

@implementation Safe {
  __weak id _keeper;
  __unsafe_unretained id _visitor;
  int _code;
  unsigned _bits : 3;
}

+ (BOOL)accessInstanceVariablesDirectly {
  return safe_is_unlocked;
}

- (void)lock {
  safe_is_unlocked = NO;
}

@end

TEST(a_class_can_forbid_direct_access) {
  Safe *safe = [Safe new];
  [safe setValue:@1 forKey:@"code"];
  CHECK_OBJECTS([safe valueForKey:@"code"], @1);
  [safe lock];
  CHECK_RAISES(NSUndefinedKeyException, [safe valueForKey:@"code"]);
  CHECK_RAISES(NSUndefinedKeyException, [safe setValue:@2 forKey:@"code"]);
  CHECK_RAISES(NSUndefinedKeyException, [safe setValue:@2 forKey:@"contents"]);
  CHECK([safe valueForKey:@"contents"] == nil);
}

TEST(variables_keep_their_ownership) {
  KEPT Safe *safe = [Safe new];
  __weak id strong, weak, unretained;
  @autoreleasepool {
    KEPT NSArray *objects = @[ [NSObject new], [NSObject new], [NSObject new] ];
    [safe setValue:objects[0] forKey:@"contents"];
    [safe setValue:objects[1] forKey:@"keeper"];
    [safe setValue:objects[2] forKey:@"visitor"];
    CHECK([safe valueForKey:@"keeper"] == objects[1] &&
          [safe valueForKey:@"visitor"] == objects[2]);
    strong = objects[0];
    weak = objects[1];
    unretained = objects[2];
  }
  CHECK(weak == nil && unretained == nil && [safe valueForKey:@"keeper"] == nil);
  @autoreleasepool {
    CHECK(strong != nil && safe.contents == strong);
    [safe setValue:nil forKey:@"contents"];
  }
  CHECK(strong == nil);
}

TEST(members_that_cannot_be_boxed_are_undefined) {
  NSString *withNull = [NSString stringWithFormat:@"code%Cx", (unichar)0];
  for (NSString *key in @[ @"bits", @"lock", @"isa", @"", @"é", withNull ]) {
    CHECK_RAISES(NSUndefinedKeyException, [[Safe new] valueForKey:key]);
  }
}

TEST(an_undefined_key_names_the_object_and_the_key) {
  Node *node = [Node new];
  NSException *raised;
  @try {
    [node valueForKey:@"colour"];
  } @catch (NSException *exception) {
    raised = exception;
  }
  CHECK_OBJECTS(raised.name, @"NSUnknownKeyException");
  CHECK_OBJECTS(raised.reason,
                [NSString stringWithFormat:@"[<Node %p> valueForUndefinedKey:]: this class is not "
                                           @"key value coding-compliant for the key colour.",
                                           node]);
  CHECK_OBJECTS(raised.userInfo,
                @{@"NSTargetObjectUserInfoKey" : node, @"NSUnknownUserInfoKey" : @"colour"});
}

TEST(nil_keys_and_nil_scalars_are_refused) {
  Node *node = node_at(3);
  NSString *nothing = nil;
  CHECK_RAISES(NSInvalidArgumentException, [node valueForKey:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [node valueForKeyPath:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [node setValue:@1 forKey:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [node mutableArrayValueForKey:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [node setValue:nil forKey:@"level"]);
  CHECK_RAISES(NSInvalidArgumentException, [node setValue:nil forKey:@"_level"]);
  CHECK_EQUAL(node.level, 3);
}

@interface TolerantNode : Node
@end

@implementation TolerantNode

- (id)valueForUndefinedKey:(NSString *)key {
  return key.uppercaseString;
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  self.name = [NSString stringWithFormat:@"%@=%@", key, value];
}

- (void)setNilValueForKey:(NSString *)key {
  [self setValue:@-1 forKey:key];
}

- (BOOL)validateName:(id *)name error:(NSError **)error {
  if (!*name && error) *error = [NSError errorWithDomain:@"names" code:7 userInfo:nil];
  *name = [*name lowercaseString];
  return *name != nil;
}

@end

TEST(hooks_take_undefined_keys_and_nil) {
  TolerantNode *node = [TolerantNode new];
  CHECK_OBJECTS([node valueForKey:@"colour"], @"COLOUR");
  [node setValue:@2 forKey:@"colour"];
  CHECK_OBJECTS(node.name, @"colour=2");
  [node setValuesForKeysWithDictionary:@{@"level" : NSNull.null, @"name" : NSNull.null}];
  CHECK_OBJECTS(([node dictionaryWithValuesForKeys:@[ @"level", @"name" ]]),
                @{@"level" : @-1,
                  @"name" : NSNull.null});
}

TEST(validation_can_accept_replace_or_refuse) {
  Node *node = [Node new];
  node.next = [TolerantNode new];
  NSError *error;
  id value = @"LOUD";
  CHECK([node validateValue:&value forKey:@"name" error:&error]);
  CHECK_OBJECTS(value, @"LOUD");
  CHECK([node validateValue:&value forKeyPath:@"next.name" error:&error]);
  CHECK_OBJECTS(value, @"loud");
  value = nil;
  CHECK(![node.next validateValue:&value forKey:@"name" error:&error]);
  CHECK_EQUAL(error.code, 7);
}

TEST(key_paths_lead_through_objects_and_dictionaries) {
  Node *node = [Node new];
  node.next = [Node new];
  NSMutableDictionary *table = [@{@"first" : node} mutableCopy];
  [table setValue:@"deep" forKeyPath:@"first.next.name"];
  CHECK_OBJECTS([table valueForKeyPath:@"first.next.name.length"], @4);
  [node setValue:@1 forKeyPath:@"next.next.level"];
  CHECK([node valueForKeyPath:@"next.next.next.level"] == nil);
  CHECK_RAISES(NSUndefinedKeyException, [node valueForKeyPath:@"next.colour"]);
}

TEST(malformed_key_paths_raise) {
  Node *node = [Node new];
  KEPT Recorder *recorder = [Recorder new];
  for (NSString *path in @[ @".", @".level", @"next.", @"next..level" ]) {
    CHECK_RAISES(NSUndefinedKeyException, [node valueForKeyPath:path]);
    CHECK_RAISES(NSUndefinedKeyException, [@[ node ] valueForKeyPath:path]);
    CHECK_RAISES(NSUndefinedKeyException, [node setValue:@1 forKeyPath:path]);
    CHECK_RAISES(NSUndefinedKeyException, [node addObserver:recorder
                                                 forKeyPath:path
                                                    options:0
                                                    context:NULL]);
  }
}

TEST(a_key_path_has_at_most_256_keys) {
  Node *node = [Node new];
  NSString *longest = [@"" stringByPaddingToLength:256 * 5 - 1
                                        withString:@"self."
                                   startingAtIndex:0];
  CHECK([node valueForKeyPath:longest] == node);
  CHECK_RAISES(NSInvalidArgumentException,
               [node valueForKeyPath:[longest stringByAppendingString:@".self"]]);
}

TEST(cached_look_ups_follow_swizzles) {
  Node *node = node_at(3);
  CHECK_OBJECTS([node valueForKey:@"level"], @3);
  [node setValue:@4 forKey:@"level"];

  __block int stored = 0;
  method_setImplementation(class_getInstanceMethod([Node class], @selector(level)),
                           imp_implementationWithBlock(^{
                             return 50;
                           }));
  method_setImplementation(class_getInstanceMethod([Node class], @selector(setLevel:)),
                           imp_implementationWithBlock(^(id receiver, int level) {
                             stored = level;
                           }));
  [node setValue:@5 forKey:@"level"];
  CHECK_EQUAL(stored, 5);
  CHECK_OBJECTS([node valueForKey:@"level"], @50);
}

TEST(cached_look_ups_follow_methods_added_to_a_superclass) {
  Node *node = [TolerantNode new];
  CHECK_OBJECTS([node valueForKey:@"colour"], @"COLOUR");
  add_getter([NSObject class], @"colour", @"red");
  CHECK_OBJECTS([node valueForKey:@"colour"], @"red");
}

TEST(a_mutable_key_is_read_afresh) {
  Node *node = node_at(3);
  NSMutableString *key = [@"level" mutableCopy];
  CHECK_OBJECTS([node valueForKey:key], @3);
  CHECK_OBJECTS([node valueForKeyPath:key], @3);
  [key setString:@"doubled"];
  CHECK_OBJECTS([node valueForKey:key], @6);
  [key setString:@"self.level"];
  CHECK_OBJECTS([node valueForKeyPath:key], @3);
}

@interface Oracle : NSObject
@end

@implementation Oracle
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  NSString *name = NSStringFromSelector(selector);
  if ([name hasPrefix:@"question"]) add_getter(self, name, @42);
  return YES;
}
@end

TEST(the_search_runs_resolvers) {
  CHECK_OBJECTS([[Oracle new] valueForKey:@"questionNeverCompiled"], @42);
}

TEST(classes_and_tagged_pointers_have_keys) {
  CHECK_OBJECTS([(id)[Node class] valueForKey:@"description"], @"Node");
  CHECK_OBJECTS([@12 valueForKey:@"stringValue"], @"12");
}

TEST(answers_stay_right_when_the_cache_overflows) {
  TolerantNode *node = [TolerantNode new];
  node.level = 8;
  for (int index = 0; index < 17000; index++) {
    @autoreleasepool {
      NSString *key = [NSString stringWithFormat:@"a key that is made up %d", index];
      CHECK_OBJECTS([node valueForKey:key], key.uppercaseString);
      CHECK_OBJECTS([node valueForKey:@"level"], @8);
    }
  }
}

TEST(a_disposed_class_leaves_nothing_for_the_next_at_its_address) {
  for (int round = 0; round < 50; round++) {
    Class cls = new_subclass([NSObject class]);
    add_getter(cls, @"round", @(round));
    objc_registerClassPair(cls);
    @autoreleasepool {
      CHECK_OBJECTS([[cls new] valueForKey:@"round"], @(round));
    }
    objc_disposeClassPair(cls);
  }
}
