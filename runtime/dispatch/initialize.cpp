#include "runtime/dispatch/initialize.h"

#include <pthread.h>

#include "runtime/dispatch/send.h"
#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/options.h"
#include "runtime/platform/sanitizers.h"
#include "runtime/platform/waiting.h"

namespace graft {
namespace {

struct Claim {
  Class cls;
  const ThreadState *thread;
  // +initialize has returned, and only the superclass holds the class back.
  bool has_returned;
};

// Superclasses come before their subclasses.
constinit Vector<Claim> claims GUARDED_BY(class_lock);

constinit bool is_child_of_threaded_fork = false;

Claim *find_claim(Class cls) REQUIRES(class_lock) {
  const auto found = std::find_if(claims.begin(), claims.end(),
                                  [cls](const Claim &claim) { return claim.cls == cls; });
  return found == claims.end() ? nullptr : &*found;
}

// Named as on macOS, for a breakpoint.
extern "C" [[noreturn, gnu::noinline]] void objc_initializeAfterForkError(Class cls) {
  fatal(
      "+[%s initialize] may have been in progress in another thread when fork() was called. We "
      "cannot safely call it or ignore it in the fork() child process. Crashing instead. Set a "
      "breakpoint on objc_initializeAfterForkError to debug.",
      name_of(cls));
}

// After a fork, +initialize might wait for a lock whose holder is gone, so none is sent. A root
// class's is taken to do nothing that matters.
void check_can_skip_initialize(Class cls) {
  const Guard guard(class_lock);
  SEL name = selector(Known::kInitialize);
  if (search_methods(cls->isa, name) == search_methods(cls->isa->isa, name)) return;
  inform("+[%s initialize] may have been in progress in another thread when fork() was called.",
         name_of(cls));
  objc_initializeAfterForkError(cls);
}

// Returns true if this thread must now send +initialize.
bool claim_or_wait(Class cls) {
  for (;;) {
    ClassFlags flags = 0;
    {
      const Guard guard(class_lock);
      if (has(cls, kInitialized)) return false;
      const Claim *claim = find_claim(cls);
      if (!claim) {
        claims.push_back({cls, &this_thread, false});
        return true;
      }
      if (claim->thread == &this_thread) return false;
      change_flags(cls, kAwaited);
      flags = cls->flags.load(std::memory_order_relaxed);
    }
    futex_wait(cls->flags, flags);
  }
}

void finish_initializing(Class cls) {
  const Guard guard(class_lock);
  find_claim(cls)->has_returned = true;
  for (auto claim = claims.begin(); claim != claims.end();) {
    Class each = claim->cls;
    if (!claim->has_returned || (each->superclass && !has(each->superclass, kInitialized))) {
      ++claim;
      continue;
    }
    claim = claims.erase(claim);
    describe_release(each);
    change_flags(each->isa, kInitialized);
    change_flags(each, kInitialized);
    if (has(each, kAwaited)) futex_wake_all(each->flags);
  }
}

void log_initialize(const char *event, Class cls) {
  if (!options.print_initialize_methods) return;
  inform("INITIALIZE: thread %#lx: %s +[%s initialize]", pthread_self(), event, name_of(cls));
}

// A class whose +initialize throws still counts as initialized.
struct FinishOnExit {
  ~FinishOnExit() { finish_initializing(cls); }
  Class cls;
};

}  // namespace

void initialize_slowly(Class cls) {
  cls = non_metaclass(realized(cls));
  if (cls->superclass) ensure_initialized(cls->superclass);
  if (!claim_or_wait(cls)) return;

  const FinishOnExit finish{cls};
  if (is_child_of_threaded_fork && !options.disable_initialize_fork_safety) {
    return check_can_skip_initialize(cls);
  }
  log_initialize("calling", cls);
  send<void>(as_object(cls), Known::kInitialize);
  log_initialize("finished", cls);
}

bool is_open_to_this_thread(Class cls) {
  if (has(cls, kInitialized)) return true;
  const Guard guard(class_lock);
  const Claim *claim = find_claim(non_metaclass(cls));
  return claim && claim->thread == &this_thread;
}

void reset_initialization_after_fork(bool parent_had_threads) {
  const Guard guard(class_lock);
  is_child_of_threaded_fork |= parent_had_threads;
  std::erase_if(claims, [](const Claim &claim) { return claim.thread != &this_thread; });
}

}  // namespace graft
