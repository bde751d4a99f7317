// The readers of the concrete set classes, which differ in their superclasses and so cannot
// inherit.
#include "foundation/collections/table_readers.inc"

- (id)member:(id)object {
  return _table.member(object);
}

- (id)anyObject {
  return _table.size() == 0 ? nil : _table.keys()[0];
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self);
}
