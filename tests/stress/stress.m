// Implements stress.h.
#include "tests/stress/stress.h"

#include <inttypes.h>

static double setting(const char *name, double otherwise) {
  const char *text = getenv(name);
  return text ? strtod(text, NULL) : otherwise;
}

static uint64_t seed(void) { return (uint64_t)setting("STRESS_SEED", 1); }

void fail_with_seed(const char *file, int line, const char *text) {
  fprintf(stderr, "%s:%d: with STRESS_SEED=%" PRIu64 ", failed: %s\n", file, line, seed(), text);
  abort();
}

unsigned pick(unsigned limit) {
  static atomic_uint threads_seeded;
  static _Thread_local uint64_t state;
  if (!state) state = seed() << 32 | (1 + atomic_fetch_add(&threads_seeded, 1));
  state = state * 6364136223846793005 + 1442695040888963407;
  return (unsigned)(state >> 33) % limit;
}

double seconds_for_a_test(void) {
  enum { kTests = 16 };
  return setting("STRESS_SECONDS", 4) / kTests;
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void *run_body(void *body) {
  ((__bridge_transfer void (^)(void))body)();
  return NULL;
}

pthread_t start_thread(void (^body)(void)) {
  pthread_t thread;
  REQUIRE(pthread_create(&thread, NULL, run_body, (__bridge_retained void *)[body copy]) == 0);
  return thread;
}

void make_subclass(Class superclass, __unsafe_unretained Class *result) {
  static atomic_ulong classes_made;
  char name[32];
  snprintf(name, sizeof name, "Made%lu",
           atomic_fetch_add_explicit(&classes_made, 1, memory_order_relaxed));
  *result = objc_allocateClassPair(superclass, name, 0);
  objc_registerClassPair(*result);
}

void add_block_method(Class cls, SEL name, const char *types, id block) {
  REQUIRE(class_addMethod(cls, name, imp_implementationWithBlock(block), types));
}

// Relaxed, so that counting gives ThreadSanitizer no ordering that the runtime lacks.
static atomic_long living;

@implementation Counted {
  __unsafe_unretained id _selfWhileAlive;
}

+ (long)living {
  return living;
}

- (instancetype)init {
  self = [super init];
  if (!self) return nil;
  _selfWhileAlive = self;
  atomic_fetch_add_explicit(&living, 1, memory_order_relaxed);
  return self;
}

- (void)dealloc {
  REQUIRE(self.isAlive);
  _selfWhileAlive = nil;
  atomic_fetch_sub_explicit(&living, 1, memory_order_relaxed);
}

- (BOOL)isAlive {
  return _selfWhileAlive == self;
}

@end
