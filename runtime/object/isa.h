// The first word of an object: its class, its flags and its reference count.
//
//     63   57 56   51  50        49        48           47    3  2      1            0
//     | count | owner | spilled | foreign | destructor |  class | weak | associated | packed |
//
// The whole word is biased to its owner (platform/bias.h), at first the thread that made the
// object. The owner only ever changes to none. A count of zero means that the object is being
// deallocated.
//
// Classes, protocols, string literals and blocks outside the heap have a plain class pointer here,
// with `packed` clear. They have no count, and are never deallocated.
#pragma once

#include "runtime/model/class_of.h"
#include "runtime/platform/bias.h"

namespace graft {

class Isa {
 public:
  static constexpr uintptr_t kPacked = 1;
  static constexpr uintptr_t kHasAssociations = 1U << 1U;
  static constexpr uintptr_t kWeaklyReferenced = 1U << 2U;
  static constexpr uintptr_t kHasDestructor = uintptr_t{1} << 48U;
  // The memory came from the caller of objc_constructInstance() or object_setClass().
  static constexpr uintptr_t kForeignMemory = uintptr_t{1} << 49U;
  // Part of the count is in a table. See reference_count.cpp.
  static constexpr uintptr_t kSpilled = uintptr_t{1} << 50U;
  static constexpr uintptr_t kNeedsCleanUp =
      kHasDestructor | kHasAssociations | kWeaklyReferenced | kForeignMemory | kSpilled;
  static constexpr unsigned kMaxCount = 127;

  constexpr explicit Isa(uintptr_t bits) : bits_(bits) {}

  static Isa for_new_object(Class cls, uintptr_t flags, Token owner = owner_for_new_word()) {
    return Isa(reinterpret_cast<uintptr_t>(cls) | kPacked | flags |
               uintptr_t{owner} << kOwnerShift | kOneReference);
  }

  uintptr_t bits() const { return bits_; }
  Class cls() const { return reinterpret_cast<Class>(bits_ & ISA_CLASS_MASK); }
  Token owner() const { return (bits_ & kOwnerMask) >> kOwnerShift; }
  unsigned count() const { return bits_ >> kCountShift; }
  bool has_any(uintptr_t flags) const { return bits_ & flags; }
  bool is_packed() const { return has_any(kPacked); }
  bool is_deallocating() const { return is_packed() && count() == 0; }

  // A plain isa has no room for flags, so any of them might apply.
  bool may_have(uintptr_t flags) const { return !is_packed() || has_any(flags); }

  Isa with(uintptr_t flags) const { return Isa(bits_ | flags); }
  Isa without(uintptr_t flags) const { return Isa(bits_ & ~flags); }
  Isa without_owner() const { return without(kOwnerMask); }
  Isa with_class(Class cls) const {
    return without(ISA_CLASS_MASK).with(reinterpret_cast<uintptr_t>(cls));
  }
  Isa plus(int references) const { return Isa(bits_ + references * kOneReference); }

 private:
  static constexpr unsigned kOwnerShift = 51;
  static constexpr unsigned kCountShift = kOwnerShift + kTokenBits;
  static constexpr uintptr_t kOwnerMask = ((uintptr_t{1} << kTokenBits) - 1) << kOwnerShift;
  static constexpr uintptr_t kOneReference = uintptr_t{1} << kCountShift;
  static_assert(kMaxCount == UINTPTR_MAX >> kCountShift);

  uintptr_t bits_;
};

inline uintptr_t *isa_word(id object) { return reinterpret_cast<uintptr_t *>(object); }

inline Isa load_isa(id object) { return Isa(__atomic_load_n(isa_word(object), __ATOMIC_RELAXED)); }

// For an object that no other thread has seen, or inside a BiasWindow that owns the word.
inline void store_isa(id object, Isa isa) {
  __atomic_store_n(isa_word(object), isa.bits(), __ATOMIC_RELAXED);
}

// Pauses a thread that lost a race for a word. The winner then keeps the cache line for a run of
// updates, which is quicker for both than passing it back and forth.
void yield_contended_word() SHARED_WITH_LOCAL_COPY(yield_contended_word);

// For a word that no other thread owns.
[[gnu::always_inline]] inline bool try_replace_isa(id object, Isa expected, Isa replacement) {
  uintptr_t bits = expected.bits();
  return __atomic_compare_exchange_n(isa_word(object), &bits, replacement.bits(), false,
                                     __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);
}

// Takes the word from another thread, and returns it.
Isa disown_isa(id object, Token owner);

// Replaces the isa with change(isa), atomically, and returns what it was. `change` may run twice.
template <typename Change>
Isa update_isa_atomically(id object, Change change) {
  Isa isa = load_isa(object);
  if (is_foreign(isa.owner())) [[unlikely]]
    isa = disown_isa(object, isa.owner());
  for (; !try_replace_isa(object, isa, change(isa)); isa = load_isa(object)) yield_contended_word();
  if (isa.owner() != kNoToken) count_atomic_update();
  return isa;
}

// The same, with no atomic instruction if this thread owns the word.
template <typename Change>
Isa update_isa(id object, Change change) {
  {
    const BiasWindow window;
    const Isa isa = load_isa(object);
    if (window.owns(isa.owner())) {
      store_isa(object, change(isa));
      return isa;
    }
  }
  return update_isa_atomically(object, change);
}

// Sets a flag of a packed `isa`, which was loaded in this window. False if that takes an atomic.
[[gnu::always_inline]] inline bool ensure_isa_flag(id object, Isa isa, uintptr_t flag,
                                                   const BiasWindow &window) {
  if (isa.has_any(flag)) return true;
  if (!window.owns(isa.owner())) [[unlikely]]
    return false;
  store_isa(object, isa.with(flag));
  return true;
}

// Flags are never cleared, so one that is seen to be set needs no write.
inline Isa set_isa_flag(id object, uintptr_t flag) {
  const Isa isa = load_isa(object);
  if (isa.may_have(flag)) return isa;
  return update_isa(object, [flag](Isa old) { return old.with(flag); });
}

}  // namespace graft
