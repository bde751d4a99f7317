// A function that users can wrap: each new hook is given the previous one to call.
#pragma once

#include <atomic>

namespace graft {

template <typename Function>
class Hook {
 public:
  constexpr explicit Hook(Function initial) : current_(initial) {}

  Function get() const { return current_.load(std::memory_order_acquire); }

  // The previous hook is stored first, because the new one may run at once on another thread.
  void wrap(Function hook, Function *out_previous) {
    Function previous = get();
    do {
      *out_previous = previous;
    } while (!current_.compare_exchange_weak(previous, hook, std::memory_order_acq_rel));
  }

 private:
  std::atomic<Function> current_;
};

}  // namespace graft
