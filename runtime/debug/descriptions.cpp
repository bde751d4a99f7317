#include "runtime/debug/descriptions.h"

#include "runtime/debug/names.h"
#include "runtime/debug/questions.h"
#include "runtime/debug/references.h"
#include "runtime/debug/zombies.h"
#include "runtime/model/class_table.h"
#include "runtime/object/associations.h"
#include "runtime/object/reference_count.h"
#include "runtime/object/weak_references.h"

namespace graft {
namespace {

struct FlagName {
  uintptr_t bits;
  const char *name;
};

std::string names_of_flags(uintptr_t flags, std::initializer_list<FlagName> names) {
  std::string text;
  for (const auto &[bits, name] : names) {
    if ((flags & bits) == bits) text.append(text.empty() ? "" : ", ").append(name);
  }
  return text.empty() ? "none" : text;
}

std::string class_and_address(id object) {
  return formatted("<%s: %p>", name_of(class_of(object)), static_cast<void *>(object));
}

std::string describe_isa(id object) {
  if (is_tagged(object)) return "  a tagged pointer, with no isa and no count\n";
  const Isa isa = load_isa(object);
  const std::string text = formatted("  isa: %#018lx\n    class: %s (%p)\n", isa.bits(),
                                     name_of(isa.cls()), static_cast<void *>(isa.cls()));
  if (!isa.is_packed()) return text + "    a plain pointer, with no count\n";
  const std::string flags =
      names_of_flags(isa.bits(), {{Isa::kHasAssociations, "has associations"},
                                  {Isa::kWeaklyReferenced, "weakly referenced"},
                                  {Isa::kHasDestructor, "has destructor"},
                                  {Isa::kForeignMemory, "foreign memory"},
                                  {Isa::kSpilled, "count spilled"}});
  const std::string owner =
      isa.owner() == kNoToken ? "none" : formatted("thread token %u", isa.owner());
  return text + formatted("    flags: %s\n    owner: %s\n  retain count: %lu%s\n", flags.c_str(),
                          owner.c_str(), root_retain_count(object),
                          isa.is_deallocating() ? " (deallocating)" : "");
}

const char *name_of_policy(uintptr_t policy) {
  switch (policy) {
    case OBJC_ASSOCIATION_ASSIGN:
      return "assign";
    case OBJC_ASSOCIATION_RETAIN_NONATOMIC:
      return "retain, nonatomic";
    case OBJC_ASSOCIATION_COPY_NONATOMIC:
      return "copy, nonatomic";
    case OBJC_ASSOCIATION_RETAIN:
      return "retain";
    case OBJC_ASSOCIATION_COPY:
      return "copy";
    default:
      return "unknown policy";
  }
}

std::string describe_associations(id object) {
  const auto associations = associations_of(object);
  std::string text = formatted("  associations: %zu\n", associations.size());
  for (const auto &[key, value, policy] : associations) {
    // An assigned value need not be alive, or an object at all.
    const std::string shown = policy == OBJC_ASSOCIATION_ASSIGN
                                  ? formatted("%p", static_cast<void *>(value))
                                  : class_and_address(value);
    text += formatted("    %s = %s (%s)\n", name_of_association_key(key).c_str(), shown.c_str(),
                      name_of_policy(policy));
  }
  return text;
}

std::string describe_weak_variables(id object) {
  const Vector<id *> variables = weak_variables_of(object);
  std::string text = formatted("  weak references: %zu\n", variables.size());
  for (id *variable : variables) text += formatted("    from %p\n", static_cast<void *>(variable));
  return text;
}

const char *text_of(id string) { return ask<const char *>(string, "UTF8String"); }

std::string describe_observers(id object) {
  const char *info = text_of(ask(ask(object, "observationInfo"), "description"));
  std::string text = std::string("  observers: ") + (info ? "" : "none");
  for (; info && *info; ++info) text += *info == '\n' ? "\n    " : std::string(1, *info);
  return text + '\n';
}

std::string describe_compiled_part(Class cls) REQUIRES(class_lock) {
  const ClassDescription &description = description_of(cls);
  const std::string flags =
      names_of_flags(description.flags, {{ClassDescription::kMetaclass, "metaclass"},
                                         {ClassDescription::kRoot, "root"},
                                         {ClassDescription::kCompiledWithArc, "ARC"}});
  std::string text = formatted(
      "  read-only part (%p)\n    flags: %s\n    instance start: %u, size: %u\n"
      "    compiled methods: %zu, properties: %zu, protocols: %zu\n",
      static_cast<const void *>(&description), flags.c_str(), description.instance_start,
      description.instance_size, entries(description.methods).size(),
      entries(description.properties).size(), entries(description.protocols).size());
  for (const objc_ivar &ivar : entries(description.ivars)) {
    if (!ivar.offset || !ivar.name) continue;
    text += formatted("    ivar %s at %d: %s\n", ivar.name, *ivar.offset, ivar.type);
  }
  return text;
}

std::string describe_writable_part(Class cls) REQUIRES(class_lock) {
  if (!has(cls, kRealized)) return "  writable part: none until the class is first used\n";
  ClassState &state = state_of(cls);
  const std::string flags = names_of_flags(cls->flags, {{kRealized, "realized"},
                                                        {kInitialized, "initialized"},
                                                        {kAllocatedAtRunTime, "made at run time"},
                                                        {kHasConstructor, "has constructor"},
                                                        {kHasDestructor, "has destructor"},
                                                        {kTraced, "traced"}});
  std::string text = formatted("  writable part (%p)\n    flags: %s\n", static_cast<void *>(&state),
                               flags.c_str());
  Vector<Method> methods;
  state.methods.all().for_each([&methods](objc_method &method) { methods.push_back(&method); });
  for (Method method : methods) {
    text += formatted("    method %c%s from %s%s\n", method_sign(cls), name_of(method->name),
                      name_of_provider(cls, method).c_str(),
                      state.methods.find(method->name) == method ? "" : " (hidden)");
  }
  state.properties.for_each([&](const objc_property &property) {
    text += formatted("    property %s: %s\n", property.name, property.attributes);
  });
  for (const ProtocolDescription *protocol : state.protocols) {
    text += formatted("    protocol %s\n", protocol->name);
  }
  return text;
}

std::string describe_cache(Class cls) REQUIRES(class_lock) {
  MethodCache &cache = *cls->cache.load();
  if (cache.count == 0) return "  cache: empty\n";
  std::string text = formatted("  cache: %u of %zu slots\n", cache.count, cache.capacity());
  for (size_t slot = 0; slot < cache.capacity(); ++slot) {
    Method method = cache.slot_at(slot * MethodCache::kSlotSize);
    if (!method->name) continue;
    text += formatted("    [%zu] %c%s ", slot, method_sign(cls), name_of(method->name));
    text += is_miss(method) ? "is forwarded\n" : "from " + name_of_provider(cls, method) + '\n';
  }
  return text;
}

}  // namespace

bool looks_like_object(id candidate) {
  Class cls = class_of(candidate);
  const Guard guard(class_lock);
  bool is_known = false;
  // Some classes have no name to be found by, and others are not yet realized.
  for_each_realized_class([&](Class each) { is_known |= each == cls; });
  for (Class each : all_classes()) is_known |= each == cls || each->isa == cls;
  return is_known;
}

std::string describe_value(id object) {
  if (former_class_name(object)) return class_and_address(object);
  const char *text = text_of(ask(object, "debugDescription"));
  return text ? text : class_and_address(object);
}

std::string describe_object(id object) {
  std::string text = class_and_address(object) + '\n' + describe_isa(object);
  if (is_in_memory(object) && load_isa(object).count() > 0) {
    text += "  strong references:\n";
    for (const auto &[target, link] : references_of(object)) {
      text += formatted("    %s → %s %p\n", link.c_str(), name_of(target).c_str(), target.address);
    }
  }
  return text + describe_associations(object) + describe_weak_variables(object) +
         describe_observers(object);
}

std::string describe_class(Class cls) {
  const Guard guard(class_lock);
  std::string text;
  for (Class each : {non_metaclass(cls), non_metaclass(cls)->isa}) {
    text += formatted("%s %s (%p) : %s\n", is_metaclass(each) ? "metaclass" : "class",
                      name_of(each), static_cast<void *>(each), name_of(each->superclass));
    text += describe_compiled_part(each) + describe_writable_part(each) + describe_cache(each);
  }
  return text;
}

}  // namespace graft
