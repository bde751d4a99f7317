// -count and for…in, included in the @implementation of each class that keeps keys in a `_table`.

- (NSUInteger)count {
  return _table.size();
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return graft::enumerate_span(state, _table.keys(), _table.size(), _table.mutations());
}
