// Instance variables: where they are, and who owns what they point to.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

// Moves a class's ivars past a superclass that has grown since the class was compiled.
void slide_ivars(ClassDescription &description, uint32_t superclass_size);

// Searches the class and then its superclasses.
Ivar find_ivar(Class cls, const char *name) REQUIRES(class_lock);

// Fails for a duplicate name, or if the instance would grow past 4 GiB.
bool add_ivar(Class cls, const char *name, size_t size, uint8_t log2_alignment, const char *type)
    REQUIRES(class_lock);
void free_added_ivars(ClassDescription &description);

// Whether the compiler wrote the class's layout strings.
inline bool manages_ivars(const ClassDescription &description) {
  return description.flags &
         (ClassDescription::kCompiledWithArc | ClassDescription::kHasWeakIvarsWithoutArc);
}

// The word of an instance that the class's layout strings begin at.
inline size_t first_layout_word(const ClassDescription &description) {
  return round_up(description.instance_start, sizeof(id)) / sizeof(id);
}

enum class Ownership { kUnknown, kStrong, kWeak, kUnretained };

// `cls` is the class of an object that has the ivar.
Ownership ownership_of(Class cls, Ivar ivar);

}  // namespace graft
