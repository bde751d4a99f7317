// The abstract fronts of the dictionary cluster: everything that follows from the primitives.
#import <Foundation/NSSet.h>

#include "foundation/collections/cluster.h"
#include "foundation/collections/description.h"
#include "foundation/collections/dictionary_cluster.h"
#include "foundation/collections/equality.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/raise.h"

using graft::Entries;
using graft::ObjectDeque;
using graft::Request;

Entries::Entries(NSDictionary *dictionary) {
  size_t count = dictionary.count;
  if (count == 0) return;
  Buffer<id> both(2 * count);
  [dictionary getObjects:both.data() andKeys:both.data() + count count:count];
  values.append(both.data(), count);
  keys.append(both.data() + count, count);
}

Entries::Entries(Request request, NSDictionary *argument)
    : Entries((request.check_kind(argument, [NSDictionary class]), argument)) {}

namespace {

id init_with_alternating(NSDictionary *dictionary, SEL caller, id first, va_list rest) {
  graft::Buffer<id> objects;
  graft::Buffer<id> keys;
  for (id object = first; object; object = va_arg(rest, id)) {
    objects.push_back(object);
    keys.push_back(va_arg(rest, id));
    if (keys.back()) continue;
    Request(dictionary, caller)
        .refuse("second object of each pair must be non-nil.  Or, did you forget to nil-terminate "
                "your parameter list?");
  }
  return [dictionary initWithObjects:objects.data() forKeys:keys.data() count:keys.size()];
}

template <typename Compare>
NSArray *keys_sorted_by_value(NSDictionary *dictionary, Compare compare) {
  Entries entries(dictionary);
  graft::sort_by_position(entries.keys, [&](size_t earlier, size_t later) {
    return compare(entries.values[earlier], entries.values[later]) > 0;
  });
  return [graft::make_array(std::move(entries.keys)) autorelease];
}

void set_entries(NSMutableDictionary *dictionary, const Entries &entries) {
  for (size_t i = 0; i < entries.size(); ++i) {
    [dictionary setObject:entries.values[i] forKey:entries.keys[i]];
  }
}

}  // namespace

@implementation NSDictionary

#pragma mark Creating

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self != [NSDictionary class]) return [super allocWithZone:zone];
  return graft::dictionary_placeholder(graft::Mutability::kImmutable);
}

+ (instancetype)dictionary {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)dictionaryWithObject:(id)object forKey:(id<NSCopying>)key {
  return [self dictionaryWithObjects:&object forKeys:&key count:1];
}

+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count {
  return graft::autoreleased([[self alloc] initWithObjects:objects forKeys:keys count:count]);
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
  return graft::autoreleased([[self alloc] initWithObjects:objects forKeys:keys]);
}

+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  id dictionary = init_with_alternating([self alloc], _cmd, first, rest);
  va_end(rest);
  return graft::autoreleased(dictionary);
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
  return graft::autoreleased([[self alloc] initWithDictionary:other]);
}

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  if (count != 0) graft::raise_abstract(self, _cmd);
  return [super init];
}

- (instancetype)initWithObjects:(NSArray *)objectArray forKeys:(NSArray *)keyArray {
  Request request(self, _cmd);
  ObjectDeque objects = request.contents_of(objectArray);
  ObjectDeque keys = request.contents_of(keyArray);
  if (objects.size() != keys.size()) {
    request.refuse("count of objects (%zu) differs from count of keys (%zu)", objects.size(),
                   keys.size());
  }
  return [self initWithObjects:objects.begin() forKeys:keys.begin() count:keys.size()];
}

- (instancetype)initWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  self = init_with_alternating(self, _cmd, first, rest);
  va_end(rest);
  return self;
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
  return [self initWithDictionary:other copyItems:NO];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)copyItems {
  Entries entries({self, _cmd}, other);
  if (copyItems) graft::copy_each(entries.values);
  return [self initWithObjects:entries.values.begin()
                       forKeys:entries.keys.begin()
                         count:entries.size()];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSDictionary alloc] initWithDictionary:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableDictionary alloc] initWithDictionary:self];
}

#pragma mark Primitives

- (NSUInteger)count {
  graft::raise_abstract(self, _cmd);
}

- (id)objectForKey:(id)key {
  graft::raise_abstract(self, _cmd);
}

- (NSEnumerator *)keyEnumerator {
  graft::raise_abstract(self, _cmd);
}

#pragma mark Reading

- (id)objectForKeyedSubscript:(id)key {
  return [self objectForKey:key];
}

- (NSArray *)allKeys {
  return graft::autoreleased(graft::make_array(graft::snapshot(self)));
}

- (NSArray *)allValues {
  return graft::autoreleased(graft::make_array(Entries(self).values));
}

