// Makes the mistake that its argument names, or none. Built without ARC.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>

@interface Victim : NSObject {
 @public
  long _number;
}
@property(atomic, copy) NSString *name;
@end

@implementation Victim
- (void)dealloc {
  [_name release];
  [super dealloc];
}
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _number++;
}
@end

static void use_much_of_graft(Victim *victim) {
  __weak Victim *weak = victim;
  objc_setAssociatedObject(victim, @selector(name), @[ @1.5, @{@"é" : NSDate.date} ],
                           OBJC_ASSOCIATION_RETAIN);
  @synchronized(victim) {
    [victim addObserver:victim forKeyPath:@"name" options:NSKeyValueObservingOptionNew context:0];
    [weak setValue:[NSString stringWithFormat:@"%@", victim] forKey:@"name"];
    [victim removeObserver:victim forKeyPath:@"name"];
  }
  @try {
    [victim performSelector:@selector(count)];
  } @catch (NSException *unrecognized) {
    victim->_number++;
  }
  [NSNotificationCenter.defaultCenter postNotificationName:@"news" object:victim];
  __block long total = 0;
  dispatch_block_t add = [^{
    total += victim->_number;
  } copy];
  dispatch_sync(dispatch_get_global_queue(0, 0), add);
  [add release];
  printf("%ld\n", total);
}

// NOLINTBEGIN(clang-analyzer-*)
static void live_and_die(const char *mistake) {
  Victim *victim = [Victim new];
  @autoreleasepool {
    use_much_of_graft(victim);
  }
  if (strcmp(mistake, "leak") != 0) [victim release];
  if (strcmp(mistake, "ivar") == 0) printf("%ld\n", victim->_number);
  if (strcmp(mistake, "message") == 0) puts(victim.name.UTF8String);
  if (strcmp(mistake, "release") == 0) [victim release];
}
// NOLINTEND(clang-analyzer-*)

// A leak checker takes whatever is left on a stack for a reference, so this one ends first.
static void *run(void *mistake) {
  live_and_die(mistake);
  return NULL;
}

int main(int argc, char **argv) {
  pthread_t thread;
  return pthread_create(&thread, NULL, run, argv[argc - 1]) || pthread_join(thread, NULL);
}
