// Finds a class's tests, runs one, and records its failures.
#include <objc/runtime.h>

#include "xctest/internal.h"

using namespace graft::xctest;

namespace {

bool is_test_method(Method method) {
  char result_type[2] = {};
  method_getReturnType(method, result_type, sizeof result_type);
  const std::string_view name = sel_getName(method_getName(method));
  return name.starts_with("test") && !name.ends_with(':') && result_type[0] == 'v';
}

NSInvocation *invocation_for_test(Class cls, SEL selector) {
  NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
  if (!signature) return nil;
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = selector;
  return invocation;
}

// The two methods that record a failure each call the other, unless it was the other that called.
thread_local XCTIssue *__unsafe_unretained issue_in_transit;

void pass_issue_on(XCTIssue *issue, void (^call_other_method)()) {
  issue_in_transit = issue;
  @try {
    call_other_method();
  } @finally {
    issue_in_transit = nil;
  }
}

}  // namespace

@implementation XCTestCase {
  NSMutableArray<void (^)(void)> *_teardownBlocks;
  NSThread *_testThread;
}

+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableSet<NSString *> *names = [NSMutableSet new];
  for (Class cls = self; cls != [XCTest class]; cls = class_getSuperclass(cls)) {
    unsigned count = 0;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count; ++i) {
      if (is_test_method(methods[i]))
        [names addObject:NSStringFromSelector(method_getName(methods[i]))];
    }
    free(methods);
  }
  NSArray<NSString *> *sorted =
      [names.allObjects sortedArrayUsingComparator:^NSComparisonResult(NSString *a, NSString *b) {
        const NSComparisonResult order = [a caseInsensitiveCompare:b];
        return order == NSOrderedSame ? [a compare:b] : order;
      }];
  NSMutableArray<NSInvocation *> *invocations = [NSMutableArray new];
  for (NSString *name in sorted)
    [invocations addObject:invocation_for_test(self, NSSelectorFromString(name))];
  return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
  return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (void)setUp {
}

+ (void)tearDown {
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
  return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
  return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector]
                                                    : nil;
}

- (instancetype)init {
  return [self initWithInvocation:nil];
}

- (instancetype)initWithSelector:(SEL)selector {
  return [self initWithInvocation:invocation_for_test([self class], selector)];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [super init])) {
    _invocation = invocation;
    _continueAfterFailure = YES;
    _teardownBlocks = [NSMutableArray new];
    _graftExpectations = [NSMutableArray new];
  }
  return self;
}

- (NSString *)name {
  return [NSString stringWithFormat:@"-[%@ %s]", [self class], sel_getName(_invocation.selector)];
}

- (NSUInteger)testCaseCount {
  return 1;
}

- (Class)testRunClass {
  return [XCTestCaseRun class];
}

#pragma mark Running

- (void)performTest:(XCTestRun *)run {
  _testThread = NSThread.currentThread;
  perform_run(self, run, ^{
    [self invokeTest];
  });
}

- (void)invokeTest {
  run_step(self, ^{
    NSError *error = nil;
    if (![self setUpWithError:&error]) return [self graft_recordError:error];
    [self setUp];
    [self->_invocation invokeWithTarget:self];
    [self graft_failIfExpectationsAreUnwaited];
  });
  while (void (^block)(void) = [self graft_takeTeardownBlock]) run_step(self, block);
  run_step(self, ^{
    [self tearDown];
  });
  run_step(self, ^{
    NSError *error = nil;
    if (![self tearDownWithError:&error]) [self graft_recordError:error];
  });
}

- (void)addTeardownBlock:(void (^)(void))block {
  @synchronized(_teardownBlocks) {
    [_teardownBlocks addObject:[block copy]];
  }
}

- (void (^)(void))graft_takeTeardownBlock {
  @synchronized(_teardownBlocks) {
    void (^block)(void) = _teardownBlocks.lastObject;
    if (block) [_teardownBlocks removeLastObject];
    return block;
  }
}

#pragma mark Failing

- (void)graft_recordError:(NSError *)error {
  NSString *text = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
  XCTMutableIssue *issue = [make_issue(XCTIssueTypeThrownError, text) mutableCopy];
  issue.associatedError = error;
  [self recordIssue:issue];
}

- (void)recordIssue:(XCTIssue *)issue {
  if (issue_in_transit) return [self graft_commitIssue:issue];
  XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
  pass_issue_on(issue, ^{
    [self recordFailureWithDescription:issue.compactDescription
                                inFile:location.filePath ?: @"<unknown>"
                                atLine:location.lineNumber
                              expected:!is_unexpected(issue)];
  });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  if (description == issue_in_transit.compactDescription && description) {
    return [self graft_commitIssue:issue_in_transit];
  }
  XCTIssue *issue =
      make_issue(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException,
                 description, filePath, lineNumber);
  if (issue_in_transit) return [self graft_commitIssue:issue];
  pass_issue_on(issue, ^{
    [self recordIssue:issue];
  });
}

- (void)graft_commitIssue:(XCTIssue *)issue {
  // Work that outlives its test, or a case that was never run, fails whatever is running now.
  XCTestRun *run = self.testRun;
  const bool is_running = run && !run.stopDate;
  [is_running ? run : current_test().testRun recordIssue:[issue copy]];
  if (is_running && !self.continueAfterFailure && NSThread.currentThread == _testThread) {
    @throw [GraftTestInterruption new];
  }
}

@end
