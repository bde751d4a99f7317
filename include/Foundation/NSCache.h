// A thread-safe map that drops its least recently used objects to stay within its limits.
#pragma once

#import <Foundation/NSObject.h>

@protocol NSCacheDelegate;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSCache<KeyType, ObjectType> : NSObject
@property(copy) NSString *name;
@property(nullable, assign) id<NSCacheDelegate> delegate;
// Zero means no limit.
@property NSUInteger countLimit;
@property NSUInteger totalCostLimit;

- (nullable ObjectType)objectForKey:(KeyType)key;
// Keys are retained, not copied.
- (void)setObject:(ObjectType)object forKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key cost:(NSUInteger)cost;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@end

@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)object;
@end

NS_ASSUME_NONNULL_END
