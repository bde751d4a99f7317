// The recursive, sleeping locks behind @synchronized. One is named by an address, which is never
// read, and takes memory only while it is held or awaited.
#pragma once

namespace graft {

// These return what objc_sync_enter() and objc_sync_exit() do.
int enter_monitor(const void *address);
int exit_monitor(const void *address);

void forget_monitors_after_fork();

class MonitorGuard {
 public:
  explicit MonitorGuard(const void *address) : address_(address) { enter_monitor(address); }
  ~MonitorGuard() { exit_monitor(address_); }
  MonitorGuard(const MonitorGuard &) = delete;
  MonitorGuard &operator=(const MonitorGuard &) = delete;

 private:
  const void *address_;
};

}  // namespace graft
