// NSNotificationCenter and NSNotification.
#include <pthread.h>
#include <stdatomic.h>

#include "tests/support/foundation_test.h"

@interface Listener : NSObject
@property(copy) void (^action)(NSNotification *);
@property(copy) void (^farewell)(id);
@end

@implementation Listener
- (void)hear:(NSNotification *)notification {
  _action(notification);
}
- (void)dealloc {
  if (_farewell) _farewell(self);
}
@end

static NSNotificationCenter *center(void) { return NSNotificationCenter.defaultCenter; }

static NSMutableString *heard;

// The caller keeps the listener alive.
static Listener *addListener(NSString *tag, NSString *name, id sender) {
  Listener *listener = [Listener new];
  listener.action = ^(NSNotification *notification) {
    [heard appendString:tag];
  };
  [center() addObserver:listener selector:@selector(hear:) name:name object:sender];
  return listener;
}

static NSString *post(NSString *name, id sender) {
  heard = [NSMutableString new];
  [center() postNotificationName:name object:sender];
  return heard;
}

TEST(observers_are_filtered_and_told_in_the_order_they_came) {
  id left = [NSObject new], right = [NSObject new];
  NS_VALID_UNTIL_END_OF_SCOPE NSArray *listeners = @[
    addListener(@"a", @"done", left), addListener(@"b", nil, nil), addListener(@"c", @"done", nil),
    addListener(@"d", nil, left), addListener(@"e", @"done", left)
  ];
  CHECK_OBJECTS(post([@"done" mutableCopy], left), @"abcde");
  CHECK_OBJECTS(post(@"done", right), @"bc");
  CHECK_OBJECTS(post(@"done", nil), @"bc");
  CHECK_OBJECTS(post(@"other", left), @"bd");
}

TEST(removal_can_be_narrowed_by_name_and_sender) {
  id sender = [NSObject new];
  Listener *listener = addListener(@"x", @"one", sender);
  [center() addObserver:listener selector:@selector(hear:) name:@"one" object:nil];
  [center() addObserver:listener selector:@selector(hear:) name:@"two" object:sender];
  [center() addObserver:listener selector:@selector(hear:) name:nil object:nil];
  CHECK_OBJECTS(post(@"one", sender), @"xxx");
  [center() removeObserver:listener name:@"one" object:sender];
  CHECK_OBJECTS(post(@"one", sender), @"xx");
  [center() removeObserver:listener name:@"one" object:nil];
  CHECK_OBJECTS(post(@"one", sender), @"x");
  CHECK_OBJECTS(post(@"two", sender), @"xx");
  [center() removeObserver:listener name:nil object:sender];
  CHECK_OBJECTS(post(@"two", sender), @"x");
  [center() removeObserver:listener];
  CHECK_OBJECTS(post(@"two", sender), @"");
}

TEST(an_observer_may_add_remove_and_post) {
  NS_VALID_UNTIL_END_OF_SCOPE Listener *first = addListener(@"a", @"outer", nil),
                                       *second = addListener(@"b", @"outer", nil);
  __block Listener *late;
  first.action = ^(NSNotification *notification) {
    [center() removeObserver:second];
    late = addListener(@"c", nil, nil);
    [center() postNotificationName:@"inner" object:nil];
  };
  CHECK_OBJECTS(post(@"outer", nil), @"c");
}

TEST(an_observers_exception_reaches_the_poster) {
  Listener *listener = addListener(@"a", @"name", nil);
  listener.action = ^(NSNotification *notification) {
    [NSException raise:NSRangeException format:@"no"];
  };
  CHECK_RAISES(NSRangeException, post(@"name", nil));
  [center() removeObserver:listener];
  CHECK_OBJECTS(post(@"name", nil), @"");
}

TEST(a_sender_can_post_from_dealloc_and_does_not_pass_on_its_observers) {
  NS_VALID_UNTIL_END_OF_SCOPE Listener *listener;
  @autoreleasepool {
    Listener *sender = [Listener new];
    sender.farewell = ^(id dying) {
      post(@"gone", dying);
    };
    listener = addListener(@"a", @"gone", sender);
  }
  CHECK(listener);
  CHECK_OBJECTS(heard, @"a");
  // The allocator is likely to give this the same address.
  CHECK_OBJECTS(post(@"gone", [Listener new]), @"");
}

