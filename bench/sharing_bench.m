// The runtime's calls on objects that another thread has already used. Compile without ARC.
//
// Graft is quickest on what one thread alone uses, and runtime_bench.m mostly times that. A program
// that passes its objects between queues pays these figures instead. One thread runs at a time.
#include "any_runtime.h"
#include "bench.h"

@protocol Holding
@end

@interface Holder : Root <Holding>
@property(retain) id held;
@end
@implementation Holder
@end

enum { POOL_SIZE = 100 };

static Holder *holder;
static id values[2];
static id weak_holder;
static char key;

static void retain_release(long n) {
  for (long i = 0; i < n; i++) objc_release(objc_retain(holder));
  CHECK([holder retainCount] == 1);
}

static void weak_load(long n) {
  for (long i = 0; i < n; i++) {
    id loaded = objc_loadWeakRetained(&weak_holder);
    CHECK(loaded == holder);
    objc_release(loaded);
  }
}

static void weak_store(long n) {
  static id variable;
  for (long i = 0; i < n; i++) CHECK(objc_storeWeak(&variable, values[i & 1]) == values[i & 1]);
}

static void associated_get(long n) {
  for (long i = 0; i < n; i++) CHECK(objc_getAssociatedObject(holder, &key) != nil);
}

static void associated_set(long n) {
  for (long i = 0; i < n; i++) {
    objc_setAssociatedObject(holder, &key, values[i & 1], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  CHECK(objc_getAssociatedObject(holder, &key) == values[(n - 1) & 1]);
}

static void atomic_get(long n) {
  for (long done = 0; done < n; done += POOL_SIZE) {
    @autoreleasepool {
      for (int i = 0; i < POOL_SIZE; i++) CHECK(holder.held != nil);
    }
  }
}

static void atomic_set(long n) {
  for (long i = 0; i < n; i++) holder.held = values[i & 1];
  @autoreleasepool {
    CHECK(holder.held == values[(n - 1) & 1]);
  }
}

static void synchronized_block(long n) {
  volatile long count = 0;
  for (long i = 0; i < n; i++) {
    @synchronized(holder) {
      count++;
    }
  }
  CHECK(count == n);
}

static void conforms_to_protocol(long n) {
  for (long i = 0; i < n; i++) CHECK([holder conformsToProtocol:@protocol(Holding)]);
}

static void share_everything(void);

static const BenchRow rows[] = {
    {"shared_retain_release", retain_release, share_everything},
    {"shared_weak_load", weak_load, share_everything},
    {"shared_weak_store", weak_store, share_everything},
    {"shared_associated_get", associated_get, share_everything},
    {"shared_associated_set", associated_set, share_everything},
    {"shared_atomic_property_get", atomic_get, share_everything, POOL_SIZE},
    {"shared_atomic_property_set", atomic_set, share_everything},
    {"shared_synchronized", synchronized_block, share_everything},
    {"shared_conformsToProtocol", conforms_to_protocol, share_everything},
};
enum { ROW_COUNT = sizeof rows / sizeof *rows };

static void *run_every_row(void *unused) {
  for (int i = 0; i < ROW_COUNT; i++) rows[i].run(POOL_SIZE);
  return NULL;
}

static void share_everything(void) {
  pthread_t other;
  run_every_row(NULL);
  CHECK(pthread_create(&other, NULL, run_every_row, NULL) == 0);
  CHECK(pthread_join(other, NULL) == 0);
}

int main(int argc, char **argv) {
  holder = NEW(Holder);
  values[0] = NEW(Holder);
  values[1] = NEW(Holder);
  objc_storeWeak(&weak_holder, holder);
  associated_set(1);
  atomic_set(1);
  return bench_main(rows, ROW_COUNT, argc, argv);
}
