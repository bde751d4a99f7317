#include "runtime/object/instances.h"

#include "runtime/abi/ivar_layout.h"
#include "runtime/dispatch/initialize.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/ivars.h"
#include "runtime/object/associations.h"
#include "runtime/object/reference_count.h"
#include "runtime/object/weak_references.h"

namespace graft {
namespace {

constexpr uintptr_t kNeedsCleanUp = Isa::kHasDestructor | Isa::kHasAssociations |
                                    Isa::kWeaklyReferenced | Isa::kForeignMemory | Isa::kSpilled;

void run_destructors(id object, Class cls) {
  for (; cls && has(cls, kHasDestructor); cls = cls->superclass) {
    if (Method destructor = state_of(cls).destructor.load(std::memory_order_acquire)) {
      call<void>(destructor->load_imp(), object, destructor->name);
    }
  }
}

// From the root down. If a class's constructor fails, those above it are undone.
bool run_constructors(id object, Class cls) {
  if (!cls || !has(cls, kHasConstructor)) return true;
  if (!run_constructors(object, cls->superclass)) return false;
  Method constructor = state_of(cls).constructor.load(std::memory_order_acquire);
  try {
    if (!constructor || call(constructor->load_imp(), object, constructor->name)) return true;
  } catch (...) {
    run_destructors(object, cls->superclass);
    throw;
  }
  run_destructors(object, cls->superclass);
  return false;
}

uintptr_t origin_flag(const void *memory) {
  return is_foreign_memory(memory) ? Isa::kForeignMemory : 0;
}

size_t size_with_extra_bytes(Class cls, size_t extra_bytes) {
  if (extra_bytes > PTRDIFF_MAX) out_of_memory(extra_bytes);
  return instance_size(cls) + extra_bytes;
}

// After a byte copy, takes the references that the ivars stand for.
void copy_managed_ivars(id copy, id original, Class cls) {
  for (; cls; cls = cls->superclass) {
    const ClassDescription &description = description_of(cls);
    if (!manages_ivars(description)) continue;
    id *to = reinterpret_cast<id *>(copy) + first_layout_word(description);
    id *from = reinterpret_cast<id *>(original) + first_layout_word(description);
    for_each_marked_word(description.strong_ivar_layout, [&](size_t word) { retain(to[word]); });
    for_each_marked_word(description.weak_ivar_layout,
                         [&](size_t word) { copy_weak(&to[word], &from[word]); });
  }
}

}  // namespace

id construct_or_free(id object) {
  try {
    if (run_constructors(object, load_isa(object).cls())) return object;
  } catch (...) {
    deallocate(object);
    throw;
  }
  deallocate(object);
  return nullptr;
}

id create_instance_with_extra_bytes(Class cls, size_t extra_bytes) {
  id object = allocate_instance(cls, size_with_extra_bytes(realized(cls), extra_bytes));
  return has(cls, kHasConstructor) ? construct_or_free(object) : object;
}

id construct_instance_at(Class cls, void *bytes) {
  id object = static_cast<id>(bytes);
  store_isa(object, isa_for_new_instance(realized(cls)).with(origin_flag(bytes)));
  return run_constructors(object, cls) ? object : nullptr;
}

id copy_instance(id object, size_t extra_bytes) {
  Class cls = realized(class_of(object));
  const size_t size = size_with_extra_bytes(cls, extra_bytes);
  id copy = allocate_instance(cls, size);
  std::memcpy(copy + 1, object + 1, size - sizeof(objc_object));
  copy_managed_ivars(copy, object, cls);
  return copy;
}

void destruct_instance(id object) {
  if (const Isa isa = load_isa(object); isa.may_have(Isa::kHasDestructor)) {
    run_destructors(object, isa.cls());
  }
  // Each step runs user code that can set the flag of a later one.
  if (load_isa(object).may_have(Isa::kHasAssociations)) destroy_associations(object);
  if (load_isa(object).may_have(Isa::kWeaklyReferenced)) zero_weak_references(object);
  if (load_isa(object).has_any(Isa::kSpilled)) [[unlikely]]
    forget_spilled_count(object);
}

void dispose_instance(id object) {
  const Isa isa = load_isa(object);
  if (!isa.may_have(kNeedsCleanUp)) return deallocate(object);
  destruct_instance(object);
  const bool is_foreign =
      isa.is_packed() ? isa.has_any(Isa::kForeignMemory) : is_foreign_memory(object);
  is_foreign ? std::free(object) : deallocate(object);
}

void deallocate_object(id object, Isa isa) {
  if (!has(isa.cls(), shortcut(Known::kDealloc))) return send<void>(object, Known::kDealloc);
  if (isa.has_any(kNeedsCleanUp)) return dispose_instance(object);
  deallocate(object);
}

Class change_class(id object, Class cls) {
  // A weak load must never find a class that it would have to initialize under its lock.
  ensure_initialized(cls);
  if (load_isa(object).bits() == 0) {
    store_isa(object, isa_for_new_instance(cls).with(origin_flag(object)));
    return nullptr;
  }
  const uintptr_t destructor = has(cls, kHasDestructor) ? Isa::kHasDestructor : 0;
  // Other threads that see the new class must see what its +initialize wrote.
  std::atomic_thread_fence(std::memory_order_release);
  const Isa before = update_isa(object, [cls, destructor](Isa isa) {
    return isa.with_class(cls).without(Isa::kHasDestructor).with(isa.is_packed() ? destructor : 0);
  });
  return before.cls();
}

}  // namespace graft
