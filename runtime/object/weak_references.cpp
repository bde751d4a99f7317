#include "runtime/object/weak_references.h"

#include "runtime/dispatch/initialize.h"
#include "runtime/dispatch/lookup.h"
#include "runtime/dispatch/send.h"
#include "runtime/object/weak_generation.h"
#include "runtime/platform/diagnostics.h"

namespace graft {

constinit AddressMap<WeakSlot> weak_slots;

namespace {

// Two stores racing on a variable that holds no object have no other lock in common.
constinit Striped<BiasedLock> empty_variable_locks;

void write_variable(id *variable, id object) {
  __atomic_store_n(variable, object, __ATOMIC_RELEASE);
}

[[gnu::cold]] void report_misuse(id *variable, id found, id expected) {
  report(options.weak_errors,
         "__weak variable at %p holds %p instead of %p. This is probably incorrect use of "
         "objc_storeWeak() and objc_loadWeak().",
         static_cast<void *>(variable), static_cast<void *>(found), static_cast<void *>(expected));
}

// A variable that was copied or overwritten behind the runtime's back may point at anything.
void check_is_referent(id *variable, id object, const WeakSlot &slot) {
  const uintptr_t misalignment = reinterpret_cast<uintptr_t>(object) % alignof(objc_object);
  if (slot.referrers.is_allocated() && misalignment == 0) [[likely]]
    return;
  if (slot.referrers.find(Referrer::key_for(variable))) {
    inform("Weak reference at %p contains %p, should contain %p", static_cast<void *>(variable),
           static_cast<void *>(object),
           static_cast<void *>(reinterpret_cast<char *>(object) - misalignment));
  }
  fatal("Weak reference loaded from %p contains %p which is not in the weak references table",
        static_cast<void *>(variable), static_cast<void *>(object));
}

// A class that counts for itself is asked, and one that cannot answer has no weak references.
std::optional<bool> ask_object(id object, Known question) {
  Method method = look_up_without_resolving(class_of(object), selector(question));
  if (!method) return std::nullopt;
  return call<BOOL>(method->load_imp(), object, method->name);
}

// A variable that was initialized twice is there twice.
[[gnu::always_inline]] inline void unregister(WeakSlot &slot, id *variable) {
  while (Referrer *referrer = slot.referrers.find(Referrer::key_for(variable))) {
    slot.referrers.erase(referrer);
  }
}

[[gnu::always_inline]] inline void register_variable(WeakSlot &slot, id *variable) {
  slot.referrers.insert({Referrer::key_for(variable)});
}

// An object that is about to be stored in a weak variable.
class NewReferent {
 public:
  NewReferent(id object, IfDying if_dying) : object_(object), if_dying_(if_dying) {
    if (!is_in_memory(object)) return;
    cls_ = set_isa_flag(object, Isa::kWeaklyReferenced).cls();
    // +initialize may use weak references itself, so it runs before any lock is taken.
    if (!has(cls_, kWeakShortcut)) ensure_initialized(cls_);
    slot_ = &weak_slots[object];
  }

  BiasedLock *lock() const { return slot_ ? &slot_->lock : nullptr; }

  // Returns what the variable should now hold.
  id register_unless_dying(id *variable) const {
    if (!slot_) return object_;
    const std::optional<bool> is_allowed = has(cls_, kWeakShortcut)
                                               ? !load_isa(object_).is_deallocating()
                                               : ask_object(object_, Known::kAllowsWeakReference);
    if (is_allowed == true) [[likely]] {
      register_variable(*slot_, variable);
      return object_;
    }
    if (if_dying_ == IfDying::kStoreNil || !is_allowed.has_value()) return nullptr;
    fatal(
        "Cannot form weak reference to instance (%p) of class %s. It is possible that this object "
        "was over-released, or is in the process of deallocation.",
        static_cast<void *>(object_), name_of(class_of(object_)));
  }

