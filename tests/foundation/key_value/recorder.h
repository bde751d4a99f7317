// An observer that keeps what it is told, and the model that most tests observe.
#pragma once

#import <objc/message.h>
#import <objc/runtime.h>

#include "tests/support/foundation_test.h"

// Observers are not retained, so ARC must not release one before its test ends.
#define KEPT NS_VALID_UNTIL_END_OF_SCOPE

static const NSKeyValueObservingOptions kOldAndNew =
    NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew;

@interface Recorder : NSObject
+ (instancetype)observe:(id)object path:(NSString *)path;
+ (instancetype)observe:(id)object
                   path:(NSString *)path
                options:(NSKeyValueObservingOptions)options;
@property(nonatomic, copy) void (^callback)(NSString *path, id object, void *context);
// The change dictionaries since the last call.
- (NSArray<NSDictionary *> *)take;
@end

// What an observer of old and new values is told when a value is set.
static inline NSDictionary *setting(id before, id after) {
  return @{@"kind" : @1, @"old" : before ?: NSNull.null, @"new" : after ?: NSNull.null};
}

@interface Node : NSObject
@property int level;
@property(copy) NSString *name;
@property(strong) Node *next;
// Twice the level.
@property(readonly) int doubled;
@end

static inline Node *node_at(int level) {
  Node *node = [Node new];
  node.level = level;
  return node;
}
