// What a send does when the cache misses: search, ask the resolver, search again, cache the
// outcome.
#pragma once

#include "runtime/model/method_cache.h"

namespace graft {

// A failed search is cached as a method with no types, whose IMP is _objc_msgForward.
inline bool is_miss(Method method) { return method->types == nullptr; }

Method look_up_slowly(Class cls, SEL name);
// Its second half, for a method that the class does not have.
Method resolve_and_search(Class cls, SEL name);

// Never null. It does not initialize the class, although the resolver's message may.
inline Method look_up(Class cls, SEL name) {
  Method cached = find_cached(cls, name);
  return cached ? cached : look_up_slowly(cls, name);
}

// Null for a miss. It runs no user code.
Method look_up_without_resolving(Class cls, SEL name);

// The IMP that a message to an instance of `cls` jumps to.
IMP imp_for_send(Class cls, SEL name, bool result_address_first);

}  // namespace graft
