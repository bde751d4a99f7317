#include "runtime/dispatch/initialize.h"

#include <pthread.h>

#include "runtime/dispatch/send.h"
#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/options.h"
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

struct Wait {
  const ThreadState *thread;
  Class cls;
};

constinit Vector<Wait> waits GUARDED_BY(class_lock);

// Waiting threads sleep on this.
constinit std::atomic<uint32_t> initializers_returned = 0;

constinit bool is_child_of_threaded_fork = false;

Claim *find_claim(Class cls) REQUIRES(class_lock) {
  const auto found = std::find_if(claims.begin(), claims.end(),
                                  [cls](const Claim &claim) { return claim.cls == cls; });
  return found == claims.end() ? nullptr : &*found;
}

// The thread whose +initialize holds the class back, if any.
const ThreadState *thread_holding(Class cls) REQUIRES(class_lock) {
  const Claim *claim = find_claim(cls);
  while (claim && claim->has_returned) claim = find_claim(claim->cls->superclass);
  return claim ? claim->thread : nullptr;
}

// Whether this thread holds the class back: itself, or through threads that wait for it.
bool waits_for_this_thread(Class cls) REQUIRES(class_lock) {
  for (size_t links = 0; links <= waits.size(); ++links) {
    const ThreadState *holder = thread_holding(cls);
    if (holder == &this_thread) return true;
    const auto wait = std::find_if(waits.begin(), waits.end(),
                                   [holder](const Wait &each) { return each.thread == holder; });
    if (wait == waits.end()) break;
    cls = wait->cls;
  }
  return false;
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
    uint32_t returned = 0;
    {
      const Guard guard(class_lock);
      std::erase_if(waits, [](const Wait &wait) { return wait.thread == &this_thread; });
      if (has(cls, kInitialized) || waits_for_this_thread(cls)) return false;
      if (!find_claim(cls)) {
        claims.push_back({cls, &this_thread, false});
        return true;
      }
      waits.push_back({&this_thread, cls});
      returned = initializers_returned.load(std::memory_order_relaxed);
    }
    futex_wait(initializers_returned, returned);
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
    change_flags(each->isa, kInitialized);
    change_flags(each, kInitialized);
  }
  if (waits.empty()) return;
  initializers_returned.fetch_add(1, std::memory_order_relaxed);
  futex_wake_all(initializers_returned);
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
  return waits_for_this_thread(non_metaclass(cls));
}

void reset_initialization_after_fork(bool parent_had_threads) {
  const Guard guard(class_lock);
  is_child_of_threaded_fork |= parent_had_threads;
  waits.clear();
  std::erase_if(claims, [](const Claim &claim) { return claim.thread != &this_thread; });
}

}  // namespace graft
