#include "runtime/object/isa.h"

#include <algorithm>
#include <chrono>

#include "runtime/platform/processor.h"

namespace graft {

// The pause doubles while the thread keeps losing again soon, so a chance collision costs little.
void yield_contended_word() {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration kShortest = std::chrono::nanoseconds(64);
  constexpr Clock::duration kLongest = 64 * kShortest;
  constexpr Clock::duration kSoon = 2 * kLongest;
  static constinit thread_local Clock::duration pause = kShortest;
  static constinit thread_local Clock::time_point resumed;

  const Clock::time_point now = Clock::now();
  pause = now - resumed < kSoon ? std::min(2 * pause, kLongest) : std::max(pause / 4, kShortest);
  resumed = now + pause;
  while (Clock::now() < resumed) relax_processor();
}

Isa disown_isa(id object, Token owner) {
  const Revocation revocation(owner);
  const uintptr_t all_but_owner = Isa(UINTPTR_MAX).without_owner().bits();
  return Isa(__atomic_and_fetch(isa_word(object), all_but_owner, __ATOMIC_ACQ_REL));
}

}  // namespace graft
