// Cooperation with the tools that users run their programs under.
#pragma once

#include <cstddef>

extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier)
[[gnu::weak, gnu::visibility("default")]] size_t __sanitizer_get_allocated_size(
    const volatile void *);
[[gnu::weak, gnu::visibility("default")]] void __tsan_acquire(void *);
[[gnu::weak, gnu::visibility("default")]] void __tsan_release(void *);
// NOLINTEND(bugprone-reserved-identifier)
}

namespace graft {

inline bool sanitizer_watches_malloc() { return __sanitizer_get_allocated_size != nullptr; }

// ThreadSanitizer cannot see the atomics of a runtime that was built without it.
inline bool must_describe_ordering() {
  return !__has_feature(thread_sanitizer) && __tsan_acquire != nullptr;
}

inline void describe_acquire(const void *address) {
  if (must_describe_ordering()) [[unlikely]]
    __tsan_acquire(const_cast<void *>(address));
}

inline void describe_release(const void *address) {
  if (must_describe_ordering()) [[unlikely]]
    __tsan_release(const_cast<void *>(address));
}

}  // namespace graft
