// What the array and set views of an ordered set both pass on to their `_set`.

- (NSUInteger)count {
  return _set.get().count;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return [_set.get() countByEnumeratingWithState:state objects:buffer count:length];
}
