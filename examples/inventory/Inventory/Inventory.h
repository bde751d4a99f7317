// A small library, to show how one is tested: `graft test examples/inventory`.
#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

// Posted when the last of an item is taken. The user info has the item under "item".
FOUNDATION_EXPORT NSNotificationName const InventoryDidRunOutNotification;

// Counts of named items, for use on the main thread.
@interface Inventory : NSObject

// Observable.
@property(nonatomic, readonly) NSUInteger total;

- (NSUInteger)countOf:(NSString *)item;
- (void)add:(NSUInteger)count of:(NSString *)item;
// Raises NSRangeException if there is none.
- (void)take:(NSString *)item;

// Encodes the counts in the background, then calls the block on the main queue.
- (void)exportJSON:(void (^)(NSData *json))completion;

@end

NS_ASSUME_NONNULL_END
