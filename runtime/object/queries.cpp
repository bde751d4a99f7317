#include "runtime/object/queries.h"

#include "runtime/dispatch/lookup.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/class_of.h"
#include "runtime/model/protocols.h"

namespace graft {

namespace {

[[gnu::noinline]] BOOL respond_slowly(Class cls, SEL name) {
  return !is_miss(look_up_slowly(cls, name));
}

template <auto answer, typename Subject>
[[gnu::noinline]] BOOL answer_after_asking(id object, Subject subject) {
  return answer(apparent_class(object), subject);
}

// The usual case makes no call, and so saves no registers.
template <auto answer, typename Subject>
[[gnu::always_inline, gnu::flatten]] inline BOOL answer_for_apparent_class(id object,
                                                                           Subject subject) {
  if (is_in_memory(object)) [[likely]] {
    Class cls = graft_classOfHeapObject(object);
    if (has(cls, shortcut(Known::kClass))) [[likely]]
      return answer(cls, subject);
  }
  return answer_after_asking<answer>(object, subject);
}

}  // namespace

Class apparent_class(id object) {
  Class cls = class_of(object);
  // +class is not a shortcut, so a class object takes the send.
  if (cls && has(cls, shortcut(Known::kClass))) [[likely]]
    return cls;
  return send<Class>(object, Known::kClass);
}

BOOL is_subclass(Class cls, Class ancestor) { return inherits_from(cls, ancestor); }

BOOL instances_respond(Class cls, SEL name) {
  if (!cls || !name) [[unlikely]]
    return NO;
  Method cached = find_cached(cls, name);
  return cached ? !is_miss(cached) : respond_slowly(cls, name);
}

[[gnu::flatten]] BOOL instances_conform(Class cls, id protocol) {
  return adopts_or_inherits(cls, as_description(protocol));
}

BOOL is_kind_of(id object, Class ancestor) {
  return answer_for_apparent_class<is_subclass>(object, ancestor);
}

BOOL responds_to(id object, SEL name) {
  return answer_for_apparent_class<instances_respond>(object, name);
}

BOOL conforms_to(id object, id protocol) {
  return answer_for_apparent_class<instances_conform>(object, protocol);
}

}  // namespace graft
