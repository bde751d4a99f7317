// The readers of __NSDictionaryI and __NSDictionaryM, which differ in their superclasses.
#include "foundation/collections/table_readers.inc"

- (id)objectForKey:(id)key {
  return _table.get(key);
}

- (id)objectForKeyedSubscript:(id)key {
  return _table.get(key);
}

- (NSEnumerator *)keyEnumerator {
  return graft::enumerator_of(self);
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self, graft::Yield::kValues);
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)limit {
  size_t count = MIN(limit, _table.size());
  if (objects) std::copy_n(_table.values(), count, objects);
  if (keys) std::copy_n(_table.keys(), count, keys);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copy_dictionary(Mutability::kMutable, _table);
}
