// What the main thread's run loop needs to run the main queue.
#pragma once

#include "foundation/platform/waiting.h"

namespace graft::dispatch {

// New work sets this.
Event &main_thread_wakeup();

// Both are false inside an item of the main queue, which a nested run loop must not re-enter.
bool main_queue_has_work();
bool drain_main_queue();

}  // namespace graft::dispatch
