// Observing an object moves its isa to one generated subclass whose setters notify.
#import "check.h"

@interface Gauge : NSObject {
 @public
  int _hidden;
}
@property(nonatomic) int level;
@property(nonatomic) NSRange span;
@property(nonatomic, strong) Gauge *inner;
@property(nonatomic, readonly) int doubled;
@end
@implementation Gauge
- (int)doubled {
  return 2 * _level;
}
+ (NSSet *)keyPathsForValuesAffectingDoubled {
  return [NSSet setWithObject:@"level"];
}
@end

@interface Watcher : NSObject
@property(nonatomic) int calls;
@property(nonatomic) void *context;
@property(nonatomic, copy) NSString *keyPath;
@property(nonatomic, copy) NSDictionary *change;
@end
@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _calls++;
  _context = context;
  self.keyPath = keyPath;
  self.change = change;
}
@end

static Watcher *watch(id object, NSString *keyPath) {
  Watcher *watcher = [Watcher new];
  [object addObserver:watcher
           forKeyPath:keyPath
              options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld
              context:&checks_passed];
  return watcher;
}

static BOOL saw_change(Watcher *watcher, id before, id after) {
  return [watcher.change[NSKeyValueChangeOldKey] isEqual:before] &&
         [watcher.change[NSKeyValueChangeNewKey] isEqual:after];
}

int main(void) {
  @autoreleasepool {
    Gauge *gauge = [Gauge new];
    Watcher *level = watch(gauge, @"level");
    Class notifying = object_getClass(gauge);
    CHECK(same_text(class_getName(notifying), "NSKVONotifying_Gauge"));
    CHECK(class_getSuperclass(notifying) == [Gauge class] && [gauge class] == [Gauge class]);
    CHECK(object_getClass([Gauge new]) == [Gauge class]);

    gauge.level = 3;
    CHECK(level.calls == 1 && saw_change(level, @0, @3));
    CHECK([level.keyPath isEqual:@"level"] && level.context == &checks_passed);
    [gauge setValue:@4 forKey:@"level"];
    CHECK(level.calls == 2 && saw_change(level, @3, @4));

    // An ivar with no setter notifies when written through KVC, or between will- and did-change.
    Watcher *hidden = watch(gauge, @"hidden");
    CHECK(object_getClass(gauge) == notifying);
    gauge->_hidden = 1;
    CHECK(hidden.calls == 0);
    [gauge setValue:@2 forKey:@"hidden"];
    CHECK(hidden.calls == 1 && saw_change(hidden, @1, @2));
    [gauge willChangeValueForKey:@"hidden"];
    gauge->_hidden = 3;
    [gauge didChangeValueForKey:@"hidden"];
    CHECK(hidden.calls == 2 && saw_change(hidden, @2, @3));

    Watcher *doubled = watch(gauge, @"doubled"), *span = watch(gauge, @"span");
    gauge.level = 5;
    CHECK(doubled.calls == 1 && saw_change(doubled, @8, @10));
    gauge.span = NSMakeRange(1, 2);
    CHECK([span.change[NSKeyValueChangeNewKey] rangeValue].length == 2);

    Watcher *nested = watch(gauge, @"inner.level");
    Gauge *inner = [Gauge new];
    gauge.inner = inner;
    CHECK(nested.calls == 1 && saw_change(nested, [NSNull null], @0));
    inner.level = 6;
    CHECK(nested.calls == 2 && saw_change(nested, @0, @6));
    gauge.inner = nil;
    inner.level = 7;
    CHECK(nested.calls == 3);

    [gauge removeObserver:level forKeyPath:@"level"];
    [gauge removeObserver:hidden forKeyPath:@"hidden"];
    [gauge removeObserver:doubled forKeyPath:@"doubled"];
    [gauge removeObserver:span forKeyPath:@"span"];
    [gauge removeObserver:nested forKeyPath:@"inner.level"];
    gauge.level = 9;
    CHECK(level.calls == 3);
    CHECK(object_getClass(gauge) == [Gauge class]);
    CHECK_RAISES(NSRangeException, [gauge removeObserver:level forKeyPath:@"level"]);
  }
  return report();
}