TEST(a_block_lasts_until_its_token_is_removed) {
  __weak id captured;
  @autoreleasepool {
    id object = [NSObject new];
    captured = object;
    __block id token = [center() addObserverForName:@"once"
                                             object:nil
                                              queue:nil
                                         usingBlock:^(NSNotification *notification) {
                                           [center() removeObserver:token];
                                           [heard appendString:object ? @"a" : @"nil"];
                                         }];
  }
  CHECK_OBJECTS(post(@"once", nil), @"a");
  CHECK_OBJECTS(post(@"once", nil), @"");
  CHECK(!captured);
}

TEST(what_dead_senders_leave_behind_is_freed_without_a_post) {
  __weak id captured;
  for (int i = 0; i < 1000; i++) {
    @autoreleasepool {
      id object = [NSObject new];
      if (i == 0) captured = object;
      [center() addObserverForName:@"name"
                            object:[NSObject new]
                             queue:nil
                        usingBlock:^(NSNotification *notification) {
                          [object self];
                        }];
    }
  }
  CHECK(!captured);
}

TEST(the_poster_waits_for_a_queue) {
  NSOperationQueue *queue = [NSOperationQueue new];
  __block NSOperationQueue *ranOn;
  for (NSOperationQueue *wanted in @[ queue, NSOperationQueue.mainQueue ]) {
    id token = [center() addObserverForName:@"name"
                                     object:nil
                                      queue:wanted
                                 usingBlock:^(NSNotification *notification) {
                                   ranOn = NSOperationQueue.currentQueue;
                                 }];
    post(@"name", nil);
    CHECK(ranOn == wanted);
    [center() removeObserver:token];
  }
}

TEST(ten_thousand_observers_each_hear_their_own_sender) {
  NSMutableArray *listeners = [NSMutableArray new], *senders = [NSMutableArray new];
  for (int i = 0; i < 10000; i++) {
    [senders addObject:[NSObject new]];
    [listeners addObject:addListener(@"x", @"name", senders.lastObject)];
  }
  for (int i = 0; i < 10000; i++) {
    if (i % 2) [center() removeObserver:listeners[i]];
    CHECK_OBJECTS(post(@"name", senders[i]), i % 2 ? @"" : @"x");
  }
}

enum { kThreadCount = 4, kRounds = 500 };
static atomic_int steadyCount;

static void *churn(void *unused) {
  for (int i = 0; i < kRounds; i++) {
    @autoreleasepool {
      Listener *passing = [Listener new];
      passing.action = ^(NSNotification *notification) {
      };
      [center() addObserver:passing selector:@selector(hear:) name:@"busy" object:nil];
      [center() postNotificationName:@"busy" object:passing];
      if (i % 2) [center() removeObserver:passing];
    }
  }
  return NULL;
}

TEST(no_post_is_lost_while_observers_come_and_go_on_other_threads) {
  [center() addObserverForName:@"busy"
                        object:nil
                         queue:nil
                    usingBlock:^(NSNotification *notification) {
                      steadyCount++;
                    }];
  pthread_t threads[kThreadCount];
  for (int i = 0; i < kThreadCount; i++) pthread_create(&threads[i], NULL, churn, NULL);
  for (int i = 0; i < kThreadCount; i++) pthread_join(threads[i], NULL);
  CHECK_EQUAL(steadyCount, kThreadCount * kRounds);
}

TEST(a_notification_is_a_value_and_arrives_as_posted) {
  NSNotification *notification = [NSNotification notificationWithName:@"name"
                                                               object:@1
                                                             userInfo:@{
                                                               @"key" : @2
                                                             }];
  CHECK_OBJECTS(notification, [NSNotification notificationWithName:@"name"
                                                            object:@1
                                                          userInfo:@{
                                                            @"key" : @2
                                                          }]);
  CHECK(![notification isEqual:[NSNotification notificationWithName:@"name" object:@1]]);
  CHECK([notification.description containsString:@"{name = name; object = 1; userInfo = {"]);

  NSNotificationCenter *own = [NSNotificationCenter new];
  __block NSNotification *received;
  [own addObserverForName:nil
                   object:nil
                    queue:nil
               usingBlock:^(NSNotification *posted) {
                 received = posted;
               }];
  [center() postNotification:notification];
  CHECK(!received);
  [own postNotification:notification];
  CHECK(received == notification);
  notification = nil;
  CHECK_RAISES(NSInvalidArgumentException, [own postNotification:notification]);
}
