// Something that an asynchronous test waits for.
#pragma once

#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSNotification.h>

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface XCTestExpectation : NSObject

- (instancetype)initWithDescription:(NSString *)expectationDescription;

@property(copy) NSString *expectationDescription;
// Fulfilling an inverted expectation is a failure.
@property(getter=isInverted) BOOL inverted;
@property(nonatomic) NSUInteger expectedFulfillmentCount;
// Whether one -fulfill too many raises. It starts as YES when a test case makes the expectation.
@property BOOL assertForOverFulfill;

// Safe from any thread.
- (void)fulfill;

@end

// Each handler says whether the event counts.
typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);
typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);

GRAFT_CLASS_EXPORT
@interface XCTNSNotificationExpectation : XCTestExpectation

- (instancetype)initWithName:(NSNotificationName)name;
- (instancetype)initWithName:(NSNotificationName)name object:(nullable id)object;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)notificationCenter;

@property(readonly, copy) NSNotificationName notificationName;
@property(nullable, readonly, strong) id observedObject;
@property(readonly, strong) NSNotificationCenter *notificationCenter;
@property(nullable, copy) XCNotificationExpectationHandler handler;

@end

// With neither a value nor a handler, any change fulfils it.
GRAFT_CLASS_EXPORT
@interface XCTKVOExpectation : XCTestExpectation

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;

@property(readonly, copy) NSString *keyPath;
@property(readonly, strong) id observedObject;
@property(nullable, readonly, strong) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
@property(nullable, copy) XCKeyValueObservingExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
