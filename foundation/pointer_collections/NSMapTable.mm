// NSMapTable and its C functions.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSMapTable.h>

#include "foundation/collections/enumeration.h"
#include "foundation/debugging/links.h"
#include "foundation/pointer_collections/pointer_table.h"
#include "foundation/support/raise.h"

using graft::ItemPolicy;
using graft::PointerTable;

@interface NSMapTable () {
 @package
  PointerTable _table;
}
@end

@implementation NSMapTable

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                          valueOptions:(NSPointerFunctionsOptions)valueOptions {
  return graft::autoreleased([[self alloc] initWithKeyOptions:keyOptions
                                                 valueOptions:valueOptions
                                                     capacity:0]);
}

+ (NSMapTable *)strongToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)strongToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableWeakMemory];
}

+ (NSMapTable *)weakToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)weakToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableWeakMemory];
}

- (instancetype)init {
  return [self initWithKeyOptions:NSMapTableStrongMemory
                     valueOptions:NSMapTableStrongMemory
                         capacity:0];
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity {
  auto map = graft::adopt<NSMapTable *>([super init]);
  map.get()->_table.configure(ItemPolicy::from_options(keyOptions),
                              ItemPolicy::from_options(valueOptions), capacity);
  return map.detach();
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity {
  auto map = graft::adopt<NSMapTable *>([super init]);
  map.get()->_table.configure(ItemPolicy::of(keyFunctions), ItemPolicy::of(valueFunctions),
                              capacity);
  return map.detach();
}

- (id)copyWithZone:(NSZone *)zone {
  auto copy = graft::adopt([NSMapTable new]);
  copy.get()->_table.configure(_table.key_policy(), _table.value_policy(), 0);
  copy.get()->_table.add_all(_table);
  return copy.detach();
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSPointerFunctions *)keyPointerFunctions {
  return _table.key_policy().as_object();
}

- (NSPointerFunctions *)valuePointerFunctions {
  return _table.value_policy().as_object();
}

- (NSUInteger)count {
  return _table.count();
}

- (id)objectForKey:(id)key {
  return static_cast<id>(_table.lend_value(_table.find(key)));
}

- (NSEnumerator *)keyEnumerator {
  return graft::enumerator_of(self);
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self, graft::Yield::kValues);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return _table.enumerate_keys(state, buffer);
}

- (NSDictionary *)dictionaryRepresentation {
  _table.key_policy().require_objects(self, _cmd);
  _table.value_policy().require_objects(self, _cmd);
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  for (const auto &entry : _table.entries()) {
    dictionary[static_cast<id>(entry.key.pointer)] = static_cast<id>(entry.value.pointer);
  }
  return dictionary;
}

- (void)setObject:(id)object forKey:(id)key {
  if (!object) return [self removeObjectForKey:key];
  if (key) NSMapInsert(self, key, object);
}

- (void)removeObjectForKey:(id)key {
  _table.remove(key);
}

- (void)removeAllObjects {
  _table.clear();
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSMapTable class]] &&
         _table.has_same_entries(static_cast<NSMapTable *>(other)->_table);
}

- (NSUInteger)hash {
  return self.count;
}

- (NSString *)description {
  return _table.describe(self, true);
}

- (void)graft_visitReferences:(graft_reference_visitor)visit {
  for (const auto &[key, value] : _table.entries()) {
    graft::visit_entry(_table.key_policy().owned_object(key.pointer),
                       _table.value_policy().owned_object(value.pointer), visit);
  }
}

@end

namespace {

// Zero is a key like any other, unless the keys are objects.
bool insert_entry(NSMapTable *table, const void *key, const void *value,
                  PointerTable::IfPresent if_present) {
  if (!table) return true;
  if (!key && table->_table.key_policy().holds_objects) {
    graft::raise_invalid_argument("*** NSMapInsert(): key cannot be nil");
  }
  return table->_table.set(key, value, if_present);
}

}  // namespace

void *NSMapGet(NSMapTable *table, const void *key) { return [table objectForKey:(id)key]; }

BOOL NSMapMember(NSMapTable *table, const void *key, void **storedKey, void **value) {
  size_t index = table ? table->_table.find(key) : PointerTable::kAbsent;
  if (index == PointerTable::kAbsent) return NO;
  if (storedKey) *storedKey = table->_table.lend_key(index);
  if (value) *value = table->_table.lend_value(index);
  return YES;
}

void NSMapInsert(NSMapTable *table, const void *key, const void *value) {
  insert_entry(table, key, value, PointerTable::IfPresent::kReplaceValue);
}

void NSMapInsertKnownAbsent(NSMapTable *table, const void *key, const void *value) {
  if (insert_entry(table, key, value, PointerTable::IfPresent::kKeep)) return;
  graft::raise_invalid_argument("*** NSMapInsertKnownAbsent(): key %p already in table", key);
}

void *NSMapInsertIfAbsent(NSMapTable *table, const void *key, const void *value) {
  void *storedKey = nullptr;
  if (!NSMapMember(table, key, &storedKey, nullptr)) NSMapInsert(table, key, value);
  return storedKey;
}

void NSMapRemove(NSMapTable *table, const void *key) { [table removeObjectForKey:(id)key]; }
void NSResetMapTable(NSMapTable *table) { [table removeAllObjects]; }
NSUInteger NSCountMapTable(NSMapTable *table) { return table.count; }

NSArray *NSAllMapTableKeys(NSMapTable *table) {
  if (table) table->_table.key_policy().require_objects(table, @selector(keyEnumerator));
  return table.keyEnumerator.allObjects;
}

NSArray *NSAllMapTableValues(NSMapTable *table) {
  if (table) table->_table.value_policy().require_objects(table, @selector(objectEnumerator));
  return table.objectEnumerator.allObjects;
}

NSMapEnumerator NSEnumerateMapTable(NSMapTable *table) { return {0, table}; }

BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator, void **key, void **value) {
  void *unwanted[2];
  auto *table = static_cast<NSMapTable *>(enumerator->_table);
  return table && table->_table.lend_next(enumerator->_position, key ? *key : unwanted[0],
                                          value ? *value : unwanted[1]);
}

void NSEndMapTableEnumeration(NSMapEnumerator *enumerator) { *enumerator = {}; }
