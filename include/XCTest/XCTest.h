// All of XCTest.
#pragma once

#import <Foundation/Foundation.h>
#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTestObservation.h>
#import <XCTest/XCTestRun.h>
#import <XCTest/XCTestSuite.h>
#include <XCTest/graft.h>
