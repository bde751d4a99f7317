// The abstract fronts of the set cluster: everything that follows from the primitives.
#include "foundation/collections/cluster.h"
#include "foundation/collections/description.h"
#include "foundation/collections/set_cluster.h"
#include "foundation/support/raise.h"

using graft::ObjectDeque;
using graft::Request;

namespace {

NSSet *set_by_adding(NSSet *set, ObjectDeque objects) {
  objects.splice(0, 0, graft::snapshot(set));
  return [NSSet setWithObjects:objects.begin() count:objects.size()];
}

}  // namespace

@implementation NSSet

#pragma mark Creating

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSSet class]) return graft::set_placeholder(graft::Mutability::kImmutable);
  return [super allocWithZone:zone];
}

+ (instancetype)set {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)setWithObject:(id)object {
  return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::autoreleased([[self alloc] initWithObjects:objects count:count]);
}

+ (instancetype)setWithObjects:(id)first, ... {
  GRAFT_LIST_ARGUMENTS(objects, first);
  return [self setWithObjects:objects.begin() count:objects.size()];
}

+ (instancetype)setWithSet:(NSSet *)set {
  return graft::autoreleased([[self alloc] initWithSet:set]);
}

+ (instancetype)setWithArray:(NSArray *)array {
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

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
  ObjectDeque objects = Request(self, _cmd).contents_of(set, [NSSet class]);
  if (copyItems) graft::copy_each(objects);
  return [self initWithObjects:objects.begin() count:objects.size()];
}

- (instancetype)initWithArray:(NSArray *)array {
  ObjectDeque objects = Request(self, _cmd).contents_of(array);
  return [self initWithObjects:objects.begin() count:objects.size()];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableSet alloc] initWithSet:self];
}

#pragma mark Primitives

- (NSUInteger)count {
  graft::raise_abstract(self, _cmd);
}

- (id)member:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (NSEnumerator *)objectEnumerator {
  graft::raise_abstract(self, _cmd);
}

#pragma mark Reading

- (NSArray *)allObjects {
  return graft::autoreleased(graft::make_array(graft::snapshot(self)));
}

- (id)anyObject {
  for (id object in self) return object;
  return nil;
}

- (BOOL)containsObject:(id)object {
  return object && [self member:object];
}

- (BOOL)intersectsSet:(NSSet *)other {
  Request(self, _cmd).check_kind(other, [NSSet class]);
  return graft::sets_intersect(self, other);
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  Request(self, _cmd).check_kind(other, [NSSet class]);
  return graft::is_subset(self, other);
}

- (BOOL)isEqualToSet:(NSSet *)other {
  return other == self || ([other isKindOfClass:[NSSet class]] && other.count == self.count &&
                           graft::is_subset(self, other));
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSSet class]] && [self isEqualToSet:other];
}

- (NSUInteger)hash {
  return self.count;
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return graft::describe_set(self, locale, 0);
}

- (NSSet *)setByAddingObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  return set_by_adding(self, {&object, 1});
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other {
  return set_by_adding(self, Request(self, _cmd).contents_of(other, [NSSet class]));
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other {
  return set_by_adding(self, Request(self, _cmd).contents_of(other));
}

#pragma mark Enumerating

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return graft::enumerate_through(state, buffer, self, @selector(objectEnumerator));
}

- (void)makeObjectsPerformSelector:(SEL)selector {
  graft::perform_on_each(self, selector, nil);
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  graft::perform_on_each(self, selector, argument);
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE void (^)(id, BOOL *))block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE void (^)(id, BOOL *))block {
  Request(self, _cmd).check_not_nil(block, "block");
  BOOL stop = NO;
  for (id object : graft::snapshot(self)) {
    block(object, &stop);
    if (stop) break;
  }
}

- (NSSet *)objectsPassingTest:(NS_NOESCAPE BOOL (^)(id, BOOL *))test {
  return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options
                  passingTest:(NS_NOESCAPE BOOL (^)(id, BOOL *))test {
  Request(self, _cmd).check_not_nil(test, "block");
  ObjectDeque passed;
  ObjectDeque *collected = &passed;
  [self enumerateObjectsWithOptions:options
                         usingBlock:^(id object, BOOL *stop) {
                           if (test(object, stop)) collected->push_back(object);
                         }];
  return [NSSet setWithObjects:passed.begin() count:passed.size()];
}

@end

@implementation NSMutableSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableSet class]) return graft::set_placeholder(graft::Mutability::kMutable);
  return [super allocWithZone:zone];
}

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::init_mutable_subclass(self, [NSMutableSet class], _cmd, objects, count);
}

- (void)addObject:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (void)removeObject:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object : Request(self, _cmd).contents_of(array)) [self addObject:object];
}

- (void)unionSet:(NSSet *)other {
  for (id object : Request(self, _cmd).contents_of(other, [NSSet class])) [self addObject:object];
}

- (void)intersectSet:(NSSet *)other {
  Request(self, _cmd).check_kind(other, [NSSet class]);
  for (id object : graft::set_difference(self, other)) [self removeObject:object];
}

- (void)minusSet:(NSSet *)other {
  for (id object : Request(self, _cmd).contents_of(other, [NSSet class]))
    [self removeObject:object];
}

- (void)setSet:(NSSet *)other {
  ObjectDeque objects = Request(self, _cmd).contents_of(other, [NSSet class]);
  [self removeAllObjects];
  for (id object : objects) [self addObject:object];
}

- (void)removeAllObjects {
  for (id object : graft::snapshot(self)) [self removeObject:object];
}

@end
