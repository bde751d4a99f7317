// For Graft's own libraries. ThreadSanitizer cannot see the atomics of code that was built without
// it, so they tell it of each ordering that a program may rely on. Without it, these do nothing.
#pragma once

extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier)
[[gnu::weak, gnu::visibility("default")]] void __tsan_acquire(void *);
[[gnu::weak, gnu::visibility("default")]] void __tsan_release(void *);
[[gnu::weak, gnu::visibility("default")]] void __tsan_ignore_thread_begin();
[[gnu::weak, gnu::visibility("default")]] void __tsan_ignore_thread_end();
// NOLINTEND(bugprone-reserved-identifier)
}

namespace graft {

inline bool must_describe_ordering() {
  return !__has_feature(thread_sanitizer) && __tsan_acquire != nullptr;
}

// Call this after the atomic operation that acquires.
inline void describe_acquire(const void *address) {
  if (must_describe_ordering()) [[unlikely]]
    __tsan_acquire(const_cast<void *>(address));
}

// Call this before the atomic operation that releases.
inline void describe_release(const void *address) {
  if (must_describe_ordering()) [[unlikely]]
    __tsan_release(const_cast<void *>(address));
}

// Hides what this thread writes in a scope, for data whose readers have no place to acquire it.
// Clang does the same for +initialize.
class PublishedUnseen {
 public:
  PublishedUnseen() {
    if (__tsan_ignore_thread_begin) __tsan_ignore_thread_begin();
  }
  ~PublishedUnseen() {
    if (__tsan_ignore_thread_end) __tsan_ignore_thread_end();
  }
  PublishedUnseen(const PublishedUnseen &) = delete;
  PublishedUnseen &operator=(const PublishedUnseen &) = delete;
};

}  // namespace graft
