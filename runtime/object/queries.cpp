#include "runtime/object/queries.h"

#include "runtime/dispatch/lookup.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/class_of.h"
#include "runtime/model/protocols.h"

namespace graft {

Class apparent_class(id object) {
  Class cls = class_of(object);
  // +class is not a shortcut, so a class object takes the send.
  if (cls && has(cls, shortcut(Known::kClass))) [[likely]]
    return cls;
  return send<Class>(object, Known::kClass);
}

bool is_subclass(Class cls, Class ancestor) { return inherits_from(cls, ancestor); }

bool instances_respond(Class cls, SEL name) { return cls && name && !is_miss(look_up(cls, name)); }

bool instances_conform(Class cls, id protocol) {
  return adopts_or_inherits(cls, as_description(protocol));
}

bool is_kind_of(id object, Class ancestor) {
  return inherits_from(apparent_class(object), ancestor);
}

bool responds_to(id object, SEL name) { return instances_respond(apparent_class(object), name); }

bool conforms_to(id object, id protocol) {
  return instances_conform(apparent_class(object), protocol);
}

}  // namespace graft
