// What every queue offers, and which queues a thread is working for.
#pragma once

#include <sys/qos.h>

#include <string>

#include "foundation/dispatch/object.h"

namespace graft::dispatch {

// Whether an item may run beside others of its queue.
enum class Access : bool { kShared, kExclusive };

class Queue : public Object {
 public:
  static constexpr Kind kKind = Kind::kQueue;

  Queue(const char *label, qos_class_t qos, int relative_priority)
      : label(label ? label : ""), qos(qos), relative_priority(relative_priority) {}

  virtual void async(Call call, Access access = Access::kShared) = 0;
  virtual void sync(Call call, Access access = Access::kShared) = 0;
  virtual bool is_serial() const = 0;

  // The queue that this one's work is passed to. The main and global queues have none.
  virtual Shared<Queue> target() { return nullptr; }

  // Global queues keep no values.
  virtual void *specific(const void * /*key*/) { return nullptr; }
  virtual void set_specific(const void * /*key*/, Call /*value_and_destructor*/) {}

  // The first of this queue and its targets that matches.
  template <typename Predicate>
  Shared<Queue> find_in_targets(Predicate matches) {
    Shared<Queue> each = this;
    while (each && !matches(*each)) each = each->target();
    return each;
  }

  bool leads_to(const Queue &other) {
    return find_in_targets([&](Queue &each) { return &each == &other; }) != nullptr;
  }

  const std::string label;
  const qos_class_t qos;
  const int relative_priority;
};

Queue &main_queue();
// Null if there is no such class.
Queue *global_queue(qos_class_t qos);
Queue &default_queue();
Queue &queue_or_default(const void *handle);

// Marks its scope as the work of a queue. A sync call nests inside its caller's frames.
class Frame {
 public:
  Frame(Queue &queue, Access access) : queue(queue), access(access), outer_(innermost) {
    innermost = this;
  }
  Frame(const Frame &) = delete;
  ~Frame() { innermost = outer_; }

  template <typename Predicate>
  static bool any(Predicate matches) {
    const Frame *each = innermost;
    while (each && !matches(*each)) each = each->outer_;
    return each != nullptr;
  }

  static Queue &current_queue();

  Queue &queue;
  const Access access;

 private:
  static inline constinit thread_local const Frame *innermost = nullptr;

  const Frame *const outer_;
};

}  // namespace graft::dispatch
