// Protocols. Every image has its own copy of each protocol it uses, and the first one loaded wins.
// Names are interned, so two copies of a protocol have the same name pointer.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

inline ProtocolDescription *as_description(Protocol *protocol) {
  return reinterpret_cast<ProtocolDescription *>(protocol);
}

inline Protocol *as_object(ProtocolDescription *protocol) {
  return reinterpret_cast<Protocol *>(protocol);
}

// Makes the description an object, and the winner if its name is new.
void register_protocol(ProtocolDescription *protocol) REQUIRES(class_lock);

ProtocolDescription *find_protocol(std::string_view name) REQUIRES(class_lock);
Vector<Protocol *> all_protocols() REQUIRES(class_lock);

// The winning copy. A protocol that is not registered stands for itself.
ProtocolDescription *canonical(ProtocolDescription *protocol) REQUIRES(class_lock);

// Whether `protocol` is `other` or inherits from it.
bool conforms(const ProtocolDescription *protocol, const ProtocolDescription *other);

// Ignores superclasses.
bool adopts(Class cls, const ProtocolDescription *protocol) REQUIRES(class_lock);
bool adopts_or_inherits(Class cls, const ProtocolDescription *protocol);

MethodList *&methods_of(ProtocolDescription &protocol, bool is_required, bool is_instance);
PropertyList *&properties_of(ProtocolDescription &protocol, bool is_instance);

// These search inherited protocols too.
Method find_protocol_method(ProtocolDescription *protocol, SEL name, bool is_required,
                            bool is_instance) REQUIRES(class_lock);
objc_property_t find_protocol_property(ProtocolDescription *protocol, std::string_view name,
                                       bool is_instance) REQUIRES(class_lock);

}  // namespace graft
