// Something of each kind that `graft inspect` shows. It is linked, and never run.
#import <objc/NSObject.h>

struct Point {
  double x, y;
};

@protocol Pet <NSObject>
- (void)greet:(NSObject<Pet> *)other then:(void (^)(int))done;
@optional
+ (int)legs;
@end

@interface Animal : NSObject
- (void)speak;
@end

@interface Cat : Animal <Pet>
@property(nonatomic, copy) NSString *name;
@property(weak) id<Pet> friend;
@property(nonatomic, readonly, getter=isAsleep) BOOL asleep;
@property(class, readonly) long count;
@end

@implementation Cat {
  __unsafe_unretained id _unowned;
  int _grid[2][3];
  unsigned _bits : 3;
}
@dynamic count;
+ (void)load {
}
- (void)speak {
}
- (void)greet:(NSObject<Pet> *)other then:(void (^)(int))done {
}
- (struct Point)moveBy:(const struct Point *)step label:(const char *)label {
  return *step;
}
@end

@implementation Animal
- (void)speak {
}
@end

@implementation Cat (Quiet)
+ (void)load {
}
- (void)speak {
}
@end

@implementation Cat (Loud)
- (void)speak {
}
@end

@implementation NSObject (Größe)
+ (void)measure {
}
@end

// This superclass has an ivar that its interface does not show.
@interface Shell : NSObject
@end

@implementation Shell {
  long _hidden[2];
}
@end
