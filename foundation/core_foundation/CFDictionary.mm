// CFDictionary's and CFSet's functions, which work on any NSDictionary or NSSet, and the classes of
// those that they make.
#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFSet.h>

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSSet.h>

#include "foundation/collections/cluster.h"
#include "foundation/collections/enumeration.h"
#include "foundation/core_foundation/callback_table.h"
#include "foundation/support/raise.h"

using graft::CallbackTable;
using graft::ItemCallbacks;

@interface __NSCFDictionary : NSMutableDictionary {
 @public
  CallbackTable _table;
}
@end

// Its items are the table's keys.
@interface __NSCFSet : NSMutableSet {
 @public
  CallbackTable _table;
}
@end

@implementation __NSCFDictionary

GRAFT_ALLOCATE_AS(NSMutableDictionary)
#include "foundation/collections/table_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self mutableCopyWithZone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  __NSCFDictionary *copy = class_createInstance([__NSCFDictionary class], 0);
  copy->_table.copy_from(_table);
  return copy;
}

- (id)objectForKey:(id)key {
  return key ? (id)CFDictionaryGetValue((CFDictionaryRef)self, key) : nil;
}

- (NSEnumerator *)keyEnumerator {
  return graft::enumerator_of(self);
}

- (void)setObject:(id)object forKey:(id)key {
  if (!object || !key) {
    graft::raise_invalid_argument("-[__NSCFDictionary setObject:forKey:]: attempt to insert nil %s",
                                  key ? "value" : "key");
  }
  _table.set([[key copy] autorelease], object);
}

- (void)removeObjectForKey:(id)key {
  graft::Request(self, _cmd).check_not_nil(key, "key");
  _table.remove(key);
}

- (void)removeAllObjects {
  _table.clear();
}

@end

@implementation __NSCFSet

GRAFT_ALLOCATE_AS(NSMutableSet)
#include "foundation/collections/table_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self mutableCopyWithZone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  __NSCFSet *copy = class_createInstance([__NSCFSet class], 0);
  copy->_table.copy_from(_table);
  return copy;
}

- (id)member:(id)item {
  auto found = item ? _table.find(item) : std::nullopt;
  return found ? (id)found->first : nil;
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self);
}

- (void)addObject:(id)item {
  graft::Request(self, _cmd).check_not_nil(item, "object");
  _table.set(item, nullptr);
}

- (void)removeObject:(id)item {
  graft::Request(self, _cmd).check_not_nil(item, "object");
  _table.remove(item);
}

- (void)removeAllObjects {
  _table.clear();
}

@end

// Null for a collection that Foundation made.
template <typename Made>
static CallbackTable *table_if_made_as(const void *collection) {
  return [(id)collection isKindOfClass:[Made class]] ? &((Made *)collection)->_table : nullptr;
}

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef, CFIndex,
                                                 const CFDictionaryKeyCallBacks *keyCallBacks,
                                                 const CFDictionaryValueCallBacks *valueCallBacks) {
  __NSCFDictionary *dictionary = class_createInstance([__NSCFDictionary class], 0);
  dictionary->_table.key_callbacks = ItemCallbacks(keyCallBacks);
  dictionary->_table.value_callbacks = ItemCallbacks(valueCallBacks);
  return (CFMutableDictionaryRef)dictionary;
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values,
                                   CFIndex count, const CFDictionaryKeyCallBacks *keyCallBacks,
                                   const CFDictionaryValueCallBacks *valueCallBacks) {
  auto dictionary = CFDictionaryCreateMutable(allocator, count, keyCallBacks, valueCallBacks);
  for (CFIndex index = 0; index < count; ++index)
    CFDictionaryAddValue(dictionary, keys[index], values[index]);
  return dictionary;
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
  return [(NSDictionary *)dictionary count];
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key,
                                      const void **value) {
  std::optional<CallbackTable::Entry> found;
  if (CallbackTable *table = table_if_made_as<__NSCFDictionary>(dictionary)) {
    found = table->find(key);
  } else if (id object = [(NSDictionary *)dictionary objectForKey:(id)key]) {
    found.emplace(key, object);
  }
  if (found && value) *value = found->second;
  return found.has_value();
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
  const void *value = nullptr;
  CFDictionaryGetValueIfPresent(dictionary, key, &value);
  return value;
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
  return CFDictionaryGetValueIfPresent(dictionary, key, nullptr);
}

template <typename Visit>
static void visit_entries(CFDictionaryRef dictionary, Visit visit) {
  if (CallbackTable *table = table_if_made_as<__NSCFDictionary>(dictionary)) {
    for (auto [key, value] : table->entries()) visit(key, value);
    return;
  }
  [(NSDictionary *)dictionary enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *) {
    visit(key, value);
  }];
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys,
                                  const void **values) {
  visit_entries(dictionary, [&](const void *key, const void *value) {
    if (keys) *keys++ = key;
    if (values) *values++ = value;
  });
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction function,
                               void *context) {
  visit_entries(dictionary,
                [=](const void *key, const void *value) { function(key, value, context); });
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
  if (auto *table = table_if_made_as<__NSCFDictionary>(dictionary)) return table->set(key, value);
  [(NSMutableDictionary *)dictionary setObject:(id)value forKey:(id)key];
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
  if (!CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
  if (auto *table = table_if_made_as<__NSCFDictionary>(dictionary)) return table->remove(key);
  [(NSMutableDictionary *)dictionary removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
  [(NSMutableDictionary *)dictionary removeAllObjects];
}

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef, CFIndex, const CFSetCallBacks *callBacks) {
  __NSCFSet *set = class_createInstance([__NSCFSet class], 0);
  set->_table.key_callbacks = ItemCallbacks(callBacks);
  return (CFMutableSetRef)set;
}

CFIndex CFSetGetCount(CFSetRef set) { return [(NSSet *)set count]; }

const void *CFSetGetValue(CFSetRef set, const void *value) {
  return [(NSSet *)set member:(id)value];
}

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
  CallbackTable *table = table_if_made_as<__NSCFSet>(set);
  return table ? table->find(value).has_value() : [(NSSet *)set containsObject:(id)value];
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction function, void *context) {
  if (CallbackTable *table = table_if_made_as<__NSCFSet>(set)) {
    for (auto [item, nothing] : table->entries()) function(item, context);
    return;
  }
  for (id item in (NSSet *)set) function(item, context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
  if (auto *table = table_if_made_as<__NSCFSet>(set)) return table->set(value, nullptr);
  [(NSMutableSet *)set addObject:(id)value];
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
  if (auto *table = table_if_made_as<__NSCFSet>(set)) return table->remove(value);
  [(NSMutableSet *)set removeObject:(id)value];
}

void CFSetRemoveAllValues(CFMutableSetRef set) { [(NSMutableSet *)set removeAllObjects]; }
