// Broadcasting an event to whoever has asked to hear of it.
#pragma once

#import <Foundation/NSObject.h>

@class NSDictionary<KeyType, ObjectType>, NSOperationQueue, NSString;

typedef NSString *NSNotificationName;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSNotification : NSObject <NSCopying>

+ (instancetype)notificationWithName:(NSNotificationName)name object:(nullable id)object;
+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(nullable id)object
                            userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object
                    userInfo:(nullable NSDictionary *)userInfo;

@property(readonly, copy) NSNotificationName name;
@property(nullable, readonly, retain) id object;
@property(nullable, readonly, copy) NSDictionary *userInfo;

@end

// Observers hear a notification in the order they were added, before posting returns. A nil name or
// object matches any. The center retains neither observers nor objects.
GRAFT_CLASS_EXPORT
@interface NSNotificationCenter : NSObject

@property(class, readonly, strong) NSNotificationCenter *defaultCenter;

- (void)addObserver:(id)observer
           selector:(SEL)selector
               name:(nullable NSNotificationName)name
             object:(nullable id)object;
// The center keeps the block until the result is given to -removeObserver:. With a queue, the block
// runs there while the poster waits.
- (id<NSObject>)addObserverForName:(nullable NSNotificationName)name
                            object:(nullable id)object
                             queue:(nullable NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *notification))block;

- (void)removeObserver:(id)observer;
- (void)removeObserver:(id)observer
                  name:(nullable NSNotificationName)name
                object:(nullable id)object;

- (void)postNotification:(NSNotification *)notification;
- (void)postNotificationName:(NSNotificationName)name object:(nullable id)object;
- (void)postNotificationName:(NSNotificationName)name
                      object:(nullable id)object
                    userInfo:(nullable NSDictionary *)userInfo;

@end

NS_ASSUME_NONNULL_END
