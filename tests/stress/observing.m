// Scenarios in which observers come and go while other threads change values and post.
#include "tests/stress/stress.h"

@interface Subject : Counted
@property(atomic) NSNumber *level;
@property(atomic) Subject *inner;
@end
@implementation Subject
@end

// Counts only what its own thread causes, as that much is certain.
@interface Listener : Counted
@property(nonatomic, readonly) int heard;
@end

@implementation Listener {
  pthread_t _thread;
}

- (instancetype)init {
  self = [super init];
  if (self) _thread = pthread_self();
  return self;
}

- (void)hear:(id)news {
  REQUIRE(self.isAlive && news);
  if (pthread_equal(_thread, pthread_self())) _heard++;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(Subject *)subject
                        change:(NSDictionary *)change
                       context:(void *)context {
  REQUIRE(subject.isAlive);
  [self hear:change[NSKeyValueChangeNewKey]];
}

@end

static Subject *root;

static Subject *root_subject(void) {
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    root = [Subject new];
  });
  return root;
}

static void observe_and_change(void) {
  Subject *subject = root_subject();
  if (one_in(8)) subject.inner = one_in(4) ? nil : [Subject new];
  subject.inner.level = @(pick(100));

  PRECISE Listener *listener = [Listener new];
  const bool is_nested = one_in(2);
  NSString *path = is_nested ? @"inner.level" : @"level";
  [subject addObserver:listener forKeyPath:path options:NSKeyValueObservingOptionNew context:NULL];
  [subject setValue:@(pick(100)) forKey:@"level"];
  REQUIRE(listener.heard == !is_nested);
  // Some die while still observing.
  if (one_in(8)) return;
  [subject removeObserver:listener forKeyPath:path];
  subject.level = @0;
  REQUIRE(listener.heard == !is_nested);
}

static void drop_the_subject(void) { root = nil; }

const Scenario kObserving = {observe_and_change, drop_the_subject};

static void listen_and_post(void) {
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  NSString *name = one_in(2) ? @"first" : @"second";
  Counted *sender = [Counted new];
  PRECISE Listener *listener = [Listener new];
  [center addObserver:listener selector:@selector(hear:) name:name object:one_in(2) ? sender : nil];
  id token = [center addObserverForName:name
                                 object:nil
                                  queue:nil
                             usingBlock:^(NSNotification *notification) {
                               [listener hear:notification];
                             }];
  [center postNotificationName:name object:sender];
  REQUIRE(listener.heard == 2);
  [center removeObserver:token];
  if (one_in(8)) return;
  [center removeObserver:listener];
  [center postNotificationName:name object:sender];
  REQUIRE(listener.heard == 2);
}

const Scenario kNotifications = {listen_and_post, NULL};
