#include "runtime/language/monitors.h"

#include <objc/objc-sync.h>

#include "runtime/platform/biased_lock.h"
#include "runtime/platform/diagnostics.h"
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
  size_t reentries = 0;
  unsigned waiters = 0;
  // A waiter has been woken and has not yet looked, so there is no need to wake another.
  bool is_waking = false;
  std::atomic<uint32_t> wake_ups = 0;
};

struct MonitorStripe {
  Monitor *find(const void *address) const {
    for (Monitor *monitor = monitors; monitor; monitor = monitor->next) {
      if (monitor->key == monitor_key(address)) [[likely]]
        return monitor;
    }
    return nullptr;
  }

  // The address's monitor, or an idle one that becomes so. Null if all are in use.
  Monitor *find_or_reuse(const void *address) const {
    if (Monitor *monitor = find(address)) [[likely]]
      return monitor;
    Monitor *monitor = monitors;
    while (monitor && !monitor->is_idle()) monitor = monitor->next;
    if (monitor) monitor->key = monitor_key(address);
    return monitor;
  }

  BiasedLock lock;
  Monitor *monitors = nullptr;
};

constinit Striped<MonitorStripe> monitor_stripes;

bool try_enter(Monitor &monitor) {
  if (monitor.holder) [[unlikely]] {
    if (monitor.holder != &this_thread) return false;
    ++monitor.reentries;
  }
  monitor.holder = &this_thread;
  return true;
}

bool try_leave(Monitor *monitor) {
  if (!monitor || monitor->holder != &this_thread) [[unlikely]]
    return false;
  if (monitor->reentries > 0) [[unlikely]] {
    --monitor->reentries;
  } else {
    monitor->holder = nullptr;
  }
  return true;
}

[[gnu::noinline]] int wait_and_enter(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  for (bool has_waited = false;; has_waited = true) {
    Monitor *monitor = nullptr;
    uint32_t wake_ups = 0;
    {
      const Guard guard(stripe.lock);
      monitor = stripe.find_or_reuse(address);
      if (!monitor)
        monitor = stripe.monitors = create<Monitor>(stripe.monitors, monitor_key(address));
      if (has_waited) {
        monitor->is_waking = false;
        --monitor->waiters;
      }
      if (try_enter(*monitor)) return OBJC_SYNC_SUCCESS;
      ++monitor->waiters;
      wake_ups = monitor->wake_ups.load(std::memory_order_relaxed);
    }
    futex_wait(monitor->wake_ups, wake_ups);
  }
}

[[gnu::noinline]] int exit_and_wake(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  Monitor *monitor = nullptr;
  bool has_left = false;
  {
    const Guard guard(stripe.lock);
    monitor = stripe.find(address);
    has_left = try_leave(monitor);
    if (has_left) {
      if (monitor->holder || monitor->waiters == 0 || monitor->is_waking) return OBJC_SYNC_SUCCESS;
      monitor->is_waking = true;
      monitor->wake_ups.fetch_add(1, std::memory_order_relaxed);
    }
  }
  if (has_left) {
    futex_wake_one(monitor->wake_ups);
    return OBJC_SYNC_SUCCESS;
  }
  report(options.sync_errors, "objc_sync_exit(%p) returned error %d", address,
         OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
  return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
}

}  // namespace

int enter_monitor(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  if (const BiasWindow window; stripe.lock.is_covered_by(window)) [[likely]] {
    Monitor *monitor = stripe.find_or_reuse(address);
    if (monitor && try_enter(*monitor)) [[likely]]
      return OBJC_SYNC_SUCCESS;
  }
  return wait_and_enter(address);
}

int exit_monitor(const void *address) {
  MonitorStripe &stripe = monitor_stripes[address];
  if (const BiasWindow window; stripe.lock.is_covered_by(window)) [[likely]] {
    Monitor *monitor = stripe.find(address);
    if (monitor && monitor->waiters == 0 && try_leave(monitor)) [[likely]]
      return OBJC_SYNC_SUCCESS;
  }
  return exit_and_wake(address);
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
