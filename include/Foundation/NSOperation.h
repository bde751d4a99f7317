// Units of work with dependencies, and the queues that run them.
#pragma once

#import <Foundation/NSObject.h>
#include <dispatch/queue.h>

@class NSArray<ObjectType>, NSInvocation;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
  NSOperationQueuePriorityVeryLow = -8,
  NSOperationQueuePriorityLow = -4,
  NSOperationQueuePriorityNormal = 0,
  NSOperationQueuePriorityHigh = 4,
  NSOperationQueuePriorityVeryHigh = 8,
};

static const NSInteger NSOperationQueueDefaultMaxConcurrentOperationCount = -1;

// A subclass overrides -main; or it overrides -start, -isExecuting and -isFinished, and announces
// their changes as key-value observing asks.
GRAFT_CLASS_EXPORT
@interface NSOperation : NSObject

- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;

@property(readonly, getter=isReady) BOOL ready;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(readonly, getter=isConcurrent) BOOL concurrent;

- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;

@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
@property(nullable, copy) void (^completionBlock)(void);
@property(nullable, copy) NSString *name;

@end

GRAFT_CLASS_EXPORT
@interface NSBlockOperation : NSOperation

+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;

@end

GRAFT_CLASS_EXPORT
@interface NSInvocationOperation : NSOperation

- (instancetype)initWithInvocation:(NSInvocation *)invocation;
- (nullable instancetype)initWithTarget:(id)target
                               selector:(SEL)selector
                                 object:(nullable id)argument;
@property(readonly, retain) NSInvocation *invocation;

@end

GRAFT_CLASS_EXPORT
@interface NSOperationQueue : NSObject

@property(class, readonly, strong) NSOperationQueue *mainQueue;
@property(class, nullable, readonly, strong) NSOperationQueue *currentQueue;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
// The block runs after every earlier operation, and before any later one.
- (void)addBarrierBlock:(void (^)(void))barrier;

- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property(nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
@property(nullable, retain) dispatch_queue_t underlyingQueue;

@end

NS_ASSUME_NONNULL_END
