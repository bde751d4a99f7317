#include "runtime/object/instances.h"

#include <Block.h>

#include "runtime/abi/block.h"
#include "runtime/abi/ivar_layout.h"
#include "runtime/dispatch/initialize.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/ivars.h"
#include "runtime/object/associations.h"
#include "runtime/object/reference_count.h"
#include "runtime/object/weak_generation.h"
#include "runtime/object/weak_references.h"

namespace graft {
namespace {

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

Isa isa_for_new_instance(Class cls) {
  return Isa::for_new_object(cls, isa_flags_for(flags_of(cls)));
}

// Zeroed memory with an isa, for a realized class.
[[gnu::always_inline]] inline id allocate_instance(Class cls, size_t bytes) {
  const CellSize size = cell_size_for(bytes);
  note_instance_cell(cls, size);
  void *memory = nullptr;
  if (size == kNoCellSize) {
    bytes = round_up(bytes, kObjectAlignment);
    memory = std::memset(allocate(bytes), 0, bytes);
  } else {
    memory = allocate_cell(size);
    clear_cell(memory, size);
  }
  id object = static_cast<id>(memory);
  store_isa(object, isa_for_new_instance(cls));
  return object;
}

// For memory that the runtime did not allocate as an instance.
Isa isa_for_supplied_memory(Class cls, const void *memory) {
  note_instance_cell(cls, kNoCellSize);
  return isa_for_new_instance(cls).with(is_foreign_memory(memory) ? Isa::kForeignMemory : 0);
}

[[gnu::noinline]] id construct_or_free(id object) {
  try {
    if (run_constructors(object, load_isa(object).cls())) return object;
  } catch (...) {
    deallocate(object);
    throw;
  }
  deallocate(object);
  return nullptr;
}

// Heap blocks are of one class and many sizes, so each records its own.
Block *as_heap_block(id object, Class cls) {
  return cls == static_cast<void *>(_NSConcreteMallocBlock) ? reinterpret_cast<Block *>(object)
                                                            : nullptr;
}

[[gnu::always_inline]] inline CellSize cell_size_of(id object, Isa isa) {
  if (!isa.is_packed()) return kNoCellSize;
  const Block *block = as_heap_block(object, isa.cls());
  return block ? block->heap_cell_size() : cell_size_in(flags_of(isa.cls()));
}

[[gnu::noinline, gnu::flatten]] void clean_up_and_free(id object, Isa isa) {
  // First, because the release of an associated object may dispose of the class.
  const CellSize size = cell_size_of(object, isa);
  destruct_instance(object);
  if (isa.is_packed() ? isa.has_any(Isa::kForeignMemory) : is_foreign_memory(object)) [[unlikely]]
    return std::free(object);
  free_cell(object, size);
}

[[gnu::always_inline]] inline void dispose(id object, Isa isa) {
  if (isa.may_have(Isa::kNeedsCleanUp)) return clean_up_and_free(object, isa);
  free_cell(object, cell_size_of(object, isa));
}

}  // namespace

id create_instance_with_extra_bytes(Class cls, size_t extra_bytes) {
  id object = allocate_instance(cls, size_with_extra_bytes(realized(cls), extra_bytes));
  return has(cls, kHasConstructor) ? construct_or_free(object) : object;
}

id alloc_slowly(Class cls, Known message) {
  if (has_class_shortcut(cls, kAllocShortcut)) return create_instance_with_extra_bytes(cls, 0);
  return send(as_object(cls), message, static_cast<void *>(nullptr));
}

id alloc_init_slowly(Class cls) {
  id object = alloc_slowly(cls, Known::kAlloc);
  const bool skips_init = is_in_memory(object) && has(class_of(object), shortcut(Known::kInit));
  return skips_init ? object : send(object, Known::kInit);
}

id construct_instance_at(Class cls, void *bytes) {
  id object = static_cast<id>(bytes);
  store_isa(object, isa_for_supplied_memory(realized(cls), bytes));
  return run_constructors(object, cls) ? object : nullptr;
}

id copy_instance(id object, size_t extra_bytes) {
  Class cls = realized(class_of(object));
  const size_t size = size_with_extra_bytes(cls, extra_bytes);
  id copy = allocate_instance(cls, size);
  std::memcpy(copy + 1, object + 1, size - sizeof(objc_object));
  if (Block *block = as_heap_block(copy, cls))
    block->flags = Block::flags_on_heap(block->flags, kNoCellSize);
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

void dispose_instance(id object) { dispose(object, load_isa(object)); }

void deallocate_object(id object, Isa isa) {
  if (isa.has_any(Isa::kWeaklyReferenced)) WeakGeneration::note_death();
  if (!has(isa.cls(), shortcut(Known::kDealloc))) return send<void>(object, Known::kDealloc);
  dispose(object, isa);
}

Class change_class(id object, Class cls) {
  // A weak load must never find a class that it would have to initialize under its lock.
  ensure_initialized(cls);
  const Isa isa = load_isa(object);
  if (isa.bits() == 0) {
    store_isa(object, isa_for_supplied_memory(cls, object));
    return nullptr;
  }
  note_instance_cell(cls, cell_size_of(object, isa));
  const uintptr_t destructor = isa_flags_for(flags_of(cls));
  // Other threads that see the new class must see what its +initialize wrote.
  std::atomic_thread_fence(std::memory_order_release);
  const Isa before = update_isa(object, [cls, destructor](Isa old) {
    return old.with_class(cls).without(Isa::kHasDestructor).with(old.is_packed() ? destructor : 0);
  });
  return before.cls();
}

}  // namespace graft
