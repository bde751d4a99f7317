#include "runtime/model/class_table.h"

#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

HashMap<std::string_view, Class> &classes_by_name() REQUIRES(class_lock) {
  static HashMap<std::string_view, Class> classes;
  return classes;
}

}  // namespace

Class add_class_unless_present(Class cls) {
  const auto [entry, is_new] = classes_by_name().emplace(name_of(cls), cls);
  return is_new ? nullptr : entry->second;
}

void remove_class(Class cls) {
  if (find_class(name_of(cls)) == cls) classes_by_name().erase(name_of(cls));
}

Class find_class(std::string_view name) {
  const auto found = classes_by_name().find(name);
  return found == classes_by_name().end() ? nullptr : found->second;
}

Vector<Class> all_classes() {
  Vector<Class> classes;
  classes.reserve(classes_by_name().size());
  for (const auto &[name, cls] : classes_by_name()) classes.push_back(cls);
  return classes;
}

}  // namespace graft
