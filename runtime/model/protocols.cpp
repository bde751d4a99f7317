#include "runtime/model/protocols.h"

#include "runtime/model/methods.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

HashMap<std::string_view, ProtocolDescription *> &protocols_by_name() REQUIRES(class_lock) {
  static HashMap<std::string_view, ProtocolDescription *> protocols;
  return protocols;
}

// The first result that `search` gives for the protocol or for one that it inherits.
template <typename Search>
std::invoke_result_t<Search, ProtocolDescription &> search_protocol(ProtocolDescription *protocol,
                                                                    Search search)
    REQUIRES(class_lock) {
  if (auto found = search(*protocol)) return found;
  for (ProtocolDescription *inherited : entries(protocol->protocols)) {
    if (auto found = search_protocol(canonical(inherited), search)) return found;
  }
  return nullptr;
}

}  // namespace

void register_protocol(ProtocolDescription *protocol) {
  protocol->isa = &graft_protocol_class;
  protocol->name = intern(protocol->name);
  protocols_by_name().emplace(protocol->name, protocol);
}

ProtocolDescription *find_protocol(std::string_view name) {
  const auto found = protocols_by_name().find(name);
  return found == protocols_by_name().end() ? nullptr : found->second;
}

Vector<Protocol *> all_protocols() {
  Vector<Protocol *> protocols;
  for (const auto &[name, protocol] : protocols_by_name()) protocols.push_back(as_object(protocol));
  return protocols;
}

ProtocolDescription *canonical(ProtocolDescription *protocol) {
  ProtocolDescription *winner = find_protocol(protocol->name);
  return winner ? winner : protocol;
}

bool conforms(const ProtocolDescription *protocol, const ProtocolDescription *other) {
  if (protocol->name == other->name) return true;
  const auto inherited = entries(protocol->protocols);
  return std::any_of(inherited.begin(), inherited.end(),
                     [other](const ProtocolDescription *each) { return conforms(each, other); });
}

bool adopts(Class cls, const ProtocolDescription *protocol) {
  for (const ProtocolDescription *adopted : state_of(cls).protocols) {
    if (adopted->name == protocol->name || conforms(adopted, protocol)) return true;
  }
  return false;
}

bool adopts_or_inherits(Class cls, const ProtocolDescription *protocol) {
  if (!cls || !protocol) return false;
  return briefly(class_lock, [start = realized(cls), protocol]() REQUIRES(class_lock) {
    for (Class each = start; each; each = each->superclass) {
      if (adopts(each, protocol)) return true;
    }
    return false;
  });
}

MethodList *&methods_of(ProtocolDescription &protocol, bool is_required, bool is_instance) {
  if (is_required) return is_instance ? protocol.instance_methods : protocol.class_methods;
  return is_instance ? protocol.optional_instance_methods : protocol.optional_class_methods;
}

PropertyList *&properties_of(ProtocolDescription &protocol, bool is_instance) {
  return is_instance ? protocol.instance_properties : protocol.class_properties;
}

Method find_protocol_method(ProtocolDescription *protocol, SEL name, bool is_required,
                            bool is_instance) {
  return search_protocol(protocol, [&](ProtocolDescription &each) {
    return find_compiled_method(methods_of(each, is_required, is_instance), name_of(name));
  });
}

objc_property_t find_protocol_property(ProtocolDescription *protocol, std::string_view name,
                                       bool is_instance) {
  return search_protocol(protocol, [&](ProtocolDescription &each) -> objc_property_t {
    for (objc_property &property : entries(properties_of(each, is_instance))) {
      if (property.name == name) return &property;
    }
    return nullptr;
  });
}

}  // namespace graft
