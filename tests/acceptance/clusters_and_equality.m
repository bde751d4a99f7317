// Collections are class clusters; they rely on -isEqual: and -hash, and on what -copy promises.
#import "check.h"

@interface Countdown : NSArray
@end
@implementation Countdown
- (NSUInteger)count {
  return 3;
}
- (id)objectAtIndex:(NSUInteger)index {
  return @(3 - index);
}
@end

@interface Cell : NSObject <NSCopying>
@property(nonatomic) int row;
@end
@implementation Cell
- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[Cell class]] && ((Cell *)other).row == _row;
}
- (NSUInteger)hash {
  return _row % 2;
}
- (id)copyWithZone:(NSZone *)zone {
  Cell *copy = [Cell new];
  copy.row = _row;
  return copy;
}
@end

static Cell *cell(int row) {
  Cell *made = [Cell new];
  made.row = row;
  return made;
}

int main(void) {
  @autoreleasepool {
    NSArray *pair = [NSArray arrayWithObjects:@0, @1, nil];
    CHECK(same_text(object_getClassName(pair), "__NSArrayI"));
    CHECK(same_text(object_getClassName([NSArray array]), "__NSArray0"));
    CHECK(same_text(object_getClassName([[NSArray alloc] initWithObjects:@1, nil]),
                    "__NSSingleObjectArrayI"));
    CHECK(same_text(object_getClassName([NSArray alloc]), "__NSPlaceholderArray"));
    CHECK(
        same_text(object_getClassName([[NSMutableArray alloc] initWithArray:pair]), "__NSArrayM"));
    CHECK([pair isKindOfClass:[NSArray class]] && ![pair isMemberOfClass:[NSArray class]]);
    CHECK_RAISES(NSRangeException, [pair objectAtIndex:2]);

    // A subclass supplies the two primitive methods and inherits the rest.
    NSArray *countdown = [Countdown new];
    CHECK([countdown isEqual:@[ @3, @2, @1 ]]);
    CHECK([[countdown componentsJoinedByString:@"-"] isEqualToString:@"3-2-1"]);
    int sum = 0;
    for (NSNumber *number in countdown) sum += number.intValue;
    CHECK(sum == 6);

    NSObject *plain = [NSObject new];
    CHECK([plain isEqual:plain] && ![plain isEqual:[NSObject new]]);
    CHECK(plain.hash == (NSUInteger)(__bridge void *)plain);
    CHECK([NSSet setWithObjects:cell(1), cell(1), cell(3), nil].count == 2);
    CHECK([@1 isEqual:@1.0] && [@1 hash] == [@1.0 hash]);

    Cell *key = cell(5);
    NSMutableDictionary *table = [NSMutableDictionary dictionary];
    table[key] = @"five";
    key.row = 6;
    CHECK([table[cell(5)] isEqual:@"five"] && table[key] == nil);

    NSMutableArray *open = [pair mutableCopy];
    NSArray *frozen = [open copy];
    CHECK([pair copy] == pair);
    CHECK(open != pair && frozen != open && [open mutableCopy] != open);
    [open addObject:plain];
    CHECK(pair.count == 2 && frozen.count == 2 && ![frozen isKindOfClass:[NSMutableArray class]]);
    CHECK([[open copy] lastObject] == plain);
    CHECK_RAISES(NSGenericException, for (id each in open)[open addObject:each]);
  }
  return report();
}
