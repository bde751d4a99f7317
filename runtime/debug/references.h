// The strong references that an object, a block or a __block variable holds.
#pragma once

#include <string>

#include "runtime/abi/block.h"
#include "runtime/model/classes.h"

namespace graft {

// Something that can hold references: an object, which includes a block, or a __block variable.
struct Holder {
  id object() const { return static_cast<id>(address); }

  void *address;
  bool is_box = false;
};

struct Reference {
  Holder target;
  // As it reads after the holder's name: "._ivar", "[3]" and so on.
  std::string link;
};

// Leaves out what has no count, such as a class or a literal.
Vector<Reference> references_of(id object);
Vector<Reference> references_of(const ByrefBox &box, uintptr_t layout);

// An object's class, or a block's function.
std::string name_of(Holder holder);

}  // namespace graft
