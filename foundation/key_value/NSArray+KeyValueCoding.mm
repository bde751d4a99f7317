// Key-value coding for arrays and the other collections, whose keys are those of their contents.
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>

#include "foundation/key_value/collection_operators.h"

namespace graft {
namespace {

// For a key such as "@count", which addresses the collection and not its elements.
id value_of_collection_itself(id collection, NSString *key) {
  SEL selector = @selector(valueForKey:);
  auto inherited =
      reinterpret_cast<id (*)(id, SEL, id)>([NSObject instanceMethodForSelector:selector]);
  return inherited(collection, selector, [key substringFromIndex:1]);
}

// Gathers the elements' values in a `result_class`, with `for_nil` in place of nil.
id collection_value_for_key(id collection, NSString *key, Class result_class, id for_nil) {
  if (is_operator_key(key)) return value_of_collection_itself(collection, key);
  NSMutableArray *values = [NSMutableArray arrayWithCapacity:[collection count]];
  for (id element in collection) {
    id value = [element valueForKey:key];
    if (value || for_nil) [values addObject:value ? value : for_nil];
  }
  return autoreleased([(NSArray *)[result_class alloc] initWithArray:values]);
}

id collection_value_for_key_path(id collection, NSString *key_path) {
  KeyPath path = KeyPath::split(key_path);
  if (!path.rest) return [collection valueForKey:key_path];
  if (is_operator_key(key_path)) return apply_collection_operator(collection, path);
  return [[collection valueForKey:path.first_key.get()] valueForKeyPath:path.rest.get()];
}

void set_value_of_elements(id collection, id value, NSString *key) {
  for (id element in collection) [element setValue:value forKey:key];
}

}  // namespace
}  // namespace graft

@implementation NSArray (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return graft::collection_value_for_key(self, key, [NSArray class], NSNull.null);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return graft::collection_value_for_key_path(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  graft::set_value_of_elements(self, value, key);
}

@end

@implementation NSOrderedSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return graft::collection_value_for_key(self, key, [NSOrderedSet class], nil);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return graft::collection_value_for_key_path(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  graft::set_value_of_elements(self, value, key);
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return graft::collection_value_for_key(self, key, [NSSet class], nil);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return graft::collection_value_for_key_path(self, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  graft::set_value_of_elements(self, value, key);
}

@end

@implementation NSDictionary (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  bool is_operator = [key isKindOfClass:[NSString class]] && graft::is_operator_key(key);
  return is_operator ? graft::value_of_collection_itself(self, key) : [self objectForKey:key];
}

@end

@implementation NSMutableDictionary (NSKeyValueCoding)

- (void)setValue:(id)value forKey:(NSString *)key {
  if (!value) return [self removeObjectForKey:key];
  [self setObject:value forKey:key];
}

@end

// A key path can go on through the nulls that an array's values contain.
@implementation NSNull (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return self;
}

@end