- (NSArray *)allKeysForObject:(id)object {
  Entries entries(self);
  ObjectDeque keys;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (graft::objects_equal(object, entries.values[i])) keys.push_back(entries.keys[i]);
  }
  return graft::autoreleased(graft::make_array(std::move(keys)));
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
  Request request(self, _cmd);
  request.check_not_nil(marker, "marker");
  ObjectDeque objects;
  for (id key : request.contents_of(keys)) objects.push_back([self objectForKey:key] ?: marker);
  return graft::autoreleased(graft::make_array(std::move(objects)));
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count {
  NSUInteger index = 0;
  for (id key in self) {
    if (index == count) break;
    if (objects) objects[index] = [self objectForKey:key];
    if (keys) keys[index] = objc_retainAutorelease(key);
    ++index;
  }
}

- (void)getObjects:(id[])objects andKeys:(id[])keys {
  [self getObjects:objects andKeys:keys count:self.count];
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  if (other == self) return YES;
  if (![other isKindOfClass:[NSDictionary class]] || other.count != self.count) return NO;
  Entries entries(self);
  for (size_t i = 0; i < entries.size(); ++i) {
    id object = [other objectForKey:entries.keys[i]];
    if (!object || !graft::objects_equal(entries.values[i], object)) return NO;
  }
  return YES;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:other];
}

- (NSUInteger)hash {
  return self.count;
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return graft::describe_dictionary(self, locale, level);
}

#pragma mark Enumerating

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return graft::enumerate_through(state, buffer, self, @selector(keyEnumerator));
}

- (NSEnumerator *)objectEnumerator {
  return self.allValues.objectEnumerator;
}

- (void)enumerateKeysAndObjectsUsingBlock:(NS_NOESCAPE void (^)(id, id, BOOL *))block {
  [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(NS_NOESCAPE void (^)(id, id, BOOL *))block {
  Request(self, _cmd).check_not_nil(block, "block");
  Entries entries(self);
  BOOL stop = NO;
  for (size_t i = 0; i < entries.size() && !stop; ++i) {
    block(entries.keys[i], entries.values[i], &stop);
  }
}

- (NSSet *)keysOfEntriesPassingTest:(NS_NOESCAPE BOOL (^)(id, id, BOOL *))test {
  return [self keysOfEntriesWithOptions:0 passingTest:test];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options
                        passingTest:(NS_NOESCAPE BOOL (^)(id, id, BOOL *))test {
  Request(self, _cmd).check_not_nil(test, "block");
  ObjectDeque passed;
  ObjectDeque *collected = &passed;
  [self enumerateKeysAndObjectsWithOptions:options
                                usingBlock:^(id key, id object, BOOL *stop) {
                                  if (test(key, object, stop)) collected->push_back(key);
                                }];
  return [NSSet setWithObjects:passed.begin() count:passed.size()];
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)comparator {
  Request(self, _cmd).check_not_nil(comparator, "selector");
  return keys_sorted_by_value(
      self, [=](id a, id b) { return graft::compare_with_selector(a, comparator, b); });
}

- (NSArray *)keysSortedByValueUsingComparator:(NS_NOESCAPE NSComparator)comparator {
  return [self keysSortedByValueWithOptions:0 usingComparator:comparator];
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options
                          usingComparator:(NS_NOESCAPE NSComparator)comparator {
  Request(self, _cmd).check_not_nil(comparator, "comparator");
  return keys_sorted_by_value(self, comparator);
}

@end

@implementation NSMutableDictionary

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self != [NSMutableDictionary class]) return [super allocWithZone:zone];
  return graft::dictionary_placeholder(graft::Mutability::kMutable);
}

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  auto dictionary =
      graft::adopt(graft::init_mutable_subclass(self, [NSMutableDictionary class], count));
  Request(dictionary.get(), _cmd).check_objects(objects, count);
  Request(dictionary.get(), _cmd).check_objects(keys, count);
  for (NSUInteger i = 0; i < count; ++i) [dictionary.get() setObject:objects[i] forKey:keys[i]];
  return dictionary.detach();
}

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  graft::raise_abstract(self, _cmd);
}

- (void)removeObjectForKey:(id)key {
  graft::raise_abstract(self, _cmd);
}

- (void)setObject:(id)object forKeyedSubscript:(id<NSCopying>)key {
  Request(self, _cmd).check_not_nil(key, "key");
  if (!object) return [self removeObjectForKey:key];
  [self setObject:object forKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)other {
  set_entries(self, Entries({self, _cmd}, other));
}

- (void)setDictionary:(NSDictionary *)other {
  Entries entries({self, _cmd}, other);
  [self removeAllObjects];
  set_entries(self, entries);
}

- (void)removeAllObjects {
  for (id key : graft::snapshot(self)) [self removeObjectForKey:key];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
  for (id key : Request(self, _cmd).contents_of(keys)) [self removeObjectForKey:key];
}

@end
