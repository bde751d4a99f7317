// From any pointer to its class. A tagged pointer is its own value, and its top bits name its
// class.
#pragma once

#include <array>

#include "runtime/abi/metadata.h"

// Indexed by the eleven bits below the sign. A tag with a 60-bit payload fills 256 entries.
OBJC_EXPORT std::array<std::atomic<Class>, TAG_INDEX_COUNT> graft_tagged_classes;

namespace graft {

static_assert(ISA_CLASS_MASK == GRAFT_ISA_CLASS_MASK);

inline bool is_tagged(id object) { return reinterpret_cast<intptr_t>(object) < 0; }

// Neither nil nor tagged.
inline bool is_in_memory(id object) { return reinterpret_cast<intptr_t>(object) > 0; }

inline size_t tag_index(const void *tagged) {
  return (reinterpret_cast<uintptr_t>(tagged) >> TAG_INDEX_SHIFT) % TAG_INDEX_COUNT;
}

// Null for nil, and for a tag that has no class.
inline Class class_of(id object) {
  if (is_in_memory(object)) [[likely]]
    return graft_classOfHeapObject(object);
  return object ? graft_tagged_classes[tag_index(object)].load(std::memory_order_acquire) : nullptr;
}

Class class_for_tag(objc_tag_index_t tag);
void register_tagged_class(objc_tag_index_t tag, Class cls);

}  // namespace graft
