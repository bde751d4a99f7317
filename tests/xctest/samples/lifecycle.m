// Discovery, set-up, tear-down, and the ways that a test can end.
#import <XCTest/XCTest.h>

@interface Order : XCTestCase
@end

@implementation Order
+ (void)setUp {
  puts("step: class set-up");
}
+ (void)tearDown {
  puts("step: class tear-down");
}
- (void)setUp {
  puts("step: set-up");
}
- (void)tearDown {
  puts("step: tear-down");
}
- (void)testB {
  [self addTeardownBlock:^{
    puts("step: first block");
  }];
  [self addTeardownBlock:^{
    puts("step: second block");
  }];
  puts("step: B");
}
- (void)testA {
  puts("step: A");
}
- (void)testWithArgument:(int)__unused argument {
  abort();
}
- (int)testWithResult {
  abort();
}
@end

@interface OrderChild : Order
@end

@implementation OrderChild
- (void)testC {
  [self measureBlock:^{
    puts("measured");
  }];
}
@end

@interface Endings : XCTestCase
@end

@implementation Endings
- (void)tearDown {
  puts("step: tear-down");
}
- (void)test1Throws {
  [NSException raise:NSRangeException format:@"too far"];
}
- (void)test2Stops {
  self.continueAfterFailure = NO;
  XCTAssertNoThrow(^{
    XCTFail(@"<first> & \"only\" \1");
  }());
  XCTFail(@"unreachable");
}
- (void)test3Skips {
  XCTSkipIf(NO, @"unreachable");
  XCTSkipUnless(NO, @"needs %d cores", 64);
  XCTFail(@"unreachable");
}
- (void)test4Passes {
}
@end

@interface BadSetUp : XCTestCase
@end

@implementation BadSetUp
- (BOOL)setUpWithError:(NSError **)error {
  *error = [NSError errorWithDomain:@"Kitchen" code:7 userInfo:nil];
  return NO;
}
- (void)testNothing {
  XCTFail(@"unreachable");
}
@end

@interface BadClassSetUp : XCTestCase
@end

@implementation BadClassSetUp
+ (void)setUp {
  [NSException raise:NSGenericException format:@"no database"];
}
- (void)testNothing {
  XCTFail(@"unreachable");
}
@end

@interface SkippedClass : XCTestCase
@end

@implementation SkippedClass
+ (void)setUp {
  XCTSkip();
}
- (void)testNothing {
  XCTFail(@"unreachable");
}
@end

@interface Fatal : XCTestCase
@end

@implementation Fatal
- (void)test1Passes {
}
- (void)test2Aborts {
  abort();
}
- (void)test3Exits {
  exit(0);
}
@end

@interface Intercepting : XCTestCase
@end

@implementation Intercepting
- (void)recordIssue:(XCTIssue *)issue {
  if ([issue.compactDescription hasSuffix:@"ignored"]) return;
  XCTMutableIssue *changed = [issue mutableCopy];
  changed.compactDescription = issue.compactDescription.uppercaseString;
  [super recordIssue:changed];
}
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)__unused line
                            expected:(BOOL)expected {
  [super recordFailureWithDescription:[description stringByAppendingString:@"!"]
                               inFile:file.lastPathComponent
                               atLine:1
                             expected:expected];
}
- (void)testBothOverrides {
  XCTFail(@"ignored");
  XCTFail(@"kept");
  [self recordFailureWithDescription:@"direct" inFile:@"Other.m" atLine:9 expected:YES];
}
@end
