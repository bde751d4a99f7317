// The messages behind equality.h.
#include "foundation/collections/equality.h"

#import <Foundation/NSObject.h>

#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

namespace graft {

size_t send_hash(id object) { return [object hash]; }

bool send_is_equal(id object, id stored) { return [object isEqual:Ref<>(stored).get()]; }

id send_copy(id object) {
  id copy = [object copyWithZone:nullptr];
  if (!copy) {
    raise_invalid_argument("*** -[%s copyWithZone:] returned nil", object_getClassName(object));
  }
  return copy;
}

}  // namespace graft
