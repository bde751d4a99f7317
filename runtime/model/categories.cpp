#include "runtime/model/categories.h"

#include <dlfcn.h>
#include <link.h>

#include <cerrno>

#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/hash_map.h"
#include "runtime/platform/options.h"

namespace graft {
namespace {

HashMap<Class, Vector<Category>> &waiting_categories() REQUIRES(class_lock) {
  static HashMap<Class, Vector<Category>> categories;
  return categories;
}

// Unlike dladdr(), this takes no lock, and so is safe under class_lock.
const char *file_containing(void *code) {
  dl_find_object image;
  if (_dl_find_object(code, &image) != 0) return "??";
  return *image.dlfo_link_map->l_name ? image.dlfo_link_map->l_name : program_invocation_name;
}

void report_replacements(Category category, Class cls, MethodList *methods) REQUIRES(class_lock) {
  for (const objc_method &method : entries(methods)) {
    SEL name = register_selector(name_of(method.name));
    Method replaced = state_of(cls).methods.find(name);
    // Every +load is called, so none replaces another.
    if (name == selector(Known::kLoad) || !replaced) continue;
    auto *before = reinterpret_cast<void *>(replaced->load_imp());
    auto *after = reinterpret_cast<void *>(method.imp);
    inform("REPLACED: %c[%s %s]  by category %s  (IMP was %p (%s), now %p (%s))", method_sign(cls),
           name_of(cls), name_of(name), category->name, before, file_containing(before), after,
           file_containing(after));
  }
}

void attach(Category category) REQUIRES(class_lock) {
  Class cls = category->cls;
  if (options.print_replaced_methods) {
    report_replacements(category, cls, category->instance_methods);
    report_replacements(category, cls->isa, category->class_methods);
  }
  attach_members(cls, category->instance_methods, category->instance_properties,
                 category->protocols);
  attach_members(cls->isa, category->class_methods, category->class_properties,
                 category->protocols);
}

}  // namespace

void attach_members(Class cls, MethodList *methods, PropertyList *properties,
                    ProtocolList *protocols) {
  for (objc_method &method : entries(methods))
    method.name = register_selector(name_of(method.name));
  ClassState &state = state_of(cls);
  state.methods.attach(entries(methods));
  state.properties.attach(entries(properties));
  const auto adopted = entries(protocols);
  state.protocols.insert(state.protocols.end(), adopted.rbegin(), adopted.rend());
}

void add_category(Category category) {
  Class cls = category->cls;
  if (!has(cls, kRealized)) return waiting_categories()[cls].push_back(category);
  attach(category);
  if (category->instance_methods) note_methods_changed(cls);
  if (category->class_methods) note_methods_changed(cls->isa);
}

void attach_waiting_categories(Class cls) {
  const auto waiting = waiting_categories().find(cls);
  if (waiting == waiting_categories().end()) return;
  for (Category category : waiting->second) attach(category);
  waiting_categories().erase(waiting);
}

}  // namespace graft
