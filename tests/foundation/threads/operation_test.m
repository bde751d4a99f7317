// Operations and their queues.
#include "tests/support/foundation_test.h"

static NSOperation *appending(NSMutableString *log, NSString *text) {
  return [NSBlockOperation blockOperationWithBlock:^{
    @synchronized(log) {
      [log appendString:text];
    }
  }];
}

// Finishes when told to, announcing it in either of the usual ways.
@interface ManualOperation : NSOperation
@property(getter=isFinished) BOOL finished;
@end

@implementation ManualOperation
@synthesize finished = _finished;

- (void)start {
}

- (void)finishByHand {
  [self willChangeValueForKey:@"isFinished"];
  __atomic_store_n(&_finished, YES, __ATOMIC_SEQ_CST);
  [self didChangeValueForKey:@"isFinished"];
}
@end

TEST(a_serial_queue_goes_by_readiness_then_priority_then_order) {
  NSMutableString *log = [NSMutableString string];
  NSOperation *low = appending(log, @"l");
  NSOperation *high = appending(log, @"h");
  NSOperation *dependent = appending(log, @"d");
  [dependent addDependency:low];
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  queue.suspended = YES;
  [queue addOperations:@[ dependent, low, appending(log, @"1"), appending(log, @"2"), high ]
      waitUntilFinished:NO];
  low.queuePriority = NSOperationQueuePriorityLow;
  high.queuePriority = NSOperationQueuePriorityHigh;
  CHECK(!dependent.ready && queue.operationCount == 5 && queue.operations[1] == low);
  queue.suspended = NO;
  [queue waitUntilAllOperationsAreFinished];
  CHECK_OBJECTS(log, @"h12ld");
}

TEST(a_barrier_block_divides_the_queue) {
  NSMutableString *log = [NSMutableString string];
  NSOperationQueue *queue = [NSOperationQueue new];
  for (int i = 0; i < 3; ++i) [queue addOperation:appending(log, @"a")];
  [queue addBarrierBlock:^{
    CHECK(NSOperationQueue.currentQueue == queue);
    [log appendString:@"|"];
  }];
  [queue addOperations:@[ appending(log, @"b"), appending(log, @"b") ] waitUntilFinished:YES];
  CHECK_OBJECTS(log, @"aaa|bb");
  CHECK_EQUAL(queue.operationCount, 0);
}

TEST(a_cancelled_operation_ignores_its_dependencies_and_completes) {
  NSMutableString *log = [NSMutableString string];
  NSOperation *operation = appending(log, @"ran");
  dispatch_semaphore_t completed = dispatch_semaphore_create(0);
  operation.completionBlock = ^{
    dispatch_semaphore_signal(completed);
  };
  [operation addDependency:[NSOperation new]];
  NSOperationQueue *queue = [NSOperationQueue new];
  [queue addOperation:operation];
  [queue cancelAllOperations];
  dispatch_semaphore_wait(completed, DISPATCH_TIME_FOREVER);
  CHECK(operation.finished && operation.cancelled && operation.completionBlock == nil);
  CHECK_OBJECTS(log, @"");
}

TEST(removing_a_dependency_makes_an_operation_ready) {
  NSOperation *operation = [NSOperation new];
  NSOperation *dependency = [NSOperation new];
  [operation addDependency:dependency];
  [operation addDependency:dependency];
  CHECK_OBJECTS(operation.dependencies, @[ dependency ]);
  CHECK_RAISES(NSInvalidArgumentException, [operation start]);
  [operation removeDependency:dependency];
  [operation start];
  CHECK(operation.finished);
}

TEST(an_asynchronous_operation_holds_its_dependents_until_it_says_so) {
  ManualOperation *first = [ManualOperation new];
  ManualOperation *second = [ManualOperation new];
  NSOperation *last = [NSOperation new];
  [last addDependency:first];
  [last addDependency:second];
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.underlyingQueue = dispatch_get_main_queue();
  [queue addOperations:@[ first, second, last ] waitUntilFinished:NO];
  [NSRunLoop.mainRunLoop runUntilDate:NSDate.date];
  first.finished = YES;
  CHECK(!last.ready && queue.operationCount == 2);
  [second finishByHand];
  [NSRunLoop.mainRunLoop runUntilDate:NSDate.date];
  CHECK(last.finished && queue.operationCount == 0);
}

TEST(the_main_queue_runs_on_the_main_thread) {
  __block bool on_main = false;
  CHECK(NSOperationQueue.currentQueue == NSOperationQueue.mainQueue);
  [[NSOperationQueue new] addOperationWithBlock:^{
    [NSOperationQueue.mainQueue addOperationWithBlock:^{
      on_main = NSThread.isMainThread;
    }];
  }];
  [NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  CHECK(on_main);
}

TEST(a_refused_batch_adds_nothing) {
  NSOperationQueue *queue = [NSOperationQueue new];
  NSOperation *operation = [NSOperation new];
  CHECK_RAISES(NSInvalidArgumentException, [queue addOperations:@[ operation, operation ]
                                               waitUntilFinished:NO]);
  CHECK_EQUAL(queue.operationCount, 0);
  [queue addOperations:@[ operation ] waitUntilFinished:YES];
  CHECK_RAISES(NSInvalidArgumentException, [queue addOperation:operation]);
  CHECK_RAISES(NSInvalidArgumentException, queue.maxConcurrentOperationCount = -2);
}

TEST(an_invocation_operation_sends_its_message) {
  NSMutableString *log = [NSMutableString string];
  [[[NSInvocationOperation alloc] initWithTarget:log
                                        selector:@selector(appendString:)
                                          object:@"sent"] start];
  CHECK_OBJECTS(log, @"sent");
  CHECK([[NSInvocationOperation alloc] initWithTarget:log
                                             selector:@selector(finishByHand)
                                               object:nil] == nil);
}

TEST(a_long_chain_of_dependencies_is_released_without_recursion) {
  NSOperation *last = [NSOperation new];
  __weak NSOperation *first = last;
  for (int i = 0; i < 100000; ++i) {
    NSOperation *next = [NSOperation new];
    [next addDependency:last];
    last = next;
  }
  last = nil;
  CHECK(first == nil);
}
