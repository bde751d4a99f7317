// An object made on first use and kept for good. Threads may race to make it: the first to finish
// publishes its object, and the others release theirs.
#pragma once

#include <graft/thread_sanitizer.h>

#include <atomic>

#include "foundation/support/ref.h"

namespace graft {

class SharedObject {
 public:
  // `make` returns a new reference.
  template <typename Make>
  id get(Make make) {
    void *object = object_.load(std::memory_order_acquire);
    if (object != nullptr) return static_cast<id>(object);
    const PublishedUnseen unseen;
    Ref<> made = adopt<id>(make());
    return object_.compare_exchange_strong(object, made.get()) ? made.detach()
                                                               : static_cast<id>(object);
  }

 private:
  std::atomic<void *> object_ = nullptr;
};

}  // namespace graft
