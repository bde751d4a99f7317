// What a test case and a suite have in common.
#pragma once

#import <Foundation/NSObject.h>

@class NSError, NSString, XCTestRun;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface XCTest : NSObject

@property(readonly, copy) NSString *name;
@property(readonly) NSUInteger testCaseCount;
@property(nullable, readonly) Class testRunClass;
// Nil until the test is run.
@property(nullable, readonly) XCTestRun *testRun;

// Makes a run of the right class and gives it to -performTest:.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

// Sent in this order, with the test between the second and third.
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;

@end

NS_ASSUME_NONNULL_END
