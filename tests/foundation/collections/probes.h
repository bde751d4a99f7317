// Objects that run a block from inside a collection's call to them.
#pragma once

#import "tests/support/foundation_test.h"

// Probes with the same number are equal. All have the same hash, so every look-up compares them.
@interface Probe : NSObject <NSCopying>
+ (instancetype)numbered:(int)number;
@property(readonly) int number;
// Each runs once.
@property(copy) void (^onHash)(void);
@property(copy) void (^onIsEqual)(void);
@property(copy) void (^onCopy)(void);
@property(copy) void (^onDealloc)(void);
@end

void raiseProbeFailure(void);
NSString *reasonRaisedBy(void (^body)(void));
NSIndexSet *indexSetOf(NSArray<NSNumber *> *indexes);

#define CHECK_CLASS(object, name) CHECK_TEXT(object_getClassName(object), name)
