// Reference counts, and the moment of deallocation.
#include "tests/runtime/support/support.h"

// More than any count kept in an isa.
enum { kManyReferences = 150000 };

TEST(the_last_release_deallocates) {
  Tracked *object = new_tracked("a");
  CHECK(objc_retain(object) == object);
  CHECK_EQUAL([object retainCount], 2);
  objc_release(object);
  CHECK_NOTES("");
  objc_release(object);
  CHECK_NOTES("~a");
}

TEST(nil_and_classes_are_not_counted) {
  CHECK(!objc_retain(nil) && !objc_autorelease(nil) && !objc_retainAutorelease(nil));
  objc_release(nil);
  for (int i = 0; i < 3; i++) objc_release([Host class]);
  CHECK_EQUAL([[Host class] retainCount], NSUIntegerMax);
  CHECK_EQUAL([Host origin], 0);
}

TEST(a_strong_store_retains_before_it_releases) {
  id variable = new_tracked("a");
  objc_storeStrong(&variable, variable);
  CHECK_EQUAL([variable retainCount], 1);
  objc_storeStrong(&variable, nil);
  CHECK(variable == nil);
  CHECK_NOTES("~a");
}

TEST(a_deallocating_object_cannot_be_revived_or_deallocated_twice) {
  @autoreleasepool {
    Tracked *object = new_tracked("a");
    object.farewell = ^(id dying) {
      CHECK_EQUAL([dying retainCount], 0);
      CHECK([dying retain] == dying);
      CHECK_EQUAL([dying retainCount], 0);
      [dying release];
      [dying release];
      [dying autorelease];
      CHECK(_objc_rootIsDeallocating(dying) && !_objc_rootTryRetain(dying));
    };
    [object release];
  }
  CHECK_NOTES("~a");
}

TEST(dealloc_runs_inside_the_last_release_on_that_thread) {
  __block pthread_t deallocator = pthread_self();
  Tracked *object = new_tracked("a");
  object.farewell = ^(id dying) {
    deallocator = pthread_self();
  };
  __unsafe_unretained id handed = object;
  on_thread(^{
    [handed release];
    note("released");
    CHECK(pthread_equal(deallocator, pthread_self()));
  });
  CHECK_NOTES("~a released");
}

TEST(an_object_outlives_the_thread_that_made_it) {
  __block id object = nil;
  on_thread(^{
    object = [new_tracked("a") retain];
  });
  CHECK_EQUAL([object retainCount], 2);
  [object release];
  CHECK_NOTES("");
  [object release];
  CHECK_NOTES("~a");
}

enum { kWriters = 3, kRounds = 2000 };
static int complete_objects[kWriters];
static _Thread_local int writer_index;

@interface Written : NSObject {
 @public
  int marks[kWriters];
}
@end
@implementation Written
- (void)dealloc {
  complete_objects[writer_index] += marks[0] + marks[1] + marks[2] == kWriters;
  [super dealloc];
}
@end

TEST(dealloc_sees_what_other_threads_wrote_before_their_releases) {
  static Written *objects[kRounds];
  for (int i = 0; i < kRounds; i++) objects[i] = [[[Written new] retain] retain];
  on_threads(kWriters, ^(int index) {
    writer_index = index;
    for (int i = 0; i < kRounds; i++) {
      objects[i]->marks[index] = 1;
      [objects[i] release];
    }
  });
  CHECK_EQUAL(complete_objects[0] + complete_objects[1] + complete_objects[2], kRounds);
}

static void retain_many_times(id object) {
  for (int i = 0; i < kManyReferences; i++) objc_retain(object);
}

static void release_many_times(id object) {
  for (int i = 0; i < kManyReferences; i++) objc_release(object);
}

TEST(the_count_is_exact_past_the_inline_field) {
  Tracked *object = new_tracked("a");
  retain_many_times(object);
  CHECK_EQUAL([object retainCount], kManyReferences + 1);
  release_many_times(object);
  CHECK_EQUAL([object retainCount], 1);
  [object release];
  CHECK_NOTES("~a");
}

TEST(the_count_is_exact_while_its_maker_and_other_threads_contend) {
  __unsafe_unretained id object = new_tracked("a");
  void (^churn)(void) = ^{
    retain_many_times(object);
    release_many_times(object);
    objc_retain(object);
  };
  pthread_t first = start_thread(churn);
  pthread_t second = start_thread(churn);
  churn();
  join_thread(first);
  join_thread(second);
  CHECK_EQUAL([object retainCount], 4);
  for (int i = 0; i < 3; i++) [object release];
  CHECK_NOTES("");
  [object release];
  CHECK_NOTES("~a");
}

OBJC_ROOT_CLASS
@interface OwnRoot {
  Class isa;
}
@end
@implementation OwnRoot
+ (id)allocWithZone:(struct _NSZone *)zone {
  return _objc_rootAllocWithZone(self, zone);
}
- (id)retain {
  note("retain");
  return _objc_rootRetain(self);
}
- (oneway void)release {
  note("release");
  if (_objc_rootReleaseWasZero(self)) [self dealloc];
}
- (id)autorelease {
  note("autorelease");
  return _objc_rootAutorelease(self);
}
- (void)dealloc {
  note("dealloc");
  _objc_rootDealloc(self);
}
@end

TEST(another_root_class_can_build_on_the_root_entry_points) {
  id object = _objc_rootInit(_objc_rootAlloc(objc_getClass("OwnRoot")));
  CHECK_EQUAL(_objc_rootHash(object), object);
  @autoreleasepool {
    objc_retainAutorelease(object);
    CHECK(_objc_rootTryRetain(object) && !_objc_rootIsDeallocating(object));
    CHECK_EQUAL(_objc_rootRetainCount(object), 3);
    _objc_rootRelease(object);
  }
  objc_release(object);
  CHECK_NOTES("retain autorelease release release dealloc");
}

TEST(a_statically_allocated_object_is_immortal) {
  static struct objc_object storage;
  storage.isa = [Host class];
  id object = (id)&storage;
  for (int i = 0; i < 3; i++) [object release];
  CHECK([object retain] == object);
  CHECK(storage.isa == [Host class]);
  CHECK_EQUAL([object origin], 0);
}
