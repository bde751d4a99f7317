#include "runtime/model/ivars.h"

#include <limits>

#include "runtime/abi/ivar_layout.h"
#include "runtime/model/growing_list.h"

namespace graft {
namespace {

size_t alignment_of(const objc_ivar &ivar) {
  const bool is_unspecified = ivar.log2_alignment == std::numeric_limits<uint32_t>::max();
  return is_unspecified ? sizeof(id) : size_t{1} << ivar.log2_alignment;
}

Ivar find_own_ivar(const ClassDescription &description, const char *name) {
  for (objc_ivar &ivar : entries(description.ivars)) {
    if (ivar.offset && ivar.name && names_match(ivar.name, name)) return &ivar;
  }
  return nullptr;
}

}  // namespace

void slide_ivars(ClassDescription &description, uint32_t superclass_size) {
  if (superclass_size <= description.instance_start) return;

  size_t alignment = 1;
  for (const objc_ivar &ivar : entries(description.ivars)) {
    if (ivar.offset) alignment = std::max(alignment, alignment_of(ivar));
  }
  const size_t distance = round_up(superclass_size - description.instance_start, alignment);
  for (const objc_ivar &ivar : entries(description.ivars)) {
    if (ivar.offset) *ivar.offset += static_cast<int32_t>(distance);
  }
  description.instance_start += distance;
  description.instance_size += distance;
}

Ivar find_ivar(Class cls, const char *name) {
  for (; cls; cls = cls->superclass) {
    if (Ivar ivar = find_own_ivar(description_of(cls), name)) return ivar;
  }
  return nullptr;
}

bool add_ivar(Class cls, const char *name, size_t size, uint8_t log2_alignment, const char *type) {
  constexpr size_t kLimit = std::numeric_limits<uint32_t>::max();
  ClassDescription &description = description_of(cls);
  if (name && !*name) name = nullptr;
  if (size > kLimit || log2_alignment >= 32 || (name && find_own_ivar(description, name)))
    return false;
  const size_t offset = round_up(description.instance_size, size_t{1} << log2_alignment);
  if (offset > INT32_MAX || offset + size > kLimit) return false;

  append(description.ivars,
         objc_ivar{create<int32_t>(static_cast<int32_t>(offset)), name ? intern(name) : nullptr,
                   intern(type ? type : ""), log2_alignment, static_cast<uint32_t>(size)});
  description.instance_size = offset + size;
  return true;
}

void free_added_ivars(ClassDescription &description) {
  for (const objc_ivar &ivar : entries(description.ivars)) destroy(ivar.offset);
  deallocate(description.ivars);
}

Ownership ownership_of(Class cls, Ivar ivar) {
  for (; cls; cls = cls->superclass) {
    const ClassDescription &description = description_of(cls);
    const std::span<objc_ivar> own = entries(description.ivars);
    if (ivar < own.data() || ivar >= own.data() + own.size()) continue;
    if (!manages_ivars(description)) break;

    const size_t word = *ivar->offset / sizeof(id) - first_layout_word(description);
    if (is_marked_word(description.strong_ivar_layout, word)) return Ownership::kStrong;
    if (is_marked_word(description.weak_ivar_layout, word)) return Ownership::kWeak;
    if (description.flags & ClassDescription::kCompiledWithArc) return Ownership::kUnretained;
  }
  return Ownership::kUnknown;
}

}  // namespace graft
