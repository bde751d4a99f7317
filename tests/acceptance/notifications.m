// A delegate is one listener, held weakly; a notification reaches any number of them.
#import "check.h"

@protocol OvenDelegate <NSObject>
@optional
- (void)ovenDidFinish;
@end

@interface Oven : NSObject
@property(nonatomic, weak) id<OvenDelegate> delegate;
@end
@implementation Oven
- (void)finish {
  if ([self.delegate respondsToSelector:@selector(ovenDidFinish)]) [self.delegate ovenDidFinish];
}
@end

static int heard;

@interface Cook : NSObject <OvenDelegate>
@property(nonatomic, strong) Oven *oven;
@property(nonatomic, strong) NSNotification *last;
@end
@implementation Cook
- (void)ovenDidFinish {
  heard++;
}
- (void)hear:(NSNotification *)notification {
  heard++;
  _last = notification;
}
@end

int main(void) {
  @autoreleasepool {
    __weak Oven *oven;
    @autoreleasepool {
      Cook *cook = [Cook new];
      oven = cook.oven = [Oven new];
      oven.delegate = cook;
      [cook.oven finish];
    }
    CHECK(heard == 1 && oven == nil);

    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    Oven *left = [Oven new], *right = [Oven new];
    Cook *any = [Cook new], *picky = [Cook new];
    [center addObserver:any selector:@selector(hear:) name:@"done" object:nil];
    [center addObserver:picky selector:@selector(hear:) name:@"done" object:left];
    __block int block_calls = 0;
    id token = [center addObserverForName:nil
                                   object:right
                                    queue:nil
                               usingBlock:^(NSNotification *n) {
                                 block_calls++;
                               }];

    heard = 0;
    [center postNotificationName:@"done" object:left userInfo:@{@"minutes" : @20}];
    CHECK(heard == 2 && block_calls == 0);
    CHECK(picky.last.object == left && [picky.last.userInfo[@"minutes"] isEqual:@20]);
    [center postNotificationName:@"done" object:right];
    CHECK(heard == 3 && block_calls == 1 && any.last.object == right);

    [center removeObserver:token];
    [center removeObserver:any];
    [center removeObserver:picky name:@"done" object:nil];
    [center postNotificationName:@"done" object:left];
    [center postNotificationName:@"done" object:right];
    CHECK(heard == 3 && block_calls == 1);

    // An observer that dies without unregistering is dropped.
    @autoreleasepool {
      [center addObserver:[Cook new] selector:@selector(hear:) name:@"done" object:nil];
    }
    [center postNotificationName:@"done" object:left];
    CHECK(heard == 3);
  }
  return report();
}
