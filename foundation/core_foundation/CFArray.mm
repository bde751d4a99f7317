// CFArray's functions, which work on any NSArray, and the class of those that they make.
#include <CoreFoundation/CFArray.h>

#import <Foundation/NSArray.h>

#include <deque>

#include "foundation/collections/cluster.h"
#include "foundation/collections/enumeration.h"
#include "foundation/core_foundation/callback_table.h"
#include "foundation/support/raise.h"

@interface __NSCFArray : NSMutableArray {
 @public
  std::deque<const void *> _items;
  graft::ItemCallbacks _callbacks;
  unsigned long _mutations;
}
@end

static NSUInteger checked_array_index(NSUInteger index, NSUInteger limit, SEL selector) {
  if (index < limit) return index;
  graft::raise_range("-[__NSCFArray %s]: index (%ld) beyond bounds (%lu)", sel_getName(selector),
                     index, limit);
}

@implementation __NSCFArray

GRAFT_ALLOCATE_AS(NSMutableArray)

- (id)copyWithZone:(NSZone *)zone {
  return [self mutableCopyWithZone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  __NSCFArray *copy = class_createInstance([__NSCFArray class], 0);
  copy->_callbacks = _callbacks;
  for (const void *item : _items) [copy addObject:(id)item];
  return copy;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  size_t index = state->state++;
  id item = index < _items.size() ? (id)_items[index] : nil;
  return graft::enumerate_one(state, buffer, item, &_mutations);
}

// Null is an item like any other, except in an array of objects.
- (const void *)graft_retain:(id)item for:(SEL)caller {
  if (_callbacks.holds_objects()) graft::Request(self, caller).check_not_nil(item, "object");
  ++_mutations;
  return _callbacks.retain(item);
}

- (NSUInteger)count {
  return _items.size();
}

- (id)objectAtIndex:(NSUInteger)index {
  return (id)_items[checked_array_index(index, _items.size(), _cmd)];
}

- (void)addObject:(id)item {
  _items.push_back([self graft_retain:item for:_cmd]);
}

- (void)insertObject:(id)item atIndex:(NSUInteger)index {
  checked_array_index(index, _items.size() + 1, _cmd);
  _items.insert(_items.begin() + index, [self graft_retain:item for:_cmd]);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)item {
  checked_array_index(index, _items.size(), _cmd);
  _callbacks.release(std::exchange(_items[index], [self graft_retain:item for:_cmd]));
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  const void *item = _items[checked_array_index(index, _items.size(), _cmd)];
  ++_mutations;
  _items.erase(_items.begin() + index);
  _callbacks.release(item);
}

- (void)removeLastObject {
  if (!_items.empty()) [self removeObjectAtIndex:_items.size() - 1];
}

- (void)removeAllObjects {
  ++_mutations;
  for (const void *item : std::exchange(_items, {})) _callbacks.release(item);
}

- (void)dealloc {
  [self removeAllObjects];
  [super dealloc];
}

@end

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef, CFIndex, const CFArrayCallBacks *callBacks) {
  __NSCFArray *array = class_createInstance([__NSCFArray class], 0);
  array->_callbacks = graft::ItemCallbacks(callBacks);
  return (CFMutableArrayRef)array;
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callBacks) {
  CFMutableArrayRef array = CFArrayCreateMutable(allocator, count, callBacks);
  for (CFIndex index = 0; index < count; ++index) CFArrayAppendValue(array, values[index]);
  return array;
}

CFIndex CFArrayGetCount(CFArrayRef array) { return [(NSArray *)array count]; }

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
  return [(NSArray *)array objectAtIndex:index];
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
  graft::ItemCallbacks callbacks = [(id)array isKindOfClass:[__NSCFArray class]]
                                       ? ((__NSCFArray *)(id)array)->_callbacks
                                       : graft::ItemCallbacks(&kCFTypeArrayCallBacks);
  for (CFIndex index = range.location; index - range.location < range.length; ++index) {
    if (callbacks.are_equal(value, CFArrayGetValueAtIndex(array, index))) return index;
  }
  return kCFNotFound;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
  return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction function,
                          void *context) {
  for (CFIndex offset = 0; offset < range.length; ++offset)
    function(CFArrayGetValueAtIndex(array, range.location + offset), context);
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
  [(NSMutableArray *)array addObject:(id)value];
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
  [(NSMutableArray *)array insertObject:(id)value atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
  if (index == CFArrayGetCount(array)) return CFArrayAppendValue(array, value);
  [(NSMutableArray *)array replaceObjectAtIndex:index withObject:(id)value];
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
  [(NSMutableArray *)array removeObjectAtIndex:index];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) { [(NSMutableArray *)array removeAllObjects]; }
