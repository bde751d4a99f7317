// What the stress scenarios share. STRESS_SECONDS sets how long the whole program races for, and
// STRESS_SEED fixes each thread's choices, though not how the threads interleave.
#pragma once

#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>
#include <pthread.h>
#include <stdatomic.h>

#include "tests/support/test.h"

#define UNDER_SANITIZER (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))

// Keeps the optimizer from releasing a local variable early.
#define PRECISE __attribute__((objc_precise_lifetime))

// Unlike CHECK, this stops at the first failure, on any thread and in any child process.
#define REQUIRE(...) ((__VA_ARGS__) ? (void)0 : fail_with_seed(__FILE__, __LINE__, #__VA_ARGS__))
_Noreturn void fail_with_seed(const char *file, int line, const char *text);

// The next of this thread's random numbers.
unsigned pick(unsigned limit);
static inline bool one_in(unsigned odds) { return pick(odds) == 0; }

// One test's share of STRESS_SECONDS.
double seconds_for_a_test(void);
double seconds_now(void);

pthread_t start_thread(void (^body)(void));

// Gives it a name of its own. ARC would retain a Class that was returned, and so initialize it.
void make_subclass(Class superclass, __unsafe_unretained Class *result);
void add_block_method(Class cls, SEL name, const char *types, id block);

// An object that knows whether it is alive, and counts how many are.
@interface Counted : NSObject
@property(class, readonly) long living;
@property(nonatomic, readonly) BOOL isAlive;
@end

// Threads call `step` over and over, and then `finish` drops whatever the steps left behind.
typedef struct Scenario {
  void (*step)(void);
  void (*finish)(void);
} Scenario;

extern const Scenario kSwizzling;
extern const Scenario kLoadingCategories;
extern const Scenario kInitializeCycles;
extern const Scenario kWeakReferences;
extern const Scenario kHandOffs;
extern const Scenario kAssociations;
extern const Scenario kMonitors;
extern const Scenario kObserving;
extern const Scenario kNotifications;
