#include "runtime/debug/zombies.h"

#include <string>

#include "runtime/model/class_pairs.h"
#include "runtime/model/class_table.h"
#include "runtime/model/methods.h"
#include "runtime/object/instances.h"

namespace graft {
namespace {

constexpr std::string_view kZombiePrefix = "_NSZombie_";

// Makes finding and making a class one step. It is taken before class_lock.
constinit BiasedLock zombie_classes_lock;

Class zombie_class_for(Class cls) {
  const std::string name = std::string(kZombiePrefix) + name_of(cls);
  const Guard making(zombie_classes_lock);
  Class zombie = allocate_class_pair(nullptr, name.c_str(), 0);
  if (zombie) register_class_pair(zombie);

  const Guard guard(class_lock);
  if (!zombie) return find_class(name);
  change_flags(zombie->isa, kInitialized);
  change_flags(zombie, kInitialized | kUncached);
  return zombie;
}

void become_zombie(id self, SEL /*command*/) {
  if (!is_in_memory(self)) return;
  destruct_instance(self);
  store_isa(self, Isa(reinterpret_cast<uintptr_t>(zombie_class_for(class_of(self)))));
}

}  // namespace

void make_instances_leave_zombies(Class root) {
  // Another root class's -dealloc might do more than free the object.
  const std::string_view name = name_of(root);
  if (name != "NSObject" && name != "NSProxy") return;
  if (Method dealloc = find_compiled_method(description_of(root).methods, "dealloc")) {
    set_implementation(dealloc, reinterpret_cast<IMP>(become_zombie));
  }
}

const char *former_class_name(id object) {
  const std::string_view name = name_of(class_of(object));
  return name.starts_with(kZombiePrefix) ? name.data() + kZombiePrefix.size() : nullptr;
}

void abort_if_zombie(id receiver, SEL name) {
  if (const char *class_name = former_class_name(receiver)) {
    fatal("*** -[%s %s]: message sent to deallocated instance %p", class_name, name_of(name),
          static_cast<void *>(receiver));
  }
}

}  // namespace graft
