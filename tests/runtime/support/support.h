// What the runtime's tests and plug-ins share. It lives in a library of its own, built without ARC.
#pragma once

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/objc-internal.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"

// These let one test compile with and without ARC.
#if __has_feature(objc_arc)
#define AUTORELEASED(...) (__VA_ARGS__)
#define RELEASE(variable) ((variable) = nil)
#define SUPER_DEALLOC ((void)0)
// Keeps the optimizer from releasing a local variable early.
#define PRECISE __attribute__((objc_precise_lifetime))
#else
#define AUTORELEASED(...) [(__VA_ARGS__) autorelease]
#define RELEASE(variable) ([(variable) release], (variable) = nil)
#define SUPER_DEALLOC [super dealloc]
#define PRECISE
#endif
#define NEW(cls) AUTORELEASED([cls new])

// Frees a pointer variable at the end of its scope.
#define FREED __attribute__((cleanup(free_variable)))
static inline void free_variable(void *variable) { free(*(void **)variable); }

// A log of what happened, as words with spaces between them. Checking it also empties it.
OBJC_EXPORT void note(const char *format, ...) __attribute__((format(printf, 1, 2)));
OBJC_EXPORT const char *take_notes(void);
#define CHECK_NOTES(expected) CHECK_TEXT(take_notes(), expected)

// These threads start with no autorelease pool.
OBJC_EXPORT pthread_t start_thread(void (^body)(void));
OBJC_EXPORT void join_thread(pthread_t thread);
OBJC_EXPORT void on_thread(void (^body)(void));
OBJC_EXPORT void on_threads(int count, void (^body)(int index));

// Threads take turns by counting steps upward from 1.
OBJC_EXPORT void reach_step(int step);
OBJC_EXPORT void await_step(int step);
// Gives a thread that ought to be blocked the chance to show that it is not.
OBJC_EXPORT void linger(void);

// Opens plugins/<name>.m, or ends the process.
OBJC_EXPORT void *open_plugin(const char *name);

OBJC_EXPORT long send_for_number(id receiver, SEL selector);
OBJC_EXPORT IMP imp_returning(long number);
OBJC_EXPORT void add_method_returning(Class cls, SEL selector, long number);
OBJC_EXPORT Class make_subclass(Class superclass, const char *name);
// object_copy(), which ARC code cannot call.
OBJC_EXPORT id copy_bytes_of(id object) OBJC_RETURNS_RETAINED;
// How many of the class's own methods have this name.
OBJC_EXPORT unsigned count_methods_named(Class cls, SEL selector);
OBJC_EXPORT bool list_contains(const void *nullTerminatedList, const void *pointer);

// Too big for any processor's result registers.
typedef struct Large {
  long values[6];
} Large;

// Notes "~name" when it is deallocated. Its copies are named "copy" and "mutable".
@interface Tracked : NSObject
- (instancetype)initWithName:(const char *)name;
@property(nonatomic, readonly) const char *name;
// Runs in -dealloc.
@property(nonatomic, copy) void (^farewell)(OBJC_UNRETAINED id dying);
@end
// Returns an object that the caller owns.
OBJC_EXPORT Tracked *new_tracked(const char *name) OBJC_RETURNS_RETAINED;

// The class that plug-ins extend. Both forms of -origin answer 0.
@interface Host : NSObject
- (long)origin;
+ (long)origin;
@end

// Methods that tests and plug-ins supply at run time.
@interface NSObject (Unimplemented)
- (long)added;
+ (long)added;
- (long)addedToRoot;
- (Large)missingLarge:(long)argument;
@end

// Larger than it looks here, so its subclasses' ivars must slide.
@interface Grown : NSObject
- (void)fill;
- (BOOL)isIntact;
@end
