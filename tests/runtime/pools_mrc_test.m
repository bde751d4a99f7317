// Autorelease pools, and the handshake that keeps returned objects out of them.
#include "tests/runtime/support/support.h"

static void autorelease_tracked(const char *name) { objc_autorelease(new_tracked(name)); }

TEST(a_pop_releases_newest_first_and_leaves_outer_pools_alone) {
  void *outer = objc_autoreleasePoolPush();
  autorelease_tracked("a");
  void *inner = objc_autoreleasePoolPush();
  autorelease_tracked("b");
  autorelease_tracked("c");
  objc_autoreleasePoolPop(inner);
  CHECK_NOTES("~c ~b");
  objc_autoreleasePoolPop(outer);
  CHECK_NOTES("~a");
}

TEST(a_pop_takes_inner_pools_with_it) {
  void *outer = objc_autoreleasePoolPush();
  autorelease_tracked("a");
  objc_autoreleasePoolPush();
  autorelease_tracked("b");
  objc_autoreleasePoolPop(outer);
  CHECK_NOTES("~b ~a");
}

TEST(a_pop_continues_through_objects_autoreleased_meanwhile) {
  @autoreleasepool {
    autorelease_tracked("a");
    [new_tracked("b") autorelease].farewell = ^(id dying) {
      @autoreleasepool {
        autorelease_tracked("c");
      }
      autorelease_tracked("d");
    };
  }
  CHECK_NOTES("~b ~c ~d ~a");
}

TEST(a_pool_holds_any_number_of_references) {
  enum { kReferences = 100000 };
  id object = NEW(NSObject);
  @autoreleasepool {
    for (int i = 0; i < kReferences; i++) {
      if (i % 1000 == 0) objc_autoreleasePoolPush();
      objc_retainAutorelease(object);
    }
    CHECK_EQUAL([object retainCount], kReferences + 1);
  }
  CHECK_EQUAL([object retainCount], 1);
}

// Its -dealloc autoreleases the next, so the whole chain dies within one pop.
@interface ChainLink : NSObject {
 @public
  ChainLink *_next;
}
@end
static long links_freed;
@implementation ChainLink
- (void)dealloc {
  links_freed++;
  [_next autorelease];
  [super dealloc];
}
@end

enum { kMillion = 1000000 };

TEST(a_million_objects_that_each_autorelease_the_next_all_die) {
  @autoreleasepool {
    ChainLink *first = nil;
    for (int i = 0; i < kMillion; i++) {
      ChainLink *link = [ChainLink new];
      link->_next = first;
      first = link;
    }
    [first autorelease];
  }
  CHECK_EQUAL(links_freed, kMillion);
}

TEST(a_million_nested_pools_end_with_the_outermost) {
  @autoreleasepool {
    for (int i = 0; i < kMillion; i++) {
      objc_autoreleasePoolPush();
      NEW(ChainLink);
    }
    CHECK_EQUAL(links_freed, 0);
  }
  CHECK_EQUAL(links_freed, kMillion);
}

static id note_autorelease(id self, SEL command) {
  note("autorelease");
  return self;
}

TEST(an_unclaimed_class_is_not_touched_after_it_is_disposed_of) {
  Class cls = make_subclass([NSObject class], "Brief");
  class_addMethod(object_getClass(cls), @selector(autorelease), (IMP)note_autorelease, "@@:");
  objc_autoreleaseReturnValue(cls);
  objc_disposeClassPair(cls);
  CHECK_NOTES("autorelease");
  objc_autoreleasePoolPop(objc_autoreleasePoolPush());
  CHECK_NOTES("");
}

TEST(popping_a_pool_that_is_gone_aborts) {
  CHECK_ABORTS("nvalid or prematurely-freed autorelease pool", {
    void *outer = objc_autoreleasePoolPush();
    void *inner = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(outer);
    objc_autoreleasePoolPop(inner);
  });
}

TEST(popping_a_pool_whose_place_was_reused_aborts) {
  CHECK_ABORTS("nvalid or prematurely-freed autorelease pool", {
    void *pool = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(pool);
    autorelease_tracked("a");
    autorelease_tracked("b");
    objc_autoreleasePoolPop(pool);
  });
}

TEST(thread_exit_silently_drains_what_had_no_pool_and_pools_left_open) {
  CHECK_LOGS("^$", {
    on_thread(^{
      autorelease_tracked("bare");
      objc_autoreleasePoolPush();
      autorelease_tracked("open");
    });
    CHECK_NOTES("~open ~bare");
  });
}

TEST(thread_exit_drains_an_unclaimed_return_value) {
  on_thread(^{
    objc_autoreleaseReturnValue(new_tracked("a"));
  });
  CHECK_NOTES("~a");
}

static void autorelease_at_thread_exit(void *name) { autorelease_tracked(name); }

TEST(thread_exit_drains_what_another_destructor_autoreleases) {
  on_thread(^{
    autorelease_tracked("a");
    pthread_key_t key;
    pthread_key_create(&key, autorelease_at_thread_exit);
    pthread_setspecific(key, "b");
  });
  const char *notes = take_notes();
  CHECK(strstr(notes, "~a") && strstr(notes, "~b"));
}

// The handshake needs a tail call, which -O0 would not make unasked.
__attribute__((noinline)) static id give(id object) {
  __attribute__((musttail)) return objc_autoreleaseReturnValue(object);
}

__attribute__((noinline)) static id share(id object) {
  __attribute__((musttail)) return objc_retainAutoreleaseReturnValue(object);
}

TEST(a_claimed_return_value_is_counted_exactly) {
  id object = new_tracked("a");
  @autoreleasepool {
    CHECK(objc_retainAutoreleasedReturnValue(give(object)) == object);
    CHECK(objc_claimAutoreleasedReturnValue(share(object)) == object);
    CHECK(objc_unsafeClaimAutoreleasedReturnValue(share(object)) == object);
  }
  CHECK_EQUAL([object retainCount], 2);
  [object release];
  [object release];
  CHECK_NOTES("~a");
}

TEST(an_unclaimed_return_value_goes_to_the_pool_that_was_open) {
  @autoreleasepool {
    give(new_tracked("a"));
    give(new_tracked("b"));
    @autoreleasepool {
      give(new_tracked("c"));
    }
    CHECK_NOTES("~c");
  }
  CHECK_NOTES("~b ~a");
}

__attribute__((noinline)) static void retain_and_drop(id object) {
  objc_release(objc_retainAutoreleasedReturnValue(object));
}

TEST(a_return_value_cannot_be_claimed_by_anyone_but_its_caller) {
  @autoreleasepool {
    retain_and_drop(give(new_tracked("a")));
    CHECK_NOTES("");
  }
  CHECK_NOTES("~a");
}

TEST(a_returned_stack_block_is_not_looked_at_once_it_has_gone) {
  for (int uses_pool = 0; uses_pool < 2; uses_pool++) {
    void *pool = objc_autoreleasePoolPush();
    void *block = ^{
      return uses_pool;
    };
    objc_autoreleaseReturnValue(block);
    if (uses_pool) objc_autorelease(new_tracked("pooled"));
    *(volatile uintptr_t *)block = 0x4141414141414141;
    objc_autoreleasePoolPop(pool);
  }
  CHECK_NOTES("~pooled");
}
