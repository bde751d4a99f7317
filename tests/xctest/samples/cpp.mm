// The macros in Objective-C++, without ARC.
#import <XCTest/XCTest.h>

#include <stdexcept>

@interface Cpp : XCTestCase
@end

@implementation Cpp
- (void)testValuesAndExceptions {
  XCTAssertEqual(std::string("a") + "b", "ab");
  XCTAssertEqual([self self] == nil, false);
  XCTAssertNotEqual(self, nil);
  XCTAssertEqualObjects(@1, @1.0);
  XCTAssertThrows(throw 1);
  throw std::runtime_error("from C++");
}
@end
