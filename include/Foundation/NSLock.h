// Locks and conditions.
#pragma once

#import <Foundation/NSObject.h>

@class NSDate;

NS_ASSUME_NONNULL_BEGIN

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

GRAFT_CLASS_EXPORT
@interface NSLock : NSObject <NSLocking>

- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@property(nullable, copy) NSString *name;

@end

GRAFT_CLASS_EXPORT
@interface NSRecursiveLock : NSObject <NSLocking>

- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@property(nullable, copy) NSString *name;

@end

GRAFT_CLASS_EXPORT
@interface NSCondition : NSObject <NSLocking>

- (void)wait;
- (BOOL)waitUntilDate:(NSDate *)limit;
- (void)signal;
- (void)broadcast;
@property(nullable, copy) NSString *name;

@end

GRAFT_CLASS_EXPORT
@interface NSConditionLock : NSObject <NSLocking>

- (instancetype)initWithCondition:(NSInteger)condition;
@property(readonly) NSInteger condition;

- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (void)lockWhenCondition:(NSInteger)condition;
- (BOOL)tryLockWhenCondition:(NSInteger)condition;
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit;
- (void)unlockWithCondition:(NSInteger)condition;
@property(nullable, copy) NSString *name;

@end

NS_ASSUME_NONNULL_END
