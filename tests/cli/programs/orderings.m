// Shares plain data between threads through each ordering that Graft promises, and nothing else.
// With an argument, it leaves the ordering out, which is a real race.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#import <os/lock.h>
#include <pthread.h>
#include <stdatomic.h>

static long data;
static atomic_int turn;

// Relaxed, so ThreadSanitizer learns nothing from these.
static void pass_turn(void) { atomic_fetch_add_explicit(&turn, 1, memory_order_relaxed); }
static void await_turn(void) {
  while (atomic_load_explicit(&turn, memory_order_relaxed) == 0) sched_yield();
  atomic_fetch_sub_explicit(&turn, 1, memory_order_relaxed);
}

static void *run_first(void *block) {
  @autoreleasepool {
    ((__bridge dispatch_block_t)block)();
  }
  pass_turn();
  return NULL;
}

static void in_turn(dispatch_block_t first, dispatch_block_t second) {
  pthread_t thread;
  pthread_create(&thread, NULL, run_first, (__bridge void *)first);
  await_turn();
  second();
  pthread_join(thread, NULL);
}

static void on_both(dispatch_block_t block) { in_turn(block, block); }

static const dispatch_block_t touch = ^{
  data++;
};

static void touch_between(dispatch_block_t before, dispatch_block_t after) {
  on_both(^{
    before();
    touch();
    after();
  });
}

static void touch_across(dispatch_block_t send, dispatch_block_t receive) {
  in_turn(
      ^{
        touch();
        send();
      },
      ^{
        receive();
        touch();
      });
}

@interface Thing : NSObject
@property(atomic) id shared;
@property(atomic) NSRange range;
@property(nonatomic) int plain;
@end
@implementation Thing
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  touch();
}
- (void)touch:(id)unused {
  touch();
}
@end

@interface Lazy : NSObject
@end
@implementation Lazy
static long initialized_data;
+ (void)initialize {
  initialized_data = 1;
}
+ (long)data {
  return initialized_data;
}
+ (BOOL)resolveInstanceMethod:(SEL)name {
  NSString *text = [NSString stringWithFormat:@"the method named %s", sel_getName(name)];
  return class_addMethod(self, name, imp_implementationWithBlock(^(id receiver) {
                           return strlen(text.UTF8String);
                         }),
                         "Q@:");
}
@end

static void check_the_runtime(void) {
  Thing *thing = [Thing new];
  __block Thing *first = [Thing new];
  __block Thing *second = first;
  in_turn(
      ^{
        first.plain = 1;
        first = nil;
      },
      ^{
        second = nil;
      });

  __block __weak Thing *weak;
  touch_across(
      ^{
        weak = thing;
      },
      ^{
        (void)weak.plain;
      });
  touch_across(
      ^{
        thing.shared = thing.class;
      },
      ^{
        (void)thing.shared;
      });
  touch_across(
      ^{
        thing.range = NSMakeRange(1, 2);
      },
      ^{
        (void)thing.range;
      });
  touch_across(
      ^{
        objc_setAssociatedObject(thing, &data, @1, OBJC_ASSOCIATION_RETAIN);
      },
      ^{
        objc_getAssociatedObject(thing, &data);
      });
  on_both(^{
    @synchronized(thing) {
      touch();
    }
  });
  on_both(^{
    (void)[Lazy data];
    (void)[(NSArray *)[Lazy new] count];
  });
}

static void check_locks(void) {
  for (Class cls in
       @[ NSLock.class, NSRecursiveLock.class, NSCondition.class, NSConditionLock.class ]) {
    id<NSLocking> lock = [cls new];
    touch_between(
        ^{
          [lock lock];
        },
        ^{
          [lock unlock];
        });
  }
  static os_unfair_lock unfair = OS_UNFAIR_LOCK_INIT;
  touch_between(
      ^{
        os_unfair_lock_lock(&unfair);
      },
      ^{
        os_unfair_lock_unlock(&unfair);
      });
}

