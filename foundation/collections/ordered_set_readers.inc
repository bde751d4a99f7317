// The readers of __NSOrderedSetI and __NSOrderedSetM, which differ in their superclasses.
#include "foundation/collections/table_readers.inc"

- (id)objectAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, _table.size());
  return _table.keys()[index];
}

- (NSUInteger)indexOfObject:(id)object {
  size_t index = _table.index_of(object);
  return index == _table.kAbsent ? NSNotFound : index;
}
