#include "runtime/object/isa.h"

#include "runtime/platform/processor.h"

namespace graft {

void yield_contended_word() {
  constexpr int kPauses = 32;
  for (int i = 0; i < kPauses; ++i) relax_processor();
}

Isa disown_isa(id object, Token owner) {
  const Revocation revocation(owner);
  const uintptr_t all_but_owner = Isa(UINTPTR_MAX).without_owner().bits();
  return Isa(__atomic_and_fetch(isa_word(object), all_but_owner, __ATOMIC_ACQ_REL));
}

}  // namespace graft