static void check_dispatch(void) {
  __block dispatch_once_t once = 0;
  in_turn(
      ^{
        dispatch_once(&once, touch);
      },
      ^{
        dispatch_once(&once, touch);
        touch();
      });

  dispatch_semaphore_t done = dispatch_semaphore_create(0);
  const dispatch_block_t signal = ^{
    dispatch_semaphore_signal(done);
  };
  const dispatch_block_t wait = ^{
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
  };
  const dispatch_block_t touch_and_signal = ^{
    touch();
    signal();
  };
  touch_across(signal, wait);

  dispatch_queue_t global = dispatch_get_global_queue(0, 0);
  dispatch_queue_t serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  dispatch_queue_t concurrent = dispatch_queue_create("concurrent", DISPATCH_QUEUE_CONCURRENT);
  on_both(^{
    dispatch_sync(serial, touch);
  });
  touch_across(
      ^{
        dispatch_async(serial, touch);
      },
      ^{
        dispatch_sync(serial, touch);
      });
  touch_across(
      ^{
        dispatch_async(concurrent, touch);
      },
      ^{
        dispatch_barrier_sync(concurrent, touch);
      });
  touch_across(
      ^{
        dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 1000000), global, touch_and_signal);
      },
      wait);

  dispatch_group_t group = dispatch_group_create();
  touch_across(
      ^{
        dispatch_group_async(group, global, touch);
      },
      ^{
        dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
      });
  dispatch_group_enter(group);
  dispatch_group_notify(group, global, touch_and_signal);
  touch_across(
      ^{
        dispatch_group_leave(group);
      },
      wait);

  static long parts[2];
  dispatch_apply(2, global, ^(size_t index) {
    parts[index]++;
    // Makes a second thread take part, where there is one.
    usleep(2000);
  });
  data += parts[0] + parts[1];
}

static void run_the_main_loop(void) {
  [NSRunLoop.mainRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.005]];
}

static void check_foundation(void) {
  Thing *thing = [Thing new];
  touch_across(
      ^{
        dispatch_async(dispatch_get_main_queue(), touch);
      },
      ^{
        run_the_main_loop();
      });
  touch_across(
      ^{
        [thing performSelectorOnMainThread:@selector(touch:) withObject:nil waitUntilDone:NO];
      },
      ^{
        run_the_main_loop();
      });

  NSOperationQueue *queue = [NSOperationQueue new];
  touch_across(
      ^{
        [queue addOperationWithBlock:touch];
      },
      ^{
        [queue waitUntilAllOperationsAreFinished];
      });
  NSOperation *earlier = [NSBlockOperation blockOperationWithBlock:touch];
  NSOperation *later = [NSBlockOperation blockOperationWithBlock:touch];
  [later addDependency:earlier];
  [queue addOperation:later];
  in_turn(
      ^{
        [earlier start];
      },
      ^{
        while (!later.finished) sched_yield();
        touch();
      });
  NSThread *thread = [[NSThread alloc] initWithBlock:touch];
  [thread start];
  while (!thread.finished) sched_yield();
  touch();

  NSNotificationCenter *center = [NSNotificationCenter new];
  touch_across(
      ^{
        [center addObserver:thing selector:@selector(touch:) name:nil object:nil];
      },
      ^{
        [center postNotificationName:@"news" object:nil];
      });
  touch_across(
      ^{
        [thing addObserver:thing forKeyPath:@"plain" options:0 context:NULL];
      },
      ^{
        thing.plain = 1;
      });
  [thing removeObserver:thing forKeyPath:@"plain"];
}

// One thread fills Foundation's caches, and the other finds them full.
static void check_caches(void) {
  NSString *text = [NSString stringWithFormat:@"Some text, %s, for both", "déjà vu"];
  NSDictionary *table = @{text : @[ text, @2.5 ]};
  on_both(^{
    [NSMethodSignature signatureWithObjCTypes:"{pair=qq}@:d"];
  });
  on_both(^{
    [text componentsSeparatedByCharactersInSet:NSCharacterSet.punctuationCharacterSet];
  });
  on_both(^{
    (void)text.uppercaseString.decomposedStringWithCanonicalMapping;
  });
  on_both(^{
    (void)strlen(text.UTF8String);
    (void)table.description;
  });
  on_both(^{
    [[Thing new] setValue:@1 forKeyPath:@"self.plain"];
  });
  on_both(^{
    [NSJSONSerialization JSONObjectWithData:[NSJSONSerialization dataWithJSONObject:table
                                                                            options:0
                                                                              error:nil]
                                    options:0
                                      error:nil];
  });
  on_both(^{
    (void)[NSProcessInfo.processInfo.processName
        stringByAppendingString:NSBundle.mainBundle.bundlePath];
  });
  on_both(^{
    (void)strlen(dispatch_queue_get_label(dispatch_get_global_queue(QOS_CLASS_UTILITY, 0)));
  });
  on_both(^{
    (void)NSOperationQueue.mainQueue.name.UTF8String;
    (void)NSDate.distantPast.description;
  });
  on_both(^{
    (void)strlen(sel_getName(sel_registerName("aNewSelector")));
    (void)NSClassFromString(NSStringFromClass(Thing.class));
  });
}

int main(int argc, char **argv) {
  // A cache miss takes a lock, which would hide a missing ordering, so everything runs again warm.
  for (int round = 0; round < 3; round++) {
    @autoreleasepool {
      if (argc > 1) {
        Thing *thing = [Thing new];
        on_both(^{
          thing.plain++;
        });
        continue;
      }
      check_caches();
      check_the_runtime();
      check_locks();
      check_dispatch();
      check_foundation();
    }
  }
  puts("done");
}
