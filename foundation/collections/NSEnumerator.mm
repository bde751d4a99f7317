// NSEnumerator, and the enumerators that collections hand out.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>

#include "foundation/collections/enumeration.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

@implementation NSEnumerator

- (id)nextObject {
  graft::raise_abstract(self, _cmd);
}

- (NSArray *)allObjects {
  return graft::autoreleased(graft::make_array(graft::snapshot(self)));
}

// One at a time, so that a loop that breaks leaves the rest for -nextObject.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length {
  return graft::enumerate_one(state, buffer, [self nextObject]);
}

@end

@interface __NSFastEnumerationEnumerator : NSEnumerator {
 @public
  graft::Ref<> _collection;
  graft::Yield _yield;
}
@end

@implementation __NSFastEnumerationEnumerator {
  NSFastEnumerationState _state;
  id _buffer[1];
  NSUInteger _position;
  NSUInteger _batchSize;
  unsigned long _mutations;
}

- (id)nextObject {
  id collection = _collection.get();
  if (_position == _batchSize) {
    bool isFirst = _batchSize == 0;
    NSUInteger size = [collection countByEnumeratingWithState:&_state objects:_buffer count:1];
    if (size == 0) {
      // The caller may still be using objects that only the collection keeps alive.
      objc_autorelease(_collection.detach());
      return nil;
    }
    _position = 0;
    _batchSize = size;
    if (isFirst) _mutations = *_state.mutationsPtr;
  }
  if (_mutations != *_state.mutationsPtr) objc_enumerationMutation(collection);
  id object = _state.itemsPtr[_position++];
  return _yield == graft::Yield::kValues ? [collection objectForKey:object] : object;
}

@end

@interface __NSArrayReverseEnumerator : NSEnumerator {
 @public
  graft::Ref<NSArray *> _sequence;
  NSUInteger _remaining;
}
@end

@implementation __NSArrayReverseEnumerator

- (id)nextObject {
  _remaining = MIN(_remaining, _sequence.get().count);
  return _remaining == 0 ? nil : [_sequence.get() objectAtIndex:--_remaining];
}

@end

NSEnumerator *graft::enumerator_of(id collection, Yield yield) {
  __NSFastEnumerationEnumerator *enumerator = [__NSFastEnumerationEnumerator new];
  enumerator->_collection = Ref<>(collection);
  enumerator->_yield = yield;
  return autoreleased(enumerator);
}

NSEnumerator *graft::reverse_enumerator_of(id sequence) {
  NSUInteger count = [sequence count];
  __NSArrayReverseEnumerator *enumerator = [__NSArrayReverseEnumerator new];
  enumerator->_sequence = Ref<NSArray *>(sequence);
  enumerator->_remaining = count;
  return autoreleased(enumerator);
}
