// NSPointerArray: a list of an ItemPolicy's cells, which are destroyed only after it is back in
// order.
#import <Foundation/NSPointerArray.h>

#include <boost/container/devector.hpp>

#include "foundation/collections/enumeration.h"
#include "foundation/collections/request.h"
#include "foundation/debugging/links.h"
#include "foundation/pointer_collections/item_policy.h"

using graft::Request;

@implementation NSPointerArray {
  graft::ItemPolicy _policy;
  boost::container::devector<id, graft::ObjectAllocator<id>> _cells;
  unsigned long _mutations;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
  return [self
      pointerArrayWithPointerFunctions:[NSPointerFunctions pointerFunctionsWithOptions:options]];
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions {
  return graft::autoreleased([[self alloc] initWithPointerFunctions:functions]);
}

+ (NSPointerArray *)strongObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}

+ (NSPointerArray *)weakObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  return [self initWithPointerFunctions:[NSPointerFunctions pointerFunctionsWithOptions:options]];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions {
  if ((self = [super init])) _policy = graft::ItemPolicy::of(functions);
  return self;
}

- (void)dealloc {
  for (id cell : std::exchange(_cells, {})) _policy.destroy_cell(cell);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  auto copy = graft::adopt([[NSPointerArray alloc] initWithPointerFunctions:self.pointerFunctions]);
  for (id item in self) [copy.get() addPointer:item];
  return copy.detach();
}

- (NSPointerFunctions *)pointerFunctions {
  return _policy.as_object();
}

- (NSUInteger)count {
  return _cells.size();
}

- (void)setCount:(NSUInteger)count {
  if (count > UINT32_MAX) Request(self, _cmd).refuse("count (%lu) is ridiculous", count);
  graft::Buffer<id> removed(_cells.begin() + MIN(count, _cells.size()), _cells.end());
  _cells.resize(count);
  ++_mutations;
  for (id cell : removed) _policy.destroy_cell(cell);
}

- (NSArray *)allObjects {
  _policy.require_objects(self, _cmd);
  graft::ObjectDeque objects;
  objects.reserve(_cells.size());
  for (id cell : _cells) {
    graft::LoadedItem item = _policy.load(cell);
    if (item.owner) {
      objects.adopt_back(item.owner.detach());
    } else if (item.pointer) {
      objects.push_back(static_cast<id>(item.pointer));
    }
  }
  return graft::autoreleased(graft::make_array(std::move(objects)));
}

- (void *)pointerAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, _cells.size());
  return _policy.lend(_cells[index]);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  state->mutationsPtr = &_mutations;
  state->itemsPtr = buffer;
  if (state->state >= _cells.size()) return 0;
  buffer[0] = static_cast<id>(_policy.lend(_cells[state->state++]));
  return 1;
}

- (void)addPointer:(void *)pointer {
  [self insertPointer:pointer atIndex:_cells.size()];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
  if (index != _cells.size()) Request(self, _cmd).check_index(index, _cells.size());
  id cell = _policy.make_cell(pointer);  // Copying may run code that shortens the array.
  _cells.insert(_cells.begin() + MIN(index, _cells.size()), cell);
  ++_mutations;
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
  Request(self, _cmd).check_index(index, _cells.size());
  if (!_policy.is_weak && _cells[index] == pointer) return;
  id cell = _policy.make_cell(pointer);
  if (index < _cells.size()) std::swap(cell, _cells[index]);
  ++_mutations;
  _policy.destroy_cell(cell);
}

- (void)removePointerAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, _cells.size());
  id cell = _cells[index];
  _cells.erase(_cells.begin() + index);
  ++_mutations;
  _policy.destroy_cell(cell);
}

- (void)compact {
  size_t kept = 0;
  for (id cell : _cells) {
    if (_policy.is_dead(cell)) {
      _policy.destroy_cell(cell);
    } else if (cell) {
      _cells[kept++] = cell;
    }
  }
  _cells.resize(kept);
  ++_mutations;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSPointerArray class]]) return NO;
  NSPointerArray *other = object;
  if (other.count != self.count || other->_policy.holds_objects != _policy.holds_objects) return NO;
  NSUInteger index = 0;
  for (id item in self) {
    if (!_policy.items_equal(item, [other pointerAtIndex:index++])) return NO;
  }
  return YES;
}

- (NSUInteger)hash {
  return self.count;
}

- (void)graft_visitReferences:(graft_reference_visitor)visit {
  size_t index = 0;
  for (id cell : _cells) graft::visit_element(_policy.owned_object(cell), index++, visit);
}

@end
