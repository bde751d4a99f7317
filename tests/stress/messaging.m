// Scenarios in which sends race with swizzles, cache growth, new categories and +initialize.
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/stress/stress.h"

@interface NSObject (Supplied)
- (int)layers;
- (int)wrappedLayers;
@end

@interface Sides : NSObject
@end
@implementation Sides
- (int)left {
  return 1;
}
- (int)right {
  return 2;
}
@end

static SEL own_selector(id self, SEL command) { return command; }
static int no_layers(id self, SEL command) { return 0; }
static int one_more_layer(id self, SEL command) { return 1 + [self wrappedLayers]; }

// A class that starts with an empty cache, and is disposed of when no thread uses it.
@interface Generation : Counted
@property(nonatomic, readonly) Sides *instance;
@end

@implementation Generation
- (instancetype)init {
  self = [super init];
  if (!self) return nil;
  Class cls = Nil;
  make_subclass([Sides class], &cls);
  class_addMethod(cls, @selector(layers), (IMP)no_layers, "i@:");
  class_addMethod(cls, @selector(wrappedLayers), (IMP)one_more_layer, "i@:");
  _instance = [cls new];
  return self;
}
- (void)dealloc {
  Class cls = object_getClass(_instance);
  _instance = nil;
  objc_disposeClassPair(cls);
}
@end

@interface Shared : NSObject
@property(atomic) Generation *generation;
@property(atomic) id ring;
@end
@implementation Shared
@end

static Shared *shared;

__attribute__((constructor)) static void make_shared(void) { shared = [Shared new]; }

static void exchange(Class cls, SEL first, SEL second) {
  method_exchangeImplementations(class_getInstanceMethod(cls, first),
                                 class_getInstanceMethod(cls, second));
}

static void send_a_numbered_message(id instance) {
  char text[16];
  snprintf(text, sizeof text, "number%u", pick(300));
  SEL name = sel_registerName(text);
  if (![instance respondsToSelector:name]) {
    class_addMethod(object_getClass(instance), name, (IMP)own_selector, ":@:");
  }
  REQUIRE(((SEL (*)(id, SEL))objc_msgSend)(instance, name) == name);
}

static void swizzle_or_send(void) {
  PRECISE Generation *generation = shared.generation;
  const bool is_new = !generation || one_in(500);
  if (is_new) shared.generation = generation = [Generation new];
  @autoreleasepool {
    Sides *instance = generation.instance;
    if (is_new) exchange([instance class], @selector(layers), @selector(wrappedLayers));
    if (one_in(4)) exchange([Sides class], @selector(left), @selector(right));
    for (int send = 0; send < 20; send++) {
      const int side = [instance left];
      REQUIRE(side == 1 || side == 2);
      const int layers = [instance layers];
      REQUIRE(layers == 1 || (layers == 0 && !is_new));
    }
    send_a_numbered_message(instance);
  }
}

static void finish_swizzling(void) {
  shared.generation = nil;
  REQUIRE([[Sides new] left] + [[Sides new] right] == 3);
}

const Scenario kSwizzling = {swizzle_or_send, finish_swizzling};

@implementation NSObject (BeforePlugins)
- (const char *)newestMarker {
  return "marker";
}
@end

// The file stays open, so that each copy has a path of its own.
static void *open_copy_of_plugin(void) {
  NSData *plugin = [NSData dataWithContentsOfFile:@CATEGORY_PLUGIN];
  const int file = (int)syscall(SYS_memfd_create, "plugin", 0);
  REQUIRE(write(file, plugin.bytes, plugin.length) == (ssize_t)plugin.length);
  return dlopen([NSString stringWithFormat:@"/proc/self/fd/%d", file].UTF8String, RTLD_NOW);
}

static void load_or_send(void) {
  static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
  static double next_load;
  // Copies are never unloaded, so a test spreads a fixed number over its time.
  enum { kCopies = 40 };
  for (id receiver in @[ shared, @"text", @1, [Shared class] ]) {
    REQUIRE(strcmp([receiver newestMarker], "marker") == 0);
  }
  if (!one_in(16) || pthread_mutex_trylock(&loading) != 0) return;
  if (seconds_now() >= next_load) {
    next_load = seconds_now() + seconds_for_a_test() / kCopies;
    void *plugin = open_copy_of_plugin();
    REQUIRE(plugin && [shared newestMarker] == dlsym(plugin, "plugin_marker"));
  }
  pthread_mutex_unlock(&loading);
}

const Scenario kLoadingCategories = {load_or_send, NULL};

enum { kRingSize = 3 };

// New classes whose +initialize methods each message a subclass of the next.
@interface Ring : Counted
@end

@implementation Ring {
  __unsafe_unretained Class _classes[kRingSize];
  __unsafe_unretained Class _subclasses[kRingSize];
  atomic_int _started[kRingSize];
  atomic_int _finished[kRingSize];
}

- (instancetype)init {
  self = [super init];
  if (!self) return nil;
  __unsafe_unretained Ring *ring = self;
  for (int index = 0; index < kRingSize; index++) {
    make_subclass([NSObject class], &_classes[index]);
    make_subclass(_classes[index], &_subclasses[index]);
    add_block_method(object_getClass(_classes[index]), @selector(initialize), "v@:", ^(Class cls) {
      if (cls != ring->_classes[index]) return;
      ring->_started[index]++;
      if (one_in(2)) sched_yield();
      (void)[ring->_subclasses[(index + 1) % kRingSize] hash];
      ring->_finished[index]++;
    });
  }
  return self;
}

- (void)enterAt:(unsigned)index {
  (void)[one_in(2) ? _classes[index] : _subclasses[index] hash];
  REQUIRE(_started[index] == 1 && _finished[index] == 1);
}

- (void)dealloc {
  for (int index = 0; index < kRingSize; index++) {
    IMP initialize =
        method_getImplementation(class_getClassMethod(_classes[index], @selector(initialize)));
    objc_disposeClassPair(_subclasses[index]);
    objc_disposeClassPair(_classes[index]);
    imp_removeBlock(initialize);
  }
}

@end

static void enter_a_ring(void) {
  PRECISE Ring *ring = shared.ring;
  if (!ring || one_in(4)) shared.ring = ring = [Ring new];
  [ring enterAt:pick(kRingSize)];
}

static void drop_the_ring(void) { shared.ring = nil; }

const Scenario kInitializeCycles = {enter_a_ring, drop_the_ring};
