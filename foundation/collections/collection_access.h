// Making collections from references that the caller owns, without sending messages.
// Usable from C++ and Objective-C++. No object may be nil. The caller owns each result.
#pragma once

#include <objc/objc.h>
#include <stddef.h>

namespace graft {

enum class Mutability : bool { kImmutable, kMutable };

id adopt_array(const id *objects, size_t count, Mutability mutability = Mutability::kImmutable);

// The keys must be immutable, as they are not copied. Of equal keys, the last one's value is kept.
// Both lists are read at every `stride`th element, so they may be interleaved.
id adopt_dictionary(const id *keys, const id *values, size_t count,
                    Mutability mutability = Mutability::kImmutable, size_t stride = 1);

}  // namespace graft
