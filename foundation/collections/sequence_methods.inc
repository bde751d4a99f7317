// The methods that NSArray and NSOrderedSet share, included in the @implementation of each.

- (NSUInteger)count {
  graft::raise_abstract(self, _cmd);
}

- (id)objectAtIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return [self objectAtIndex:index];
}

- (id)firstObject {
  return self.count == 0 ? nil : [self objectAtIndex:0];
}

- (id)lastObject {
  NSUInteger count = self.count;
  return count == 0 ? nil : [self objectAtIndex:count - 1];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
  NSArray *array = graft::make_array(graft::objects_at_indexes({self, _cmd}, self, indexes));
  return graft::autoreleased(array);
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  graft::Request(self, _cmd).check_range(range, self.count);
  for (NSUInteger i = 0; i < range.length; ++i) objects[i] = [self objectAtIndex:range.location + i];
}

- (BOOL)containsObject:(id)object {
  return [self indexOfObject:object] != NSNotFound;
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

#pragma mark Enumerating

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  id object = state->state < self.count ? [self objectAtIndex:state->state++] : nil;
  return graft::enumerate_one(state, buffer, object);
}

- (NSEnumerator *)objectEnumerator {
  return graft::enumerator_of(self);
}

- (NSEnumerator *)reverseObjectEnumerator {
  return graft::reverse_enumerator_of(self);
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE graft::IndexedVisitor)block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE graft::IndexedVisitor)block {
  graft::SequenceWalk(self, _cmd, options).visit(block);
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(NS_NOESCAPE graft::IndexedVisitor)block {
  graft::SequenceWalk(self, _cmd, options, indexes).visit(block);
}

- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return graft::SequenceWalk(self, _cmd, options).first_passing(test);
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return graft::SequenceWalk(self, _cmd, options, indexes).first_passing(test);
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return graft::SequenceWalk(self, _cmd, options).all_passing(test);
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(NS_NOESCAPE graft::IndexedTest)test {
  return graft::SequenceWalk(self, _cmd, options, indexes).all_passing(test);
}

#pragma mark Sorting

- (NSArray *)sortedArrayUsingComparator:(NS_NOESCAPE NSComparator)comparator {
  return [self sortedArrayWithOptions:0 usingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NS_NOESCAPE NSComparator)comparator {
  return graft::autoreleased(graft::make_array(graft::sorted(self, _cmd, comparator)));
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NS_NOESCAPE NSComparator)comparator {
  return graft::search_sorted({self, _cmd}, self, object, range, options, comparator);
}
