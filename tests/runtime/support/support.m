// Implements support.h, and the classes whose real size the tests must not see.
#include "tests/runtime/support/support.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t step_changed = PTHREAD_COND_INITIALIZER;
static int current_step;
static char notes[4096];

void note(const char *format, ...) {
  char word[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(word, sizeof word, format, arguments);
  va_end(arguments);
  pthread_mutex_lock(&mutex);
  size_t length = strlen(notes);
  snprintf(notes + length, sizeof notes - length, "%s%s", length ? " " : "", word);
  pthread_mutex_unlock(&mutex);
}

const char *take_notes(void) {
  static char taken[sizeof notes];
  pthread_mutex_lock(&mutex);
  memcpy(taken, notes, sizeof notes);
  notes[0] = '\0';
  pthread_mutex_unlock(&mutex);
  return taken;
}

static void *run_block(void *block) {
  ((void (^)(void))block)();
  Block_release(block);
  return NULL;
}

pthread_t start_thread(void (^body)(void)) {
  pthread_t thread;
  if (pthread_create(&thread, NULL, run_block, Block_copy(body)) != 0) abort();
  return thread;
}

void join_thread(pthread_t thread) { pthread_join(thread, NULL); }

void on_thread(void (^body)(void)) { join_thread(start_thread(body)); }

void on_threads(int count, void (^body)(int index)) {
  pthread_t threads[count];
  for (int index = 0; index < count; index++) {
    threads[index] = start_thread(^{
      body(index);
    });
  }
  for (int index = 0; index < count; index++) join_thread(threads[index]);
}

void reach_step(int step) {
  pthread_mutex_lock(&mutex);
  if (step > current_step) current_step = step;
  pthread_cond_broadcast(&step_changed);
  pthread_mutex_unlock(&mutex);
}

void await_step(int step) {
  pthread_mutex_lock(&mutex);
  while (current_step < step) pthread_cond_wait(&step_changed, &mutex);
  pthread_mutex_unlock(&mutex);
}

void linger(void) { usleep(20000); }

void *open_plugin(const char *name) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s.so", PLUGIN_FOLDER, name);
  void *handle = dlopen(path, RTLD_NOW);
  if (handle) return handle;
  fprintf(stderr, "%s\n", dlerror());
  abort();
}

long send_for_number(id receiver, SEL selector) {
  return ((long (*)(id, SEL))objc_msgSend)(receiver, selector);
}

IMP imp_returning(long number) {
  return imp_implementationWithBlock(^(id receiver) {
    return number;
  });
}

void add_method_returning(Class cls, SEL selector, long number) {
  if (!class_addMethod(cls, selector, imp_returning(number), "q@:")) abort();
}

Class make_subclass(Class superclass, const char *name) {
  Class cls = objc_allocateClassPair(superclass, name, 0);
  objc_registerClassPair(cls);
  return cls;
}

id copy_bytes_of(id object) { return object_copy(object, 0); }

unsigned count_methods_named(Class cls, SEL selector) {
  unsigned count = 0;
  unsigned matches = 0;
  FREED Method *methods = class_copyMethodList(cls, &count);
  for (unsigned i = 0; i < count; i++) matches += method_getName(methods[i]) == selector;
  return matches;
}

bool list_contains(const void *nullTerminatedList, const void *pointer) {
  for (const void *const *entry = nullTerminatedList; entry && *entry; entry++) {
    if (*entry == pointer) return true;
  }
  return false;
}

@implementation Tracked
- (instancetype)initWithName:(const char *)name {
  self = [super init];
  if (self) _name = name;
  return self;
}
- (id)copyWithZone:(struct _NSZone *)zone {
  return new_tracked("copy");
}
- (id)mutableCopyWithZone:(struct _NSZone *)zone {
  return new_tracked("mutable");
}
- (void)dealloc {
  if (_name) note("~%s", _name);
  if (_farewell) _farewell(self);
  [_farewell release];
  [super dealloc];
}
@end

Tracked *new_tracked(const char *name) { return [[Tracked alloc] initWithName:name]; }

@implementation Host
- (long)origin {
  return 0;
}
+ (long)origin {
  return 0;
}
@end

static const char kFilling[] = "twenty-seven bytes of text";

@implementation Grown {
  char _hidden[sizeof kFilling];
}
- (void)fill {
  memcpy(_hidden, kFilling, sizeof kFilling);
}
- (BOOL)isIntact {
  return (BOOL)(memcmp(_hidden, kFilling, sizeof kFilling) == 0);
}
@end

// ivars_test.m declares this with ivars that it no longer has.
@interface Shrunk : NSObject
@end
@implementation Shrunk
@end

// associations_test.m alters the metadata of this before the runtime first reads it.
@interface Forbidding : NSObject
@end
@implementation Forbidding
@end
