// A test class with no tests.
#import <XCTest/XCTest.h>

@interface Empty : XCTestCase
@end

@implementation Empty
- (void)checkIsNotATest {
}
@end
