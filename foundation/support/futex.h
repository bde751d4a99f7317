// Sleeping on a word of memory.
#pragma once

#include <stdint.h>

struct timespec;

namespace graft {

// Sleeps while the word holds `expected`, and may wake for no reason. Returns false once the
// deadline, if there is one, has passed on the monotonic clock.
bool futex_wait(const uint32_t *word, uint32_t expected, const timespec *deadline = nullptr);

// These never touch the word, so its memory may already have been freed.
void futex_wake_one(const uint32_t *word);
void futex_wake_all(const uint32_t *word);

}  // namespace graft
