// Describing, building and adopting protocols.
#include "runtime/api/results.h"
#include "runtime/model/growing_list.h"
#include "runtime/model/properties.h"
#include "runtime/model/protocols.h"
#include "runtime/platform/diagnostics.h"

using namespace graft;

namespace {

bool is_under_construction(Protocol *protocol) REQUIRES(class_lock) {
  return as_description(protocol)->flags & ProtocolDescription::kUnderConstruction;
}

// Logs if the protocol is frozen.
bool can_modify(Protocol *protocol, const char *context) REQUIRES(class_lock) {
  if (is_under_construction(protocol)) return true;
  inform("%s protocol '%s' is not under construction!", context, protocol_getName(protocol));
  return false;
}

// A protocol's method names are left as the compiler wrote them until someone asks.
objc_method_description describe_method(const objc_method &method) {
  return {register_selector(name_of(method.name)), const_cast<char *>(method.types)};
}

}  // namespace

Protocol *objc_getProtocol(const char *name) {
  if (!name) return nullptr;
  const Guard guard(class_lock);
  return as_object(find_protocol(name));
}

Protocol **objc_copyProtocolList(unsigned int *outCount) {
  const Guard guard(class_lock);
  return copy_list(all_protocols(), outCount);
}

const char *protocol_getName(Protocol *protocol) {
  return protocol ? as_description(protocol)->name : "nil";
}

BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other) {
  if (!protocol || !other) return NO;
  const Guard guard(class_lock);
  return conforms(as_description(protocol), as_description(other));
}

BOOL protocol_isEqual(Protocol *protocol, Protocol *other) {
  return protocol == other || (protocol_conformsToProtocol(protocol, other) &&
                               protocol_conformsToProtocol(other, protocol));
}

objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL selector,
                                                      BOOL isRequired, BOOL isInstance) {
  if (!protocol || !selector) return {};
  const Guard guard(class_lock);
  Method method = find_protocol_method(as_description(protocol), selector, isRequired, isInstance);
  return method ? describe_method(*method) : objc_method_description{};
}

objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired,
                                                            BOOL isInstance,
                                                            unsigned int *outCount) {
  Vector<objc_method_description> descriptions;
  if (protocol) {
    const Guard guard(class_lock);
    MethodList *methods = methods_of(*as_description(protocol), isRequired, isInstance);
    for (const objc_method &method : entries(methods))
      descriptions.push_back(describe_method(method));
  }
  return copy_list(descriptions, outCount);
}

// The compiler lists optional properties among the required ones, so there are no optional ones.
objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired,
                                     BOOL isInstance) {
  if (!protocol || !name || !isRequired) return nullptr;
  const Guard guard(class_lock);
  return find_protocol_property(as_description(protocol), name, isInstance);
}

objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *outCount,
                                            BOOL isRequired, BOOL isInstance) {
  Vector<objc_property_t> properties;
  if (protocol && isRequired) {
    const Guard guard(class_lock);
    for (objc_property &property : entries(properties_of(*as_description(protocol), isInstance))) {
      properties.push_back(&property);
    }
  }
  return copy_list(properties, outCount);
}

objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *outCount) {
  return protocol_copyPropertyList2(protocol, outCount, YES, YES);
}

Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned int *outCount) {
  Vector<Protocol *> inherited;
  if (protocol) {
    const Guard guard(class_lock);
    for (ProtocolDescription *each : entries(as_description(protocol)->protocols)) {
      inherited.push_back(as_object(canonical(each)));
    }
  }
  return copy_list(inherited, outCount);
}

Protocol *objc_allocateProtocol(const char *name) {
  if (!name || objc_getProtocol(name)) return nullptr;
  auto *protocol = create<ProtocolDescription>();
  protocol->isa = &graft_protocol_class;
  protocol->name = intern(name);
  protocol->size = sizeof *protocol;
  protocol->flags = ProtocolDescription::kUnderConstruction;
  return as_object(protocol);
}

void objc_registerProtocol(Protocol *protocol) {
  if (!protocol) return;
  const Guard guard(class_lock);
  if (!is_under_construction(protocol)) {
    return inform("objc_registerProtocol: protocol '%s' was already registered!",
                  protocol_getName(protocol));
  }
  as_description(protocol)->flags = 0;
  register_protocol(as_description(protocol));
}

void protocol_addMethodDescription(Protocol *protocol, SEL name, const char *types, BOOL isRequired,
                                   BOOL isInstance) {
  if (!protocol || !name) return;
  const Guard guard(class_lock);
  if (!can_modify(protocol, "protocol_addMethodDescription:")) return;
  append(methods_of(*as_description(protocol), isRequired, isInstance),
         objc_method{name, intern(types ? types : ""), nullptr});
}

void protocol_addProtocol(Protocol *protocol, Protocol *addition) {
  if (!protocol || !addition) return;
  const Guard guard(class_lock);
  if (!can_modify(protocol, "protocol_addProtocol: modified")) return;
  if (is_under_construction(addition)) {
    return inform("protocol_addProtocol: added protocol '%s' is still under construction!",
                  protocol_getName(addition));
  }
  append(as_description(protocol)->protocols, as_description(addition));
}

void protocol_addProperty(Protocol *protocol, const char *name,
                          const objc_property_attribute_t *attributes, unsigned int count,
                          BOOL isRequired, BOOL isInstance) {
  if (!protocol || !name) return;
  const Guard guard(class_lock);
  if (!can_modify(protocol, "protocol_addProperty:") || !isRequired) return;
  append(properties_of(*as_description(protocol), isInstance),
         make_property(name, {attributes, count}));
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
  if (!cls || !protocol) return NO;
  realized(cls);
  const Guard guard(class_lock);
  return adopts(cls, as_description(protocol));
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
  if (!cls || !protocol) return NO;
  ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  if (adopts(cls, as_description(protocol))) return NO;
  state.protocols.push_back(as_description(protocol));
  return YES;
}

Protocol **class_copyProtocolList(Class cls, unsigned int *outCount) {
  Vector<Protocol *> adopted;
  if (cls) {
    const ClassState &state = state_of(realized(cls));
    const Guard guard(class_lock);
    for (ProtocolDescription *each : state.protocols) adopted.push_back(as_object(canonical(each)));
    std::reverse(adopted.begin(), adopted.end());
  }
  return copy_list(adopted, outCount);
}
