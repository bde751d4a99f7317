#include "runtime/language/monitors.h"

#include "runtime/platform/biased_lock.h"
#include "runtime/platform/memory.h"
#include "runtime/platform/waiting.h"

namespace graft {
namespace {

// Inverted, so that a leak checker does not take an idle monitor for a reference.
uintptr_t monitor_key(const void *address) { return ~reinterpret_cast<uintptr_t>(address); }

// Monitors are reused and never freed, so one can be woken after its stripe is unlocked.
struct Monitor {
  bool is_idle() const { return !holder && waiters == 0; }

  Monitor *next = nullptr;
  uintptr_t key = 0;
  const ThreadState *holder = nullptr;
  size_t depth = 0;
  unsigned waiters = 0;
  // A waiter has been woken and has not yet looked, so there is no need to wake another.
  bool is_waking = false;
  std::atomic<uint32_t> wake_ups = 0;
};

struct MonitorStripe {
  Monitor *find(const void *address) const {
    Monitor *monitor = monitors;
    while (monitor && monitor->key != monitor_key(address)) monitor = monitor->next;
    return monitor;
  }

  Monitor &assign(const void *address) {
    Monitor *monitor = monitors;
    while (monitor && !monitor->is_idle()) monitor = monitor->next;
    if (!monitor) monitor = monitors = create<Monitor>(monitors);
    monitor->key = monitor_key(address);
    return *monitor;
  }

  BiasedLock lock;
  Monitor *monitors = nullptr;
};

constinit Striped<MonitorStripe> monitor_stripes;

bool try_enter(Monitor &monitor) {
  if (monitor.holder && monitor.holder != &this_thread) return false;
  monitor.holder = &this_thread;
  ++monitor.depth;
  return true;
}

// The caller has counted itself among the waiters.
[[gnu::noinline]] void wait_and_enter(MonitorStripe &stripe, Monitor &monitor, uint32_t wake_ups) {
  for (;;) {
    futex_wait(monitor.wake_ups, wake_ups);
    const BriefGuard guard(stripe.lock);
    monitor.is_waking = false;
    if (try_enter(monitor)) {
      --monitor.waiters;
      return;
    }
    wake_ups = monitor.wake_ups.load(std::memory_order_relaxed);
  }
}

}  // namespace

void enter_monitor(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  Monitor *monitor = nullptr;
  uint32_t wake_ups = 0;
  {
    const BriefGuard guard(stripe.lock);
    monitor = stripe.find(address);
    if (!monitor) monitor = &stripe.assign(address);
    if (try_enter(*monitor)) [[likely]]
      return;
    ++monitor->waiters;
    wake_ups = monitor->wake_ups.load(std::memory_order_relaxed);
  }
  wait_and_enter(stripe, *monitor, wake_ups);
}

bool exit_monitor(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  Monitor *monitor = nullptr;
  {
    const BriefGuard guard(stripe.lock);
    monitor = stripe.find(address);
    if (!monitor || monitor->holder != &this_thread) [[unlikely]]
      return false;
    if (--monitor->depth > 0) return true;
    monitor->holder = nullptr;
    if (monitor->waiters == 0 || monitor->is_waking) [[likely]]
      return true;
    monitor->is_waking = true;
    monitor->wake_ups.fetch_add(1, std::memory_order_relaxed);
  }
  futex_wake_one(monitor->wake_ups);
  return true;
}

// The child has one thread, so it needs no locks.
void forget_monitors_after_fork() {
  monitor_stripes.for_each([](MonitorStripe &stripe) {
    for (Monitor *monitor = stripe.monitors; monitor; monitor = monitor->next) {
      new (monitor) Monitor{monitor->next};
    }
  });
}

}  // namespace graft
