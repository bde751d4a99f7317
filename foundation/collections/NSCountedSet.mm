// A set that counts how often each object has been added.
#import <Foundation/NSString.h>

#include "foundation/collections/cluster.h"
#include "foundation/collections/object_table.h"
#include "foundation/collections/set_cluster.h"

using graft::Request;

@implementation NSCountedSet {
  graft::NumberedTable _table;
}

#include "foundation/collections/set_readers.inc"

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  self = [super initWithCapacity:capacity];
  if (self) _table.reserve(graft::bounded_capacity(capacity));
  return self;
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
  if (copyItems || ![set isKindOfClass:[NSCountedSet class]]) {
    return [super initWithSet:set copyItems:copyItems];
  }
  self = [self init];
  if (self) _table.copy_from(static_cast<NSCountedSet *>(set)->_table);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self mutableCopyWithZone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSCountedSet alloc] initWithSet:self];
}

- (NSUInteger)countForObject:(id)object {
  size_t index = _table.index_of(object);
  return index == _table.kAbsent ? 0 : _table.number(index);
}

- (void)addObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  size_t index = _table.add(object);
  _table.set_number(index, _table.number(index) + 1);
}

- (void)removeObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  size_t index = _table.index_of(object);
  if (index == _table.kAbsent) return;
  if (_table.number(index) == 1) return _table.remove_at(index);
  _table.set_number(index, _table.number(index) - 1);
}

- (void)removeAllObjects {
  _table.clear();
}

- (void)intersectSet:(NSSet *)other {
  Request(self, _cmd).check_kind(other, [NSSet class]);
  for (id object : graft::set_difference(self, other)) _table.remove(object);
}

- (BOOL)isEqualToSet:(NSSet *)other {
  if (![super isEqualToSet:other]) return NO;
  if (![other isKindOfClass:[NSCountedSet class]]) return YES;
  for (id object : graft::snapshot(self)) {
    if ([self countForObject:object] != [(NSCountedSet *)other countForObject:object]) return NO;
  }
  return YES;
}

- (NSString *)descriptionWithLocale:(id)locale {
  NSMutableString *text = [NSMutableString stringWithFormat:@"<%@: %p> (", self.class, self];
  NSString *separator = @"";
  for (id object : graft::snapshot(self)) {
    [text appendFormat:@"%@%@ [%lu]", separator, object, [self countForObject:object]];
    separator = @", ";
  }
  [text appendString:@")"];
  return text;
}

@end
