#include "runtime/model/methods.h"

#include <objc/message.h>

#include "runtime/model/method_cache.h"

namespace graft {
namespace {

// For instances, and then for classes.
constinit std::array<std::array<IMP, kShortcutCount>, 2> default_imps{};

constinit uint32_t last_generation GUARDED_BY(class_lock) = 0;

// A class has its superclass's flags, as amended by its own watched methods.
void update_flags(Class cls) REQUIRES(class_lock) {
  constexpr ClassFlags kDerived = kAllDefaultMethods | kHasConstructor | kHasDestructor;
  ClassState &state = state_of(cls);
  const bool is_meta = is_metaclass(cls);
  const bool inherits = cls->superclass && is_metaclass(cls->superclass) == is_meta;
  ClassFlags flags = inherits ? cls->superclass->flags.load(std::memory_order_relaxed) : 0;

  ClassFlags seen = 0;
  state.methods.all().for_each([&](objc_method &method) {
    const std::optional<Known> watched = as_watched(method.name);
    if (!watched || seen & default_method(*watched)) return;
    seen |= default_method(*watched);

    if (watched == Known::kConstruct) {
      state.constructor.store(&method, std::memory_order_release);
      flags |= kHasConstructor;
    } else if (watched == Known::kDestruct) {
      state.destructor.store(&method, std::memory_order_release);
      flags |= kHasDestructor;
    } else if (method.load_imp() == default_imps[is_meta][std::to_underlying(*watched)]) {
      flags |= default_method(*watched);
    } else {
      flags &= ~default_method(*watched);
    }
  });
  if (has(cls, kTraced)) flags &= ~kAllDefaultMethods;
  change_flags(cls, flags & kDerived, kDerived);
}

void invalidate(Class cls) REQUIRES(class_lock) {
  clear_cache(cls);
  // An unrealized class has a small number in this place, so the top bit tells them apart.
  state_of(cls).generation.store(++last_generation | 1U << 31U, std::memory_order_release);
}

}  // namespace

Method search_methods(Class cls, SEL name) {
  for (unsigned depth = 0; cls; cls = cls->superclass) {
    if (Method method = state_of(cls).methods.find(name)) return method;
    check_depth(++depth);
  }
  return nullptr;
}

Method add_method_unless_present(Class cls, SEL name, IMP imp, const char *types) {
  MethodSet &methods = state_of(cls).methods;
  if (Method existing = methods.find(name)) return existing;
  // A method with no IMP hides the inherited one, so its messages are forwarded.
  methods.add({name, intern(types ? types : ""), imp ? imp : _objc_msgForward});
  if (as_watched(name)) {
    note_methods_changed(cls);
  } else {
    for_each_in_subtree(cls, invalidate);
  }
  return nullptr;
}

IMP set_implementation(Method method, IMP imp) {
  const IMP replaced = method->load_imp();
  method->store_imp(imp);
  if (as_watched(method->name)) [[unlikely]] {
    // A method does not know its class.
    for_each_realized_class(update_flags);
  }
  return replaced;
}

void note_methods_changed(Class cls) {
  for_each_in_subtree(cls, [](Class each) REQUIRES(class_lock) {
    update_flags(each);
    invalidate(each);
  });
}

void flush_caches(Class cls) {
  if (!cls) return for_each_realized_class(invalidate);
  for_each_in_subtree(cls, invalidate);
  for_each_in_subtree(cls->isa, invalidate);
}

void do_nothing(id /*self*/, SEL /*command*/) {}

void ensure_root_answers_initialize(Class root) {
  add_method_unless_present(root->isa, selector(Known::kInitialize),
                            reinterpret_cast<IMP>(do_nothing), "v16@0:8");
}

Method find_compiled_method(MethodList *methods, std::string_view name) {
  for (objc_method &method : entries(methods)) {
    if (name_of(method.name) == name) return &method;
  }
  return nullptr;
}

void record_default_methods() {
  for (Class cls : {&graft_nsobject_class, graft_nsobject_class.isa}) {
    for (const objc_method &method : entries(description_of(cls).methods)) {
      const std::optional<Known> watched = as_watched(register_selector(name_of(method.name)));
      if (watched) default_imps[is_metaclass(cls)].at(std::to_underlying(*watched)) = method.imp;
    }
  }
  // The shortcut for -class gives the isa, but +class answers with its receiver.
  default_imps[true][std::to_underlying(Known::kClass)] = nullptr;
}

}  // namespace graft
