// Objects that the linker makes: immortal, and ready before any code has run.
#pragma once

#include <objc/objc.h>

// Declares graft_class_<name>, whose address is that class, without sending it a message.
#define GRAFT_DECLARE_CLASS_SYMBOL(name) \
  extern "C" char graft_class_##name asm("OBJC_CLASS_$_" #name)

namespace graft {

// An instance of a class with no instance variables of its own.
struct alignas(16) StaticObject {
  const void *isa;

  id get() { return reinterpret_cast<id>(this); }
};

}  // namespace graft
