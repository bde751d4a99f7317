// Observing a property through a key path, and a property that is computed from another.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Thermometer : NSObject
@property(nonatomic) int celsius;
@property(nonatomic, readonly) int fahrenheit;
@end

@implementation Thermometer

- (int)fahrenheit {
  return self.celsius * 9 / 5 + 32;
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingFahrenheit {
  return [NSSet setWithObject:@"celsius"];
}

@end

@interface Greenhouse : NSObject
@property(nonatomic, strong) Thermometer *thermometer;
@end

@implementation Greenhouse
@end

// A context tells this class's observations from any that its superclass makes.
static char display_context;

@interface Display : NSObject
@end

@implementation Display

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  if (context != &display_context) {
    return [super observeValueForKeyPath:keyPath ofObject:object change:change context:context];
  }
  printf("%s: %d -> %d\n", keyPath.UTF8String, [change[NSKeyValueChangeOldKey] intValue],
         [change[NSKeyValueChangeNewKey] intValue]);
}

@end

int main(void) {
  @autoreleasepool {
    Greenhouse *greenhouse = [Greenhouse new];
    greenhouse.thermometer = [Thermometer new];
    NS_VALID_UNTIL_END_OF_SCOPE Display *display = [Display new];

    [greenhouse addObserver:display
                 forKeyPath:@"thermometer.fahrenheit"
                    options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
                    context:&display_context];
    printf("-class says %s, but the isa is %s\n", class_getName([greenhouse class]),
           object_getClassName(greenhouse));

    greenhouse.thermometer.celsius = 20;

    // The observation follows the path to the new thermometer.
    greenhouse.thermometer = [Thermometer new];
    greenhouse.thermometer.celsius = 30;

    [greenhouse removeObserver:display
                    forKeyPath:@"thermometer.fahrenheit"
                       context:&display_context];
    printf("with no observers, the isa is %s\n", object_getClassName(greenhouse));
  }
}
