// NSException, assertions, and the report of an exception that nothing catches.
#include <pthread.h>

#import "tests/support/foundation_test.h"

@interface Thrower : NSObject
@end

@implementation Thrower
- (void)fail __attribute__((disable_tail_calls)) {
  [NSException raise:@"Trouble" format:@"number %d", 7];
}
- (void)take:(int)count {
  NSParameterAssert(count % 2 == 0);
}
@end

@interface QuietHandler : NSAssertionHandler
@property NSString *function;
@end

@implementation QuietHandler
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  self.function = function;
}
@end

static NSException *exception_from(void (^body)(void)) {
  @try {
    body();
  } @catch (NSException *exception) {
    return exception;
  }
  return nil;
}

static void *run_block(void *block) {
  ((__bridge void (^)(void))block)();
  return NULL;
}

// A new thread has none of the test runner's handlers above it.
static void run_uncaught(void (^body)(void)) {
  pthread_t thread;
  pthread_create(&thread, NULL, run_block, (__bridge void *)body);
  pthread_join(thread, NULL);
}

static void announce_uncaught(NSException *exception) {
  fprintf(stderr, "handled %s\n", exception.name.UTF8String);
}

TEST(an_exception_keeps_the_stack_of_its_first_throw) {
  CHECK(![NSException exceptionWithName:@"Unthrown" reason:nil userInfo:nil].callStackSymbols);
  NSException *exception = exception_from(^{
    [[Thrower new] fail];
  });
  CHECK_OBJECTS(exception.name, @"Trouble");
  CHECK_OBJECTS(exception.description, @"number 7");
  NSArray *addresses = exception.callStackReturnAddresses;
  CHECK(exception_from(^{
          @throw exception;
        }) == exception);
  CHECK_OBJECTS(exception.callStackReturnAddresses, addresses);
  CHECK([[exception.callStackSymbols componentsJoinedByString:@"\n"]
      containsString:@" -[Thrower fail] + "]);
}

TEST(an_uncaught_exception_is_handled_and_then_reported) {
  NSSetUncaughtExceptionHandler(announce_uncaught);
  CHECK_ABORTS("handled Trouble\n... Terminating app due to uncaught exception 'Trouble', reason: "
               "'number 7'\n... First throw call stack:.*Thrower fail",
               run_uncaught(^{
                 [[Thrower new] fail];
               }));
}

TEST(any_uncaught_object_is_reported) {
  CHECK_ABORTS("uncaught exception of class 'Thrower'", run_uncaught(^{
                 @throw [Thrower new];
               }));
}

TEST(a_failed_assertion_logs_and_raises) {
  [[Thrower new] take:2];
  CHECK_LOGS("Assertion failure in -.Thrower take:., .*exception_test.m:[0-9]+\n"
             "NSInternalInconsistencyException Invalid parameter not satisfying: count % 2 == 0",
             NSException *raised = exception_from(^{
               [[Thrower new] take:1];
             });
             fprintf(stderr, "%s %s", raised.name.UTF8String, raised.reason.UTF8String));
}

TEST(a_thread_can_have_its_own_assertion_handler) {
  QuietHandler *handler = [QuietHandler new];
  NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = handler;
  NSCAssert(handler == nil, @"unheard %d", 1);
  CHECK([handler.function containsString:@"own_assertion_handler"]);
}