 private:
  id object_;
  Class cls_ = nullptr;
  WeakSlot *slot_ = nullptr;
  IfDying if_dying_;
};

[[gnu::noinline, gnu::flatten]] id init_under_lock(id *variable, id object, IfDying if_dying) {
  const NewReferent referent(object, if_dying);
  const Guard guard(*referent.lock());
  return *variable = referent.register_unless_dying(variable);
}

[[gnu::noinline, gnu::flatten]] id store_under_locks(id *variable, id object, IfDying if_dying) {
  const NewReferent referent(object, if_dying);
  for (;;) {
    id previous = read_variable(variable);
    WeakSlot *old_slot = is_in_memory(previous) ? &weak_slots[previous] : nullptr;
    BiasedLock &old_lock = old_slot ? old_slot->lock : empty_variable_locks[variable];
    const PairGuard guard(old_lock, referent.lock() ? *referent.lock() : old_lock);
    if (read_variable(variable) != previous) [[unlikely]]
      continue;

    if (old_slot) unregister(*old_slot, variable);
    id stored = referent.register_unless_dying(variable);
    write_variable(variable, stored);
    return stored;
  }
}

// Whether the object is alive, need not be asked, and is now marked as weakly referenced.
[[gnu::always_inline]] inline bool accepts_in(const BiasWindow &window, id object) {
  const Isa isa = load_isa(object);
  if (!has(isa.cls(), kWeakShortcut) || isa.count() == 0) [[unlikely]]
    return false;
  return ensure_isa_flag(object, isa, Isa::kWeaklyReferenced, window);
}

// The slot of an object that can take a weak reference inside this window, or null.
[[gnu::always_inline]] inline WeakSlot *open_slot(id object, const BiasWindow &window) {
  WeakSlot *slot = covered_slot(object, window);
  return slot && accepts_in(window, object) ? slot : nullptr;
}

[[gnu::always_inline]] inline bool store_in_window(id *variable, id object) {
  const BiasWindow window;
  id previous = read_variable(variable);
  WeakSlot *old_slot = nullptr;
  if (is_in_memory(previous)) {
    if (!(old_slot = covered_slot(previous, window))) [[unlikely]]
      return false;
  } else if (!empty_variable_locks[variable].is_covered_by(window)) [[unlikely]] {
    return false;
  }
  WeakSlot *new_slot = nullptr;
  if (is_in_memory(object) && !(new_slot = open_slot(object, window))) [[unlikely]]
    return false;
  if (read_variable(variable) != previous) [[unlikely]]
    return false;

  if (old_slot) unregister(*old_slot, variable);
  if (new_slot) register_variable(*new_slot, variable);
  write_variable(variable, object);
  return true;
}

// Calls use(object, slot) with the lock of the object that the variable holds, or use(object) if
// that is nil or tagged.
template <typename UseObject, typename UseOther>
auto with_referent(id *variable, UseObject use_object, UseOther use_other) {
  for (;;) {
    id object = read_variable(variable);
    if (!is_in_memory(object)) return use_other(object);
    WeakSlot &slot = weak_slots[object];
    const Guard guard(slot.lock);
    if (read_variable(variable) == object) [[likely]]
      return use_object(object, slot);
  }
}

}  // namespace

[[gnu::noinline]] id load_weak_under_lock(id *variable) {
  for (;;) {
    Class to_initialize = nullptr;
    id loaded = with_referent(
        variable,
        [&](id object, WeakSlot &slot) -> id {
          check_is_referent(variable, object, slot);
          Class cls = class_of(object);
          if (has(cls, kWeakShortcut)) return root_try_retain(object) ? object : nullptr;
          if (!is_open_to_this_thread(cls)) {
            to_initialize = cls;
            return nullptr;
          }
          return ask_object(object, Known::kRetainWeakReference) == true ? object : nullptr;
        },
        [](id other) { return other; });
    if (!to_initialize) return loaded;
    ensure_initialized(to_initialize);
  }
}

id init_weak(id *variable, id object, IfDying if_dying) {
  if (!is_in_memory(object)) return *variable = object;
  if (const BiasWindow window; WeakSlot *slot = open_slot(object, window)) [[likely]] {
    register_variable(*slot, variable);
    return *variable = object;
  }
  return init_under_lock(variable, object, if_dying);
}

id store_weak(id *variable, id object, IfDying if_dying) {
  return store_in_window(variable, object) ? object : store_under_locks(variable, object, if_dying);
}

// If the object dies meanwhile, its table no longer has the variable, and this finds nothing.
void destroy_weak(id *variable) {
  id object = read_variable(variable);
  if (!is_in_memory(object)) return;
  WeakSlot *slot = weak_slots.find(object);
  if (slot) [[likely]]
    briefly(slot->lock, [slot, variable] { unregister(*slot, variable); });
}

void copy_weak(id *to, id *from) {
  if (id object = read_variable(from); is_in_memory(object)) {
    const BiasWindow window;
    WeakSlot *slot = covered_slot(object, window);
    if (slot && read_variable(from) == object && accepts_in(window, object)) [[likely]] {
      register_variable(*slot, to);
      return write_variable(to, object);
    }
  }
  id object = load_weak_retained(from);
  init_weak(to, object, IfDying::kStoreNil);
  release(object);
}

void move_weak(id *to, id *from) {
  with_referent(
      from,
      [to, from](id object, WeakSlot &slot) {
        unregister(slot, from);
        write_variable(from, nullptr);
        register_variable(slot, to);
        write_variable(to, object);
      },
      // No lock is held, so clearing `from` could undo a store that another thread has just made.
      [to](id other) { write_variable(to, other); });
}

void zero_weak_references(id object) {
  WeakSlot *slot = weak_slots.find(object);
  if (!slot) return;
  briefly(slot->lock, [slot, object] {
    for (const Referrer &referrer : slot->referrers.entries()) {
      if (id found = read_variable(referrer.variable()); found == object) [[likely]] {
        write_variable(referrer.variable(), nullptr);
      } else if (found) {
        report_misuse(referrer.variable(), found, object);
      }
    }
    WeakGeneration::note_death();
    slot->referrers.clear();
    slot->lock.forget_sharing();
  });
}

Vector<id *> weak_variables_of(id object) {
  Vector<id *> variables;
  WeakSlot *slot = is_in_memory(object) ? weak_slots.find(object) : nullptr;
  if (!slot) return variables;
  const Guard guard(slot->lock);
  for (const Referrer &referrer : slot->referrers.entries()) {
    variables.push_back(referrer.variable());
  }
  return variables;
}

}  // namespace graft
