// A list of tests that run one after another.
#pragma once

#import <Foundation/NSArray.h>
#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface XCTestSuite : XCTest

// The default suite of each XCTestCase subclass that has tests, in order of class name.
@property(class, readonly) XCTestSuite *defaultTestSuite;

+ (instancetype)testSuiteWithName:(NSString *)name;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
- (instancetype)initWithName:(NSString *)name;

- (void)addTest:(XCTest *)test;
@property(readonly, copy) NSArray<__kindof XCTest *> *tests;

@end

NS_ASSUME_NONNULL_END
