#include "runtime/platform/sanitizers.h"

#include <csignal>
#include <cstdint>
#include <span>

#include "runtime/platform/layout.h"

extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier)
[[gnu::weak, gnu::visibility("default")]] size_t __sanitizer_get_allocated_size(
    const volatile void *);
[[gnu::weak, gnu::visibility("default")]] size_t __asan_get_free_stack(void *address, void **trace,
                                                                       size_t size, int *thread);
[[gnu::weak, gnu::visibility("default")]] void __asan_report_error(void *pc, void *bp, void *sp,
                                                                   void *address, int is_write,
                                                                   size_t size);
// NOLINTEND(bugprone-reserved-identifier)
}

namespace graft {
namespace {

constinit struct sigaction sanitizers_action{};

// The sanitizer writes over the isa of a freed object, so reading from its "class" faults.
[[clang::no_sanitize("address")]] bool is_freed_object_behind(void *candidate, const void *fault) {
  constexpr uintptr_t kClassSize = 5 * sizeof(void *);
  void *freed_at = nullptr;
  if (reinterpret_cast<uintptr_t>(candidate) % alignof(void *) != 0 ||
      __asan_get_free_stack(candidate, &freed_at, 1, nullptr) == 0) {
    return false;
  }
  const uintptr_t cls = *static_cast<uintptr_t *>(candidate) & ISA_CLASS_MASK;
  return reinterpret_cast<uintptr_t>(fault) - cls < kClassSize;
}

// Whichever entry point faulted, the object is still in one of the registers.
void explain_crash(int signal, siginfo_t *details, void *context) {
  // On both processors the integer registers are among the first words of the saved state.
  const auto *registers =
      reinterpret_cast<void *const *>(&static_cast<ucontext_t *>(context)->uc_mcontext);
  for (void *candidate : std::span(registers, 32)) {
    if (!is_freed_object_behind(candidate, details->si_addr)) continue;
    void *frame = __builtin_frame_address(0);
    __asan_report_error(__builtin_return_address(0), frame, frame, candidate, 0, sizeof(void *));
  }
  sanitizers_action.sa_sigaction(signal, details, context);
}

}  // namespace

bool sanitizer_watches_malloc() { return __sanitizer_get_allocated_size != nullptr; }

void explain_crashes_on_freed_objects() {
  if (!__asan_report_error) return;
  sigaction(SIGSEGV, nullptr, &sanitizers_action);
  if (!(sanitizers_action.sa_flags & SA_SIGINFO)) return;  // It was told to leave crashes alone.
  struct sigaction action = sanitizers_action;
  action.sa_sigaction = explain_crash;
  sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace graft
