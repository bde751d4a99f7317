// The queues that have threads: the global queues share the pool, and the main queue has the main
// thread whenever that runs its run loop.
#include <dispatch/queue.h>

#include "foundation/dispatch/main_queue.h"
#include "foundation/dispatch/ordered_queue.h"
#include "foundation/dispatch/pool.h"
#include "foundation/platform/fatal.h"
#include "foundation/platform/thread.h"
#include "foundation/platform/waiting.h"

namespace graft::dispatch {
namespace {

class GlobalQueue : public Queue {
 public:
  GlobalQueue(const char *label, qos_class_t qos) : Queue(label, qos, 0) {}

  bool is_serial() const override { return false; }

  void async(Call call, Access access) override {
    run_on_worker(owning([=, this] { sync(call, access); }));
  }

  // A barrier means nothing to a queue that the whole process shares.
  void sync(Call call, Access) override {
    Frame frame(*this, Access::kShared);
    call();
  }
};

// Being serial, the main queue has one turn at most. Whoever admits it writes it here and then sets
// the flag; the main thread clears the flag and then reads it.
Call main_turn;
constinit std::atomic<bool> has_main_turn = false;

class MainQueue : public OrderedQueue {
 public:
  MainQueue() : OrderedQueue("com.apple.main-thread", {.qos = qos_class_main()}, nullptr) {}

  void sync(Call call, Access access) override {
    if (is_main_thread()) report_deadlock();
    Event done;
    async(owning([call, &done] {
            call.run_in_pool();
            done.set();
          }),
          access);
    done.wait();
  }

  void suspend() override {}
  void resume() override {}
  void set_target(Queue &) override {}

 private:
  void pass_on(Call turn, Queue *) override {
    main_turn = turn;
    describe_release(&main_turn);
    has_main_turn = true;
    main_thread_wakeup().set();
  }
};

template <qos_class_t qos>
Queue *global_queue_named(const char *label) {
  static Queue &queue = create_immortal<GlobalQueue>(label, qos);
  return &queue;
}

}  // namespace

Queue &main_queue() {
  static Queue &queue = create_immortal<MainQueue>();
  return queue;
}

Queue *global_queue(qos_class_t qos) {
  switch (qos) {
    case QOS_CLASS_USER_INTERACTIVE:
      return global_queue_named<QOS_CLASS_USER_INTERACTIVE>("com.apple.root.user-interactive-qos");
    case QOS_CLASS_USER_INITIATED:
      return global_queue_named<QOS_CLASS_USER_INITIATED>("com.apple.root.user-initiated-qos");
    case QOS_CLASS_DEFAULT:
    case QOS_CLASS_UNSPECIFIED:
      return global_queue_named<QOS_CLASS_DEFAULT>("com.apple.root.default-qos");
    case QOS_CLASS_UTILITY:
      return global_queue_named<QOS_CLASS_UTILITY>("com.apple.root.utility-qos");
    case QOS_CLASS_BACKGROUND:
      return global_queue_named<QOS_CLASS_BACKGROUND>("com.apple.root.background-qos");
  }
  return nullptr;
}

Queue &default_queue() { return *global_queue(QOS_CLASS_DEFAULT); }

Queue &queue_or_default(const void *handle) {
  return handle ? unwrap<Queue>(handle) : default_queue();
}

Queue &Frame::current_queue() {
  if (innermost) return innermost->queue;
  return is_main_thread() ? main_queue() : default_queue();
}

Event &main_thread_wakeup() {
  static constinit Event wakeup;
  return wakeup;
}

bool main_queue_has_work() { return has_main_turn; }

bool drain_main_queue() {
  if (!has_main_turn.exchange(false)) return false;
  describe_acquire(&main_turn);
  Call turn = main_turn;
  turn();
  return true;
}

}  // namespace graft::dispatch

using namespace graft::dispatch;

dispatch_queue_main_t dispatch_get_main_queue() { return wrap<dispatch_queue_t>(main_queue()); }

static qos_class_t qos_for_identifier(intptr_t identifier) {
  switch (identifier) {
    case DISPATCH_QUEUE_PRIORITY_HIGH:
      return QOS_CLASS_USER_INITIATED;
    case DISPATCH_QUEUE_PRIORITY_LOW:
      return QOS_CLASS_UTILITY;
    case DISPATCH_QUEUE_PRIORITY_BACKGROUND:
      return QOS_CLASS_BACKGROUND;
    default:
      return static_cast<qos_class_t>(identifier);
  }
}

dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags) {
  constexpr uintptr_t kOvercommit = 2;
  Queue *queue = flags & ~kOvercommit ? nullptr : global_queue(qos_for_identifier(identifier));
  return queue ? wrap<dispatch_queue_t>(*queue) : nullptr;
}

void dispatch_main() {
  if (!graft::is_main_thread()) {
    graft::abort_with_message("dispatch_main() must be called on the main thread");
  }
  for (;;) {
    if (!drain_main_queue()) main_thread_wakeup().wait();
  }
}
