// Fast enumeration and snapshots of collections.
#include "foundation/collections/enumeration.h"

#include <objc/message.h>

#include "foundation/collections/equality.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

namespace graft {
namespace {

void raise_mutated(id collection) {
  raise_generic("*** Collection <%s: %p> was mutated while being enumerated.",
                object_getClassName(collection), collection);
}

// Not left to +initialize, since a program's own collection class may be the first to need it.
[[gnu::constructor]] void install_mutation_handler() {
  objc_setEnumerationMutationHandler(raise_mutated);
}

}  // namespace

NSUInteger enumerate_one(NSFastEnumerationState *state, id *buffer, id object,
                         unsigned long *mutations) {
  state->mutationsPtr = mutations;
  if (!object) return 0;
  state->itemsPtr = buffer;
  buffer[0] = object;
  return 1;
}

NSUInteger enumerate_through(NSFastEnumerationState *state, id *buffer, id collection,
                             SEL selector) {
  if (state->state == 0) {
    id enumerator = objc_retainAutorelease([collection performSelector:selector]);
    state->state = reinterpret_cast<unsigned long>(enumerator);
  }
  return enumerate_one(state, buffer, [reinterpret_cast<id>(state->state) nextObject]);
}

ObjectDeque snapshot(id<NSFastEnumeration> collection) {
  constexpr size_t kBatch = 16;
  ObjectDeque objects;
  NSFastEnumerationState state{};
  id buffer[kBatch];
  while (size_t count = [collection countByEnumeratingWithState:&state
                                                        objects:buffer
                                                          count:kBatch]) {
    objects.append(state.itemsPtr, count);
  }
  return objects;
}

ObjectDeque list_arguments(id first, va_list rest) {
  ObjectDeque objects;
  for (id object = first; object; object = va_arg(rest, id)) objects.push_back(object);
  return objects;
}

void copy_each(ObjectDeque &objects) {
  for (id &object : objects) objc_release(std::exchange(object, copy_of(object)));
}

void perform_on_each(id collection, SEL selector, id argument) {
  if (!selector) [collection doesNotRecognizeSelector:selector];
  for (id object : snapshot(collection)) {
    reinterpret_cast<void (*)(id, SEL, id)>(objc_msgSend)(object, selector, argument);
  }
}

}  // namespace graft
