// Inventory.
#import "Inventory.h"

NSNotificationName const InventoryDidRunOutNotification = @"InventoryDidRunOutNotification";

@interface Inventory ()
@property(nonatomic) NSUInteger total;
@end

@implementation Inventory {
  NSMutableDictionary<NSString *, NSNumber *> *_counts;
}

- (instancetype)init {
  if ((self = [super init])) _counts = [NSMutableDictionary dictionary];
  return self;
}

- (NSUInteger)countOf:(NSString *)item {
  return _counts[item].unsignedIntegerValue;
}

- (void)add:(NSUInteger)count of:(NSString *)item {
  _counts[item] = @([self countOf:item] + count);
  self.total += count;
}

- (void)take:(NSString *)item {
  NSUInteger count = [self countOf:item];
  if (count == 0) [NSException raise:NSRangeException format:@"There is no %@ to take", item];
  _counts[item] = @(count - 1);
  self.total -= 1;
  if (count > 1) return;
  [NSNotificationCenter.defaultCenter postNotificationName:InventoryDidRunOutNotification
                                                    object:self
                                                  userInfo:@{@"item" : item}];
}

- (void)exportJSON:(void (^)(NSData *))completion {
  NSDictionary *counts = [_counts copy];
  dispatch_async(dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^{
    NSData *json = [NSJSONSerialization dataWithJSONObject:counts
                                                   options:NSJSONWritingSortedKeys
                                                     error:NULL];
    dispatch_async(dispatch_get_main_queue(), ^{
      completion(json);
    });
  });
}

@end
