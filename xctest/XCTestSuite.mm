// Finds the test classes, and runs a list of tests.
#include <objc/runtime.h>

#include "xctest/internal.h"

using namespace graft::xctest;

namespace {

// Sends no message, which would initialize every class in the process.
bool is_test_class(Class cls) {
  Class base = [XCTestCase class];
  do cls = class_getSuperclass(cls);
  while (cls && cls != base);
  return cls != Nil;
}

NSArray<Class> *test_classes() {
  NSMutableArray<Class> *found = [NSMutableArray new];
  unsigned count = 0;
  __unsafe_unretained Class *classes = objc_copyClassList(&count);
  for (unsigned i = 0; i < count; ++i) {
    if (is_test_class(classes[i])) [found addObject:classes[i]];
  }
  free(classes);
  return [found sortedArrayUsingComparator:^NSComparisonResult(Class a, Class b) {
    return [NSStringFromClass(a) compare:NSStringFromClass(b)];
  }];
}

}  // namespace

@implementation XCTestSuite {
  NSString *_name;
  NSMutableArray<XCTest *> *_tests;
}

+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *all = [self testSuiteWithName:@"All tests"];
  for (Class cls in test_classes()) {
    XCTestSuite *suite = [cls defaultTestSuite];
    if (suite.testCaseCount > 0) [all addTest:suite];
  }
  return all;
}

+ (instancetype)testSuiteWithName:(NSString *)name {
  return [[self alloc] initWithName:name];
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
  XCTestSuite *suite = [self testSuiteWithName:NSStringFromClass(testCaseClass)];
  suite.testCaseClass = testCaseClass;
  for (NSInvocation *invocation in [testCaseClass testInvocations]) {
    [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
  }
  return suite;
}

- (instancetype)init {
  return [self initWithName:NSStringFromClass([self class])];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [super init])) {
    _name = [name copy];
    _tests = [NSMutableArray new];
  }
  return self;
}

- (NSString *)name {
  return _name;
}

- (void)addTest:(XCTest *)test {
  [_tests addObject:test];
}

- (NSArray<XCTest *> *)tests {
  return [_tests copy];
}

- (NSUInteger)testCaseCount {
  NSUInteger count = 0;
  for (XCTest *test in _tests) count += test.testCaseCount;
  return count;
}

- (void)keepTestCasesPassing:(BOOL (^)(XCTestCase *))predicate {
  NSMutableArray<XCTest *> *kept = [NSMutableArray new];
  for (__kindof XCTest *test in _tests) {
    if ([test isKindOfClass:[XCTestSuite class]])
      [(XCTestSuite *)test keepTestCasesPassing:predicate];
    if ([test isKindOfClass:[XCTestCase class]] ? predicate(test) : test.testCaseCount > 0) {
      [kept addObject:test];
    }
  }
  _tests = kept;
}

- (Class)testRunClass {
  return [XCTestSuiteRun class];
}

- (void)setUp {
  [self.testCaseClass setUp];
}

- (void)tearDown {
  [self.testCaseClass tearDown];
}

- (void)performTest:(XCTestRun *)run {
  perform_run(self, run, ^{
    const bool is_set_up = run_step(self, ^{
      [self setUp];
    });
    if (is_set_up || run.skip) {
      for (XCTest *test in self.tests) [self runMember:test in:(XCTestSuiteRun *)run];
    }
    [self tearDown];
  });
}

- (void)runMember:(XCTest *)test in:(XCTestSuiteRun *)suiteRun {
  run_step(self, ^{
    if (!suiteRun.skip) return [test runTest];
    perform_run(test, [test.testRunClass testRunWithTest:test], ^{
      test.testRun.skip = suiteRun.skip;
    });
  });
  if (test.testRun) [suiteRun addTestRun:test.testRun];
}

@end
