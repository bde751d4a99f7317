// NSHashTable and its C functions.
#import <Foundation/NSHashTable.h>
#import <Foundation/NSSet.h>

#include "foundation/collections/enumeration.h"
#include "foundation/collections/request.h"
#include "foundation/debugging/links.h"
#include "foundation/pointer_collections/pointer_table.h"
#include "foundation/support/raise.h"

using graft::ItemPolicy;
using graft::PointerTable;

@interface NSHashTable () {
 @package
  PointerTable _table;
}
@end

namespace {

// The items of `table` that `other` has, or those that it lacks.
graft::Buffer<PointerTable::Entry> items_by_membership(NSHashTable *table, NSHashTable *other,
                                                       bool contained) {
  graft::Buffer<PointerTable::Entry> chosen;
  if (!table) return chosen;
  for (PointerTable::Entry &entry : table->_table.entries()) {
    if (([other containsObject:static_cast<id>(entry.key.pointer)] != NO) != contained) continue;
    chosen.push_back(std::move(entry));
  }
  return chosen;
}

bool insert_item(NSHashTable *table, const void *item, PointerTable::IfPresent if_present) {
  if (!item) graft::raise_invalid_argument("*** NSHashInsert(): attempt to insert NULL");
  return table && table->_table.set(item, nullptr, if_present);
}

}  // namespace

@implementation NSHashTable

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
  NSPointerFunctions *functions = [NSPointerFunctions pointerFunctionsWithOptions:options];
  return graft::autoreleased([[self alloc] initWithPointerFunctions:functions capacity:0]);
}

+ (NSHashTable *)weakObjectsHashTable {
  return [self hashTableWithOptions:NSPointerFunctionsWeakMemory];
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
  return [self initWithPointerFunctions:[NSPointerFunctions pointerFunctionsWithOptions:options]
                               capacity:capacity];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity {
  if ((self = [super init])) _table.configure(ItemPolicy::of(functions), {}, capacity);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  auto copy = graft::adopt([[NSHashTable alloc] initWithPointerFunctions:self.pointerFunctions
                                                                capacity:0]);
  [copy.get() unionHashTable:self];
  return copy.detach();
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSPointerFunctions *)pointerFunctions {
  return _table.key_policy().as_object();
}

- (NSUInteger)count {
  return _table.count();
}

- (NSArray *)allObjects {
  _table.key_policy().require_objects(self, _cmd);
  graft::ObjectDeque objects;
  for (const auto &entry : _table.entries()) objects.push_back(static_cast<id>(entry.key.pointer));
  return graft::autoreleased(graft::make_array(std::move(objects)));
}

- (NSSet *)setRepresentation {
  return [NSSet setWithArray:self.allObjects];
}

- (id)anyObject {
  for (id object in self) return object;
  return nil;
}

- (id)member:(id)object {
  return static_cast<id>(_table.lend_key(_table.find(object)));
}

- (BOOL)containsObject:(id)object {
  return _table.find(object) != PointerTable::kAbsent;
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return _table.enumerate_keys(state, buffer);
}

- (void)addObject:(id)object {
  if (object) insert_item(self, object, PointerTable::IfPresent::kKeep);
}

- (void)removeObject:(id)object {
  _table.remove(object);
}

- (void)removeAllObjects {
  _table.clear();
}

- (BOOL)isEqualToHashTable:(NSHashTable *)other {
  return [other isKindOfClass:[NSHashTable class]] && _table.has_same_entries(other->_table);
}

- (BOOL)isEqual:(id)other {
  return [self isEqualToHashTable:other];
}

- (NSUInteger)hash {
  return self.count;
}

- (NSString *)description {
  return _table.describe(self, false);
}

- (BOOL)intersectsHashTable:(NSHashTable *)other {
  return !items_by_membership(self, other, true).empty();
}

- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
  return items_by_membership(self, other, false).empty();
}

- (void)unionHashTable:(NSHashTable *)other {
  graft::Request(self, _cmd).check_kind(other, [NSHashTable class]);
  if (other) _table.add_all(other->_table);
}

- (void)intersectHashTable:(NSHashTable *)other {
  for (const auto &entry : items_by_membership(self, other, false))
    _table.remove(entry.key.pointer);
}

- (void)minusHashTable:(NSHashTable *)other {
  graft::Request(self, _cmd).check_kind(other, [NSHashTable class]);
  for (const auto &entry : items_by_membership(other, self, true)) _table.remove(entry.key.pointer);
}

- (void)graft_visitReferences:(graft_reference_visitor)visit {
  for (const auto &entry : _table.entries()) {
    visit(_table.key_policy().owned_object(entry.key.pointer), "[member]");
  }
}

@end

void *NSHashGet(NSHashTable *table, const void *item) { return [table member:(id)item]; }

void NSHashInsert(NSHashTable *table, const void *item) {
  insert_item(table, item, PointerTable::IfPresent::kReplaceKey);
}

void NSHashInsertKnownAbsent(NSHashTable *table, const void *item) {
  if (!NSHashInsertIfAbsent(table, item)) return;
  graft::raise_invalid_argument("*** NSHashInsertKnownAbsent(): item %p already in table", item);
}

void *NSHashInsertIfAbsent(NSHashTable *table, const void *item) {
  return insert_item(table, item, PointerTable::IfPresent::kKeep) ? nullptr
                                                                  : NSHashGet(table, item);
}

void NSHashRemove(NSHashTable *table, const void *item) { [table removeObject:(id)item]; }
void NSResetHashTable(NSHashTable *table) { [table removeAllObjects]; }
NSUInteger NSCountHashTable(NSHashTable *table) { return table.count; }
NSArray *NSAllHashTableObjects(NSHashTable *table) { return table.allObjects; }

NSHashEnumerator NSEnumerateHashTable(NSHashTable *table) { return {0, table}; }

void *NSNextHashEnumeratorItem(NSHashEnumerator *enumerator) {
  void *item = nullptr;
  void *unused;
  auto *table = static_cast<NSHashTable *>(enumerator->_table);
  if (table) table->_table.lend_next(enumerator->_position, item, unused);
  return item;
}

void NSEndHashTableEnumeration(NSHashEnumerator *enumerator) { *enumerator = {}; }
