// Shared by the tests of collections.
#import "tests/foundation/collections/probes.h"

static void runOnce(void (^__strong *hook)(void)) {
  void (^block)(void) = *hook;
  *hook = nil;
  if (block) block();
}

@implementation Probe

+ (instancetype)numbered:(int)number {
  Probe *probe = [self new];
  probe->_number = number;
  return probe;
}

- (NSUInteger)hash {
  runOnce(&_onHash);
  return 7;
}

- (BOOL)isEqual:(id)other {
  runOnce(&_onIsEqual);
  return [other isKindOfClass:[Probe class]] && ((Probe *)other).number == _number;
}

- (id)copyWithZone:(NSZone *)zone {
  runOnce(&_onCopy);
  return [Probe numbered:_number];
}

- (void)dealloc {
  runOnce(&_onDealloc);
}

@end

void raiseProbeFailure(void) { [NSException raise:@"ProbeFailure" format:@"on purpose"]; }

NSString *reasonRaisedBy(void (^body)(void)) {
  @try {
    body();
  } @catch (NSException *exception) {
    return exception.reason;
  }
  return nil;
}

NSIndexSet *indexSetOf(NSArray<NSNumber *> *indexes) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  for (NSNumber *index in indexes) [set addIndex:index.unsignedIntegerValue];
  return set;
}
