// The abstract front of the array cluster: everything that follows from -count and -objectAtIndex:.
#include "foundation/collections/array_cluster.h"
#include "foundation/collections/description.h"
#include "foundation/collections/member_test.h"
#include "foundation/collections/sequence.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/raise.h"

using graft::ObjectDeque;
using graft::Request;

@implementation NSArray

#include "foundation/collections/sequence_methods.inc"

#pragma mark Creating

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSArray class]) return graft::array_placeholder(graft::Mutability::kImmutable);
  return [super allocWithZone:zone];
}

+ (instancetype)array {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)arrayWithObject:(id)object {
  return [self arrayWithObjects:&object count:1];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::autoreleased([[self alloc] initWithObjects:objects count:count]);
}

+ (instancetype)arrayWithObjects:(id)first, ... {
  GRAFT_LIST_ARGUMENTS(objects, first);
  return [self arrayWithObjects:objects.begin() count:objects.size()];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
  return graft::autoreleased([[self alloc] initWithArray:array]);
}

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (count != 0) graft::raise_abstract(self, _cmd);
  return [super init];
}

- (instancetype)initWithObjects:(id)first, ... {
  GRAFT_LIST_ARGUMENTS(objects, first);
  return [self initWithObjects:objects.begin() count:objects.size()];
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copyItems {
  ObjectDeque objects = Request(self, _cmd).contents_of(array);
  if (copyItems) graft::copy_each(objects);
  return [self initWithObjects:objects.begin() count:objects.size()];
}

- (id)copyWithZone:(NSZone *)zone {
  return graft::make_array(graft::snapshot(self));
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return graft::make_mutable_array(graft::snapshot(self));
}

#pragma mark Searching

- (NSUInteger)indexOfObject:(id)object {
  if (!object) return NSNotFound;
  NSUInteger index = 0;
  for (id stored in self) {
    if (graft::objects_equal(object, stored)) return index;
    ++index;
  }
  return NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range {
  Request(self, _cmd).check_range(range, self.count);
  for (NSUInteger index = range.location; index < NSMaxRange(range); ++index) {
    if (graft::objects_equal(object, [self objectAtIndex:index])) return index;
  }
  return NSNotFound;
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
  NSUInteger index = 0;
  for (id stored in self) {
    if (stored == object) return index;
    ++index;
  }
  return NSNotFound;
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range {
  Request(self, _cmd).check_range(range, self.count);
  for (NSUInteger index = range.location; index < NSMaxRange(range); ++index) {
    if ([self objectAtIndex:index] == object) return index;
  }
  return NSNotFound;
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
  graft::MemberTest isInOther(Request(self, _cmd).contents_of(other));
  for (id object in self) {
    if (isInOther(object)) return object;
  }
  return nil;
}

- (BOOL)isEqualToArray:(NSArray *)other {
  return [other isKindOfClass:[NSArray class]] && graft::sequences_equal(self, other);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSArray class]] && [self isEqualToArray:other];
}

#pragma mark Deriving

- (NSArray *)arrayByAddingObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  ObjectDeque objects = graft::snapshot(self);
  objects.push_back(object);
  return graft::autoreleased(graft::make_array(std::move(objects)));
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other {
  ObjectDeque objects = graft::snapshot(self);
  objects.splice(objects.size(), 0, Request(self, _cmd).contents_of(other));
  return graft::autoreleased(graft::make_array(std::move(objects)));
}

- (NSArray *)subarrayWithRange:(NSRange)range {
  return graft::autoreleased(graft::make_array(graft::objects_in_range({self, _cmd}, self, range)));
}

- (NSArray *)sortedArrayUsingSelector:(SEL)comparator {
  return graft::autoreleased(graft::make_array(graft::sorted(self, _cmd, comparator)));
}

- (NSArray *)sortedArrayUsingFunction:(NS_NOESCAPE graft::CompareFunction)comparator
                              context:(void *)context {
  return graft::autoreleased(graft::make_array(graft::sorted(self, _cmd, comparator, context)));
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
  return graft::join_descriptions(self, separator);
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return graft::describe_array(self, locale, level);
}

- (void)getObjects:(id[])objects {
  [self getObjects:objects range:NSMakeRange(0, self.count)];
}

- (void)makeObjectsPerformSelector:(SEL)selector {
  graft::perform_on_each(self, selector, nil);
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  graft::perform_on_each(self, selector, argument);
}

@end
