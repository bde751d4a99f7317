// Associated objects. Each host has its own table and its own lock. Values are retained or copied
// before the lock is taken and released after it is dropped, so their methods may re-enter.
#pragma once

#include <objc/runtime.h>

#include "runtime/platform/vector.h"

namespace graft {

void set_association(id host, const void *key, id value, objc_AssociationPolicy policy);
id get_association(id host, const void *key);
void remove_associations(id host);

// Also releases those that are made while the others are being released.
void destroy_associations(id host);

struct AssociationRecord {
  const void *key;
  id value;
  uintptr_t policy;
};

// For debugging: the values are not retained.
Vector<AssociationRecord> associations_of(id host);

}  // namespace graft
