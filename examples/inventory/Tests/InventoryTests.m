// Inventory's tests, written as they would be for Xcode.
#import <Inventory/Inventory.h>
#import <XCTest/XCTest.h>

@interface InventoryTests : XCTestCase
@property Inventory *inventory;
@end

@implementation InventoryTests

- (void)setUp {
  self.inventory = [Inventory new];
  [self.inventory add:2 of:@"apple"];
  [self.inventory add:1 of:@"pear"];
}

- (void)testTakingLowersTheCount {
  [self.inventory take:@"apple"];
  XCTAssertEqual([self.inventory countOf:@"apple"], 1);
}

- (void)testTakingWhatIsAbsentRaises {
  XCTAssertThrowsSpecificNamed([self.inventory take:@"plum"], NSException, NSRangeException);
  XCTAssertEqual(self.inventory.total, 3);
}

- (void)testTheTotalIsObservable {
  [self keyValueObservingExpectationForObject:self.inventory keyPath:@"total" expectedValue:@8];
  [self.inventory add:5 of:@"plum"];
  [self waitForExpectationsWithTimeout:10 handler:nil];
}

- (void)testRunningOutIsAnnounced {
  [self expectationForNotification:InventoryDidRunOutNotification
                            object:self.inventory
                           handler:^BOOL(NSNotification *notification) {
                             return [notification.userInfo[@"item"] isEqual:@"pear"];
                           }];
  [self.inventory take:@"pear"];
  [self waitForExpectationsWithTimeout:10 handler:nil];
}

- (void)testExportCallsBackOnTheMainThread {
  XCTestExpectation *exported = [self expectationWithDescription:@"exported"];
  [self.inventory exportJSON:^(NSData *json) {
    XCTAssertTrue(NSThread.isMainThread);
    XCTAssertEqualObjects([[NSString alloc] initWithData:json encoding:NSUTF8StringEncoding],
                          @"{\"apple\":2,\"pear\":1}");
    [exported fulfill];
  }];
  [self waitForExpectations:@[ exported ] timeout:10];
}

@end
