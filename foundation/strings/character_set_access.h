// The C++ set inside an NSCharacterSet.
#pragma once

#import <Foundation/NSCharacterSet.h>

#include "foundation/strings/shared_object.h"
#include "foundation/unicode/character_set.h"

namespace graft {

// The set must not be nil.
const CharacterSet &characters_of(NSCharacterSet *set);

// A class of characters with the one immutable object that presents it, made on first use.
struct StandardSet {
  CharacterClass characters;
  SharedObject shared{};

  // The shared object, or a mutable copy if that is what `cls` makes.
  NSCharacterSet *for_class(Class cls);
};

}  // namespace graft

// Defines a class method that returns a StandardSet.
#define GRAFT_STANDARD_SET(name, ascii_ranges, icu_pattern)       \
  +(NSCharacterSet *)name {                                       \
    static constinit graft::StandardSet set{                      \
        {{ascii_ranges, sizeof(ascii_ranges) - 1}, icu_pattern}}; \
    return set.for_class(self);                                   \
  }
