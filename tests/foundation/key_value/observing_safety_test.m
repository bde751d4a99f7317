// Observing while objects end, observers come and go, and other threads run.
#include <pthread.h>

#import "recorder.h"

TEST(an_observer_can_be_removed_inside_a_callback) {
  Node *node = [Node new];
  KEPT Recorder *later = [Recorder observe:node path:@"level"];
  KEPT Recorder *sooner = [Recorder observe:node path:@"level"];
  __weak Recorder *weakSooner = sooner;
  sooner.callback = ^(NSString *path, id object, void *context) {
    [object removeObserver:weakSooner forKeyPath:path];
    [object removeObserver:later forKeyPath:path];
  };
  node.level = 1;
  node.level = 2;
  CHECK([sooner take].count == 1 && [later take].count == 0);
  CHECK(object_getClass(node) == [Node class]);
}

TEST(a_callback_can_change_the_key_again) {
  Node *node = [Node new];
  KEPT Recorder *recorder = [Recorder observe:node path:@"level"];
  recorder.callback = ^(NSString *path, Node *object, void *context) {
    if (object.level > 9) object.level = 9;
  };
  node.level = 12;
  CHECK_OBJECTS([recorder take], @[ setting(@0, @12), setting(@12, @9) ]);
}

TEST(a_callback_can_release_the_observed_object) {
  __block Node *owned = [Node new];
  __unsafe_unretained Node *node = owned;
  KEPT Recorder *later = [Recorder observe:node path:@"level"];
  KEPT Recorder *sooner = [Recorder observe:node path:@"level"];
  sooner.callback = ^(NSString *path, id object, void *context) {
    owned = nil;
  };
  node.level = 1;
  CHECK_OBJECTS([later take], @[ setting(@0, @1) ]);
}

TEST(the_end_of_an_observer_cancels_its_registrations) {
  Node *node = [Node new];
  node.next = [Node new];
  @autoreleasepool {
    KEPT Recorder *recorder = [Recorder observe:node path:@"next.level"];
    CHECK(object_getClass(node.next) != [Node class]);
  }
  node.next.level = 1;
  CHECK(object_getClass(node) == [Node class] && object_getClass(node.next) == [Node class]);
}

TEST(the_end_of_an_observed_object_cancels_its_registrations) {
  Node *survivor = [Node new];
  KEPT Recorder *recorder;
  __weak Node *weakRoot;
  @autoreleasepool {
    Node *root = [Node new];
    weakRoot = root;
    root.next = survivor;
    recorder = [Recorder observe:root path:@"next.level"];
  }
  survivor.level = 1;
  CHECK(weakRoot == nil && [recorder take].count == 0 && object_getClass(survivor) == [Node class]);
}

static int removals_in_dealloc;

// Stops observing when its subject, which owns it, is deallocated.
@interface Attendant : Recorder
@property(nonatomic, unsafe_unretained) Node *subject;
@end

@implementation Attendant
- (void)dealloc {
  [_subject removeObserver:self forKeyPath:@"level"];
  removals_in_dealloc++;
}
@end

TEST(an_observer_can_be_removed_while_both_sides_are_deallocated) {
  static char keys[8];
  @autoreleasepool {
    KEPT Node *node = [Node new];
    // Its own pool, so that the node is the attendants' last owner.
    @autoreleasepool {
      for (int index = 0; index < 8; index++) {
        Attendant *attendant = [Attendant observe:node path:@"level"];
        attendant.subject = node;
        objc_setAssociatedObject(node, &keys[index], attendant, OBJC_ASSOCIATION_RETAIN);
      }
    }
  }
  CHECK_EQUAL(removals_in_dealloc, 8);
}

TEST(ten_thousand_observers_come_and_go) {
  enum { kCount = 10000 };
  static char contexts[kCount];
  Node *node = [Node new];
  KEPT Recorder *shared = [Recorder new];
  NSMutableArray<Recorder *> *recorders = [NSMutableArray array];
  for (int index = 0; index < kCount; index++) {
    [recorders addObject:[Recorder observe:node path:@"level"]];
    [node addObserver:shared forKeyPath:@"level" options:0 context:&contexts[index]];
  }
  node.level = 1;
  CHECK_EQUAL([shared take].count, kCount);
  for (int index = 0; index < kCount; index++) {
    CHECK_EQUAL([recorders[index] take].count, 1);
    [node removeObserver:recorders[index] forKeyPath:@"level"];
    [node removeObserver:shared forKeyPath:@"level" context:&contexts[index]];
  }
  CHECK(object_getClass(node) == [Node class]);
}

enum { kThreadCount = 4, kRoundCount = 1500 };

static void *run_rounds(void *work) {
  void (^round)(int) = (__bridge_transfer id)work;
  for (int index = 0; index < kRoundCount; index++) {
    @autoreleasepool {
      round(index);
    }
  }
  return NULL;
}

static void run_on_threads(void (^work)(int thread, int round)) {
  pthread_t threads[kThreadCount];
  for (int thread = 0; thread < kThreadCount; thread++) {
    id round = ^(int index) {
      work(thread, index);
    };
    pthread_create(&threads[thread], NULL, run_rounds, (__bridge_retained void *)round);
  }
  for (int thread = 0; thread < kThreadCount; thread++) pthread_join(threads[thread], NULL);
}

TEST(a_steady_observer_hears_every_change_while_others_come_and_go) {
  Node *node = [Node new];
  KEPT Recorder *steady = [Recorder observe:node path:@"level"];
  run_on_threads(^(int thread, int round) {
    KEPT Recorder *passing = [Recorder observe:node path:thread % 2 ? @"level" : @"doubled"];
    [node setValue:@(round) forKey:@"level"];
    CHECK([passing take].count >= 1);
    if (thread == 1) [node removeObserver:passing forKeyPath:@"level"];
  });
  CHECK_EQUAL([steady take].count, kThreadCount * kRoundCount);
}

TEST(threads_race_to_be_the_first_and_last_observer) {
  Node *node = [Node new];
  KEPT Recorder *shared = [Recorder new];
  run_on_threads(^(int thread, int round) {
    [node addObserver:shared forKeyPath:@"name" options:0 context:NULL];
    CHECK(object_getClass(node) != [Node class]);
    [node removeObserver:shared forKeyPath:@"name"];
  });
  CHECK(object_getClass(node) == [Node class]);
}

TEST(a_path_settles_after_threads_replace_its_middle_objects) {
  Node *root = [Node new];
  KEPT Recorder *steady = [Recorder observe:root path:@"next.next.level"];
  run_on_threads(^(int thread, int round) {
    if (thread == 0) root.next = [Node new];
    if (thread == 1) root.next = node_at(round);
    if (thread == 2) root.next.next.level = round;
    if (thread == 3) {
      KEPT Recorder *passing = [Recorder observe:root path:@"next.next.doubled"];
      root.next.next = [Node new];
    }
  });
  root.next.next = [Node new];
  [steady take];
  root.next.next.level = -1;
  CHECK_OBJECTS([steady take], @[ setting(@0, @-1) ]);
}

TEST(roots_end_while_other_threads_change_their_paths) {
  Node *shared = [Node new];
  KEPT Recorder *recorder = [Recorder new];
  run_on_threads(^(int thread, int round) {
    Node *root = [Node new];
    root.next = shared;
    [root addObserver:recorder forKeyPath:@"next.level" options:kOldAndNew context:NULL];
    shared.level = round;
  });
  CHECK(object_getClass(shared) == [Node class]);
}
