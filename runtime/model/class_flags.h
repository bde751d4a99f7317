// The flags word of a class. It starts as zero, so an untouched class takes every slow path.
// It changes only under class_lock, and is read without it.
#pragma once

#include "runtime/abi/metadata.h"
#include "runtime/model/selectors.h"
#include "runtime/platform/cells.h"

namespace graft {

using ClassFlags = uint32_t;

// The low bits say which of the selectors in Known would reach NSObject's own method.
constexpr ClassFlags default_method(Known known) { return 1U << std::to_underlying(known); }
constexpr ClassFlags kAllDefaultMethods = (1U << kShortcutCount) - 1;

// The size of cell that every instance so far has had, or kNoCellSize. See note_instance_cell().
constexpr unsigned kCellSizeShift = 17;
constexpr ClassFlags kCellSizeBits = kLargestCellSize << kCellSizeShift;
static_assert(kShortcutCount <= kCellSizeShift);

// The class or a superclass has .cxx_construct, or .cxx_destruct.
constexpr ClassFlags kHasConstructor = 1U << 20;
constexpr ClassFlags kHasDestructor = 1U << 21;
constexpr ClassFlags kForbidsAssociations = 1U << 22;
constexpr ClassFlags kRealized = 1U << 23;
constexpr ClassFlags kInitialized = 1U << 24;
constexpr ClassFlags kHasNoCellSize = 1U << 25;
constexpr ClassFlags kLoadScheduled = 1U << 26;
// From objc_allocateClassPair(), and not yet registered.
constexpr ClassFlags kAllocatedAtRunTime = 1U << 27;
constexpr ClassFlags kUnderConstruction = 1U << 28;
// For debug/. Every message takes the slow path; and for a traced class, so does every shortcut.
constexpr ClassFlags kUncached = 1U << 29;
constexpr ClassFlags kTraced = 1U << 30;

// What must hold for the runtime to do the work of these methods without sending them.
template <typename... Selectors>
constexpr ClassFlags shortcut(Selectors... selectors) {
  return (kInitialized | ... | default_method(selectors));
}

constexpr ClassFlags kCountingShortcut =
    shortcut(Known::kRetain, Known::kRelease, Known::kAutorelease, Known::kRetainCount);
constexpr ClassFlags kWeakShortcut =
    kCountingShortcut | shortcut(Known::kAllowsWeakReference, Known::kRetainWeakReference,
                                 Known::kTryRetain, Known::kIsDeallocating);
constexpr ClassFlags kAllocShortcut = shortcut(Known::kAlloc, Known::kAllocWithZone);

inline ClassFlags flags_of(Class cls) { return cls->flags.load(std::memory_order_acquire); }

inline bool has(Class cls, ClassFlags wanted) { return (~flags_of(cls) & wanted) == 0; }

// For a message to `cls` itself. A metaclass that is the receiver can be untouched while the root
// metaclass is not.
inline bool has_class_shortcut(Class cls, ClassFlags required) {
  return cls && has(cls->isa, required) && has(cls, kRealized);
}

constexpr CellSize cell_size_in(ClassFlags flags) {
  return (flags & kCellSizeBits) >> kCellSizeShift;
}

}  // namespace graft
