// An observer that keeps what it is told, and the model that most tests observe.
#import "recorder.h"

@implementation Recorder {
  NSMutableArray *_changes;
}

+ (instancetype)observe:(id)object path:(NSString *)path {
  return [self observe:object path:path options:kOldAndNew];
}

+ (instancetype)observe:(id)object
                   path:(NSString *)path
                options:(NSKeyValueObservingOptions)options {
  Recorder *recorder = [self new];
  [object addObserver:recorder forKeyPath:path options:options context:NULL];
  return recorder;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  @synchronized(self) {
    if (!_changes) _changes = [NSMutableArray array];
    [_changes addObject:change];
  }
  if (_callback) _callback(path, object, context);
}

- (NSArray *)take {
  @synchronized(self) {
    NSArray *taken = _changes ?: @[];
    _changes = nil;
    return taken;
  }
}

@end

@implementation Node

- (int)doubled {
  return 2 * self.level;
}

+ (NSSet *)keyPathsForValuesAffectingDoubled {
  return [NSSet setWithObject:@"level"];
}

@end
