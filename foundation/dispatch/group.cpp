// Groups: a count of unfinished work, and those who wait for it to reach zero.
#include <dispatch/group.h>

#include <vector>

#include "foundation/dispatch/block.h"
#include "foundation/dispatch/deadline.h"
#include "foundation/platform/fatal.h"
#include "foundation/platform/waiting.h"

namespace graft::dispatch {
namespace {

class Group : public Object {
 public:
  static constexpr Kind kKind = Kind::kGroup;

  // A group keeps itself alive while it has work.
  void enter() {
    std::lock_guard guard(lock_);
    if (unfinished_++ == 0) intrusive_ptr_add_ref(this);
  }

  void leave() {
    std::vector<Notification> due;
    {
      std::lock_guard guard(lock_);
      if (unfinished_ == 0) abort_with_message("Unbalanced call to dispatch_group_leave()");
      if (--unfinished_ > 0) return;
      due.swap(notifications_);
      ++times_emptied_;
      emptied_.notify_all();
    }
    for (const Notification &each : due) each.queue->async(each.call, each.access);
    intrusive_ptr_release(this);
  }

  bool wait(Instant deadline) {
    std::lock_guard guard(lock_);
    // The group may have more work again by the time that this thread wakes.
    return unfinished_ == 0 || emptied_.wait_until(lock_, deadline, [&, before = times_emptied_] {
      return times_emptied_ != before;
    });
  }

  void async(Queue &queue, Call call, Access access) {
    enter();
    queue.async(owning([=, this] {
                  call.run_in_pool();
                  leave();
                }),
                access);
  }

  void notify(Queue &queue, Call call, Access access) {
    {
      std::lock_guard guard(lock_);
      if (unfinished_ > 0) return notifications_.push_back({&queue, call, access});
    }
    queue.async(call, access);
  }

 private:
  struct Notification {
    Shared<Queue> queue;
    Call call;
    Access access;
  };

  Lock lock_;
  Condition emptied_;
  size_t unfinished_ = 0;
  size_t times_emptied_ = 0;
  std::vector<Notification> notifications_;
};

}  // namespace
}  // namespace graft::dispatch

using namespace graft::dispatch;

dispatch_group_t dispatch_group_create() { return wrap<dispatch_group_t>(create<Group>()); }

void dispatch_group_enter(dispatch_group_t group) { unwrap<Group>(group).enter(); }

void dispatch_group_leave(dispatch_group_t group) { unwrap<Group>(group).leave(); }

intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
  return unwrap<Group>(group).wait(deadline_of(timeout)) ? 0 : kTimedOut;
}

void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                            dispatch_function_t work) {
  unwrap<Group>(group).async(unwrap<Queue>(queue), {work, context}, Access::kShared);
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  unwrap<Group>(group).async(unwrap<Queue>(queue), copying(block), access_for(block));
}

void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                             dispatch_function_t work) {
  unwrap<Group>(group).notify(unwrap<Queue>(queue), {work, context}, Access::kShared);
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  unwrap<Group>(group).notify(unwrap<Queue>(queue), copying(block), access_for(block));
}
