// Each thread reuses the memory of the objects that it frees. None of that may show.
#include "tests/runtime/support/support.h"

@interface Wide : NSObject {
 @public
  long _words[9];
}
@end
@implementation Wide
@end

@interface Initialized : NSObject {
 @public
  int _answer;
}
@end
@implementation Initialized
- (instancetype)init {
  _answer = 42;
  return self;
}
@end

enum { kMany = 300 };

// Fails unless many new instances are zeroed and do not overlap.
static void check_instances_are_whole(Class cls) {
  static id objects[kMany];
  const size_t words = class_getInstanceSize(cls) / sizeof(long);
  for (long i = 0; i < kMany; i++) {
    long *object = (long *)(objects[i] = [[cls alloc] init]);
    for (size_t word = 1; word < words; word++) {
      CHECK_EQUAL(object[word], 0);
      object[word] = i + 1;
    }
  }
  for (long i = 0; i < kMany; i++) {
    CHECK(object_getClass(objects[i]) == cls);
    CHECK_EQUAL(((long *)objects[i])[words - 1], i + 1);
    [objects[i] release];
  }
}

TEST(reused_memory_is_zeroed) {
  check_instances_are_whole([Wide class]);
  check_instances_are_whole([Wide class]);
}

TEST(an_init_method_runs_for_reused_memory_too) {
  for (int i = 0; i < kMany; i++) {
    Initialized *object = [[Initialized alloc] init];
    CHECK_EQUAL(object->_answer, 42);
    [object release];
  }
}

TEST(a_small_object_that_took_a_large_class_does_not_shrink_it) {
  for (int i = 0; i < 2; i++) {
    id small = [NSObject new];
    object_setClass(small, [Wide class]);
    [small release];
    check_instances_are_whole([Wide class]);
  }
}

TEST(a_class_can_grow_after_it_has_had_an_instance) {
  Class cls = objc_allocateClassPair([NSObject class], "Growing", 0);
  id early = class_createInstance(cls, 0);
  CHECK(class_addIvar(cls, "words", 5 * sizeof(long), 3, "[5q]"));
  objc_registerClassPair(cls);
  check_instances_are_whole(cls);
  [early release];
  check_instances_are_whole(cls);
}

#define CHECK_BLOCK_KEEPS(size)                                        \
  for (int round = 0; round < 3; round++) {                            \
    struct {                                                           \
      char bytes[size];                                                \
    } captured;                                                        \
    memset(&captured, round + 1, size);                                \
    char (^block)(int) = Block_copy(^(int index) {                     \
      return captured.bytes[index];                                    \
    });                                                                \
    for (int i = 0; i < (size); i++) CHECK_EQUAL(block(i), round + 1); \
    Block_release(block);                                              \
    check_instances_are_whole([Wide class]);                           \
  }

TEST(blocks_of_every_size_are_copied_whole) {
  CHECK_BLOCK_KEEPS(1)
  CHECK_BLOCK_KEEPS(4)
  CHECK_BLOCK_KEEPS(15)
  CHECK_BLOCK_KEEPS(48)
  CHECK_BLOCK_KEEPS(80)
  CHECK_BLOCK_KEEPS(81)
}

static void make_objects_at_thread_exit(void *value) {
  check_instances_are_whole([Wide class]);
  note("made");
}

TEST(objects_can_be_made_and_freed_while_a_thread_exits) {
  __block pthread_key_t key;
  CHECK_EQUAL(pthread_key_create(&key, make_objects_at_thread_exit), 0);
  on_thread(^{
    check_instances_are_whole([Wide class]);
    pthread_setspecific(key, &key);
  });
  CHECK_NOTES("made");
}

// In some round, the class of large objects comes to lie where the disposed one did.
TEST(a_class_may_be_disposed_of_while_its_last_instance_dies) {
  __block Class successor = Nil;
  for (int round = 0; round < 2000; round++) {
    // A block would release a class that it had captured.
    __block Class doomed = make_subclass([NSObject class], "Doomed");
    id object = [NSObject new];
    object_setClass(object, doomed);
    Tracked *disposer = new_tracked("disposer");
    disposer.farewell = ^(id dying) {
      objc_disposeClassPair(doomed);
      successor = make_subclass([Wide class], "Successor");
      [[successor new] release];
    };
    objc_setAssociatedObject(object, "disposer", disposer, OBJC_ASSOCIATION_RETAIN);
    [disposer release];
    [object release];
    CHECK_NOTES("~disposer");
    id wide = [successor new];
    CHECK(wide != object);
    [wide release];
    objc_disposeClassPair(successor);
  }
}

TEST(a_short_byte_copy_of_a_block_is_not_taken_for_a_long_one) {
  struct {
    char bytes[80];
  } captured = {{1}};
  char (^on_stack)(void) = ^{
    return captured.bytes[0];
  };
  id first = Block_copy(on_stack);
  id stub = object_copy(first, sizeof(id));
  object_dispose(stub);
  id second = Block_copy(on_stack);
  CHECK(second != stub);
  [first release];
  [second release];
}
