// Every assertion, passing and failing.
#import <XCTest/XCTest.h>

static id raiseRange(void) {
  @throw [NSException exceptionWithName:NSRangeException reason:@"too far" userInfo:nil];
}

@interface Assertions : XCTestCase
@end

@implementation Assertions

- (void)testPassing {
  id nothing = nil;
  int count = 0;
  XCTAssert(++count);
  XCTAssertTrue(count + 0xffffffffffL, @"%d", ++count);
  XCTAssertFalse(nothing);
  XCTAssertEqual(count++, 1);
  XCTAssertEqual(@[].count + 2, count);
  XCTAssertEqual(nothing, nil);
  XCTAssertEqual(_cmd, @selector(testPassing));
  XCTAssertNotEqual(self.class, [NSObject class]);
  XCTAssertNil(nothing);
  XCTAssertNotNil(^{
  });
  XCTAssertEqualObjects(nothing, nil);
  XCTAssertEqualObjects((@[ @1, @2 ]), ([@[ @1, @2 ] mutableCopy]));
  XCTAssertNotEqualObjects(@1, nil);
  XCTAssertIdentical(self, self);
  XCTAssertNotIdentical(self, nil);
  XCTAssertGreaterThan(2, 1.5);
  XCTAssertGreaterThanOrEqual(2, 2);
  XCTAssertLessThan(-1, 0);
  XCTAssertLessThanOrEqual(2, 2);
  XCTAssertEqualWithAccuracy(1U, 2U, 1);
  XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
  XCTAssertNotEqualWithAccuracy(1.0, 1.2, 0.1);
  XCTAssertThrows(raiseRange());
  XCTAssertThrowsSpecific(raiseRange(), NSException);
  XCTAssertThrowsSpecificNamed(raiseRange(), NSException, NSRangeException);
  XCTAssertNoThrow([self self]);
  XCTAssertNoThrowSpecific(raiseRange(), NSString);
  XCTAssertNoThrowSpecificNamed(raiseRange(), NSException, @"Other");
}

- (void)testFailing {
#line 100 "Sample.m"
  XCTFail();
  XCTAssert(5 % 5, @"%@ of %d", @"part", 2);
  XCTAssertFalse(YES);
  XCTAssertNil(@"é");
  XCTAssertNotNil(nil);
  XCTAssertEqual(0.1 + 0.2, 0.3);
  XCTAssertNotEqual(-1, -1);
  XCTAssertEqualObjects(@1, nil);
  XCTAssertNotEqualObjects(@1, @1);
  XCTAssertIdentical(@1, @2);
  XCTAssertNotIdentical(nil, nil);
  XCTAssertGreaterThan(1, 1);
  XCTAssertGreaterThanOrEqual(1, 2);
  XCTAssertLessThan(1, 1);
  XCTAssertLessThanOrEqual(2, 1);
  XCTAssertEqualWithAccuracy(NAN, 1, 0.5);
  XCTAssertNotEqualWithAccuracy(1, 2, 1);
  XCTAssertThrows(0);
  XCTAssertThrowsSpecific(raiseRange(), NSString);
  XCTAssertThrowsSpecificNamed(raiseRange(), NSException, @"Other");
  XCTAssertNoThrow(raiseRange());
  XCTAssertNoThrowSpecific(raiseRange(), NSException);
  XCTAssertNoThrowSpecificNamed(raiseRange(), NSException, NSRangeException);
  XCTAssertNil(raiseRange());
}

@end
