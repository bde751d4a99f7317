// The readers of a concrete array class, included in the @implementation of each. Programs swizzle
// them class by class, so each class needs methods of its own.

- (NSUInteger)count {
  return contents(self).count;
}

- (id)objectAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, contents(self).count);
  return contents(self).objects[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  Request(self, _cmd).check_index(index, contents(self).count);
  return contents(self).objects[index];
}

- (void)getObjects:(id[])buffer range:(NSRange)range {
  Request(self, _cmd).check_range(range, contents(self).count);
  std::copy_n(contents(self).objects + range.location, range.length, buffer);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  ArrayContents all = contents(self);
  return graft::enumerate_span(state, all.objects, all.count, all.mutations);
}
