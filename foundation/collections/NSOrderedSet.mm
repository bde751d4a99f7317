// The abstract front of the ordered set cluster: everything that follows from its three primitives.
#include "foundation/collections/description.h"
#include "foundation/collections/ordered_set_cluster.h"
#include "foundation/collections/sequence.h"
#include "foundation/collections/set_cluster.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/raise.h"

using graft::ObjectDeque;
using graft::Request;

namespace {

id init_ordered_set(NSOrderedSet *set, ObjectDeque objects, bool copies) {
  if (copies) graft::copy_each(objects);
  return [set initWithObjects:objects.begin() count:objects.size()];
}

}  // namespace

@implementation NSOrderedSet

#include "foundation/collections/sequence_methods.inc"

#pragma mark Creating

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self != [NSOrderedSet class]) return [super allocWithZone:zone];
  return graft::ordered_set_placeholder(graft::Mutability::kImmutable);
}

+ (instancetype)orderedSet {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)orderedSetWithObject:(id)object {
  return [self orderedSetWithObjects:&object count:1];
}

+ (instancetype)orderedSetWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::autoreleased([[self alloc] initWithObjects:objects count:count]);
}

+ (instancetype)orderedSetWithObjects:(id)first, ... {
  GRAFT_LIST_ARGUMENTS(objects, first);
  return [self orderedSetWithObjects:objects.begin() count:objects.size()];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set {
  return graft::autoreleased([[self alloc] initWithOrderedSet:set]);
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)copyItems {
  return graft::autoreleased([[self alloc] initWithOrderedSet:set range:range copyItems:copyItems]);
}

+ (instancetype)orderedSetWithArray:(NSArray *)array {
  return graft::autoreleased([[self alloc] initWithArray:array]);
}

+ (instancetype)orderedSetWithArray:(NSArray *)array
                              range:(NSRange)range
                          copyItems:(BOOL)copyItems {
  return graft::autoreleased([[self alloc] initWithArray:array range:range copyItems:copyItems]);
}

+ (instancetype)orderedSetWithSet:(NSSet *)set {
  return [self orderedSetWithSet:set copyItems:NO];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
  return graft::autoreleased([[self alloc] initWithSet:set copyItems:copyItems]);
}

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (count != 0) graft::raise_abstract(self, _cmd);
  return [super init];
}

- (instancetype)initWithObject:(id)object {
  return [self initWithObjects:&object count:1];
}

- (instancetype)initWithObjects:(id)first, ... {
  GRAFT_LIST_ARGUMENTS(objects, first);
  return init_ordered_set(self, std::move(objects), false);
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set {
  return [self initWithOrderedSet:set copyItems:NO];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)copyItems {
  return [self initWithOrderedSet:set range:NSMakeRange(0, set.count) copyItems:copyItems];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set
                             range:(NSRange)range
                         copyItems:(BOOL)copyItems {
  Request(self, _cmd).check_kind(set, [NSOrderedSet class]);
  return init_ordered_set(self, graft::objects_in_range({self, _cmd}, set, range), copyItems);
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copyItems {
  return init_ordered_set(self, Request(self, _cmd).contents_of(array), copyItems);
}

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copyItems {
  return [self initWithArray:[array subarrayWithRange:range] copyItems:copyItems];
}

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
  return init_ordered_set(self, Request(self, _cmd).contents_of(set, [NSSet class]), copyItems);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
}

#pragma mark Reading

- (NSUInteger)indexOfObject:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
  return [other isKindOfClass:[NSOrderedSet class]] && graft::sequences_equal(self, other);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSOrderedSet class]] && [self isEqualToOrderedSet:other];
}

- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other {
  return graft::sets_intersect(self, other);
}

- (BOOL)intersectsSet:(NSSet *)other {
  return graft::sets_intersect(self, other);
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
  return graft::is_subset(self, other);
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  return graft::is_subset(self, other);
}

- (NSOrderedSet *)reversedOrderedSet {
  return [NSOrderedSet orderedSetWithArray:self.reverseObjectEnumerator.allObjects];
}

- (NSArray *)array {
  return graft::array_view_of(self);
}

- (NSSet *)set {
  return graft::set_view_of(self);
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return graft::describe_set(self, locale, level);
}

@end
