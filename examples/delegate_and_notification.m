// A delegate is one listener, held weakly. A notification reaches any number of them.
#import <Foundation/Foundation.h>

static NSNotificationName const KettleDidBoilNotification = @"KettleDidBoil";

@protocol KettleDelegate
- (void)kettleDidBoil;
@end

@interface Kettle : NSObject
// Weak, because the delegate usually owns the kettle, and two strong references would be a cycle.
@property(nonatomic, weak) id<KettleDelegate> delegate;
- (void)boil;
@end

@implementation Kettle
- (void)boil {
  puts("the kettle boils");
  [self.delegate kettleDidBoil];
  [NSNotificationCenter.defaultCenter postNotificationName:KettleDidBoilNotification object:self];
}
@end

@interface Host : NSObject <KettleDelegate>
@property(nonatomic, strong) Kettle *kettle;
@end

@implementation Host
- (void)kettleDidBoil {
  puts("  the host makes tea");
}
- (void)dealloc {
  puts("the host leaves");
}
@end

int main(void) {
  @autoreleasepool {
    Kettle *kettle = [Kettle new];
    id guest =
        [NSNotificationCenter.defaultCenter addObserverForName:KettleDidBoilNotification
                                                        object:kettle
                                                         queue:nil
                                                    usingBlock:^(__unused NSNotification *note) {
                                                      puts("  a guest hears it");
                                                    }];

    @autoreleasepool {
      NS_VALID_UNTIL_END_OF_SCOPE Host *host = [Host new];
      host.kettle = kettle;
      kettle.delegate = host;
      [kettle boil];
    }

    // The delegate is now nil, and a message to nil does nothing.
    [kettle boil];

    [NSNotificationCenter.defaultCenter removeObserver:guest];
    [kettle boil];
  }
}
