// Expectations that a test fulfils, and those that a notification or a change fulfils.
#include <atomic>

#include "xctest/internal.h"

@implementation XCTestExpectation {
  NSUInteger _fulfillmentCount;
  NSUInteger _fulfillmentOrder;
}

- (instancetype)init {
  return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)description {
  if ((self = [super init])) {
    _expectationDescription = [description copy];
    _expectedFulfillmentCount = 1;
  }
  return self;
}

- (NSString *)description {
  return self.expectationDescription;
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
  if (count == 0) {
    [NSException raise:NSInternalInconsistencyException
                format:@"API violation - expectedFulfillmentCount must be greater than 0."];
  }
  @synchronized(self) {
    _expectedFulfillmentCount = count;
  }
}

- (NSUInteger)fulfillmentOrder {
  @synchronized(self) {
    return _fulfillmentOrder;
  }
}

- (void)fulfill {
  static constinit std::atomic<NSUInteger> last_order = 0;
  bool was_fulfilled = false;
  @synchronized(self) {
    if (++_fulfillmentCount < _expectedFulfillmentCount) return;
    was_fulfilled = _fulfillmentOrder != 0;
    if (!was_fulfilled) _fulfillmentOrder = ++last_order;
  }
  if (was_fulfilled && self.assertForOverFulfill) {
    [NSException
         raise:NSInternalInconsistencyException
        format:@"API violation - multiple calls made to -[XCTestExpectation fulfill] for %@.",
               self];
  }
  if (void (^handler)(void) = self.fulfillmentHandler) handler();
}

- (void)finishWaiting {
  self.fulfillmentHandler = nil;
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSNotificationName)name {
  return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object {
  return [self initWithName:name
                     object:object
         notificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
  NSString *description = [NSString
      stringWithFormat:@"Expect notification '%@' from %@", name, object ?: @"any object"];
  if ((self = [super initWithDescription:description])) {
    _notificationName = [name copy];
    _observedObject = object;
    _notificationCenter = center;
    [center addObserver:self selector:@selector(observeNotification:) name:name object:object];
  }
  return self;
}

- (void)observeNotification:(NSNotification *)notification {
  const XCNotificationExpectationHandler handler = self.handler;
  if (!handler || handler(notification)) [self fulfill];
}

- (void)finishWaiting {
  [super finishWaiting];
  [_notificationCenter removeObserver:self];
}

@end

@implementation XCTKVOExpectation {
  BOOL _isObserving;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
  return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value {
  NSKeyValueObservingOptions options = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld;
  if (value) options |= NSKeyValueObservingOptionInitial;
  return [self initWithKeyPath:keyPath object:object expectedValue:value options:options];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)value
                        options:(NSKeyValueObservingOptions)options {
  NSString *description =
      [NSString stringWithFormat:@"Expect value of '%@' of %@ to %@", keyPath, object,
                                 value ? [NSString stringWithFormat:@"be '%@'", value] : @"change"];
  if ((self = [super initWithDescription:description])) {
    _keyPath = [keyPath copy];
    _observedObject = object;
    _expectedValue = value;
    _options = options;
    [object addObserver:self forKeyPath:keyPath options:options context:nullptr];
    _isObserving = YES;
  }
  return self;
}

- (void)dealloc {
  [self finishWaiting];
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)__unused context {
  const XCKeyValueObservingExpectationHandler handler = self.handler;
  if (handler ? handler(object, change)
              : !_expectedValue || [_expectedValue isEqual:[object valueForKeyPath:keyPath]]) {
    [self fulfill];
  }
}

- (void)finishWaiting {
  [super finishWaiting];
  if (_isObserving) [_observedObject removeObserver:self forKeyPath:_keyPath];
  _isObserving = NO;
}

@end
