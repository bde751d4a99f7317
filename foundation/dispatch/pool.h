// The threads that run all dispatch work, and the timers that feed them. None starts until needed.
#pragma once

#include <functional>
#include <memory>

#include "foundation/dispatch/call.h"
#include "foundation/platform/clock.h"

namespace graft::dispatch {

void run_on_worker(Call call);

// Timers share one thread, so their handlers only pass work on and never wait.
void call_at(Instant deadline, Call handler);

// A timer that can be moved or called off. One thread may use it at a time.
class Alarm {
 public:
  Alarm();
  ~Alarm();

  // Replaces the earlier handler, unless that is already due.
  void set(Instant deadline, std::function<void()> handler);

 private:
  struct Timer;
  std::unique_ptr<Timer> timer_;
};

}  // namespace graft::dispatch
