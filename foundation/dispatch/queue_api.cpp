// Creating queues and asking about them.
#include <dispatch/queue.h>

#include "foundation/dispatch/ordered_queue.h"
#include "foundation/platform/fatal.h"
#include "foundation/platform/thread.h"

using namespace graft::dispatch;

namespace {

// Callers never release attributes, so there is one lasting object for each set of options.
class QueueAttributes : public Object {
 public:
  static constexpr Kind kKind = Kind::kQueueAttributes;

  QueueAttributes(const QueueOptions &options, QueueAttributes *next)
      : options_(options), next_(next) {}

  static dispatch_queue_attr_t with(const QueueOptions &options) {
    static constinit graft::GlobalLock lock;
    static QueueAttributes *first;
    std::lock_guard guard(lock);
    QueueAttributes *found = first;
    while (found && found->options_ != options) found = found->next_;
    if (!found) found = first = &create_immortal<QueueAttributes>(options, first);
    return wrap<dispatch_queue_attr_t>(*found);
  }

  static QueueOptions options_of(dispatch_queue_attr_t attr) {
    return attr ? unwrap<QueueAttributes>(attr).options_ : QueueOptions();
  }

 private:
  const QueueOptions options_;
  QueueAttributes *const next_;
};

bool is_working_for(Queue &queue, Access access) {
  if (&queue == &main_queue()) return graft::is_main_thread();
  return Frame::any([&](const Frame &frame) {
    if (access == Access::kShared) return frame.queue.leads_to(queue);
    return &frame.queue == &queue && frame.access == Access::kExclusive;
  });
}

void assert_working_for(dispatch_queue_t handle, Access access, bool expected) {
  Queue &queue = unwrap<Queue>(handle);
  if (is_working_for(queue, access) == expected) return;
  graft::abort_with_message(
      "Assertion failed: Block was %sexpected to %s on queue [%s]", expected ? "" : "not ",
      access == Access::kShared ? "execute" : "act as a barrier", queue.label.c_str());
}

}  // namespace

dispatch_queue_attr_t _dispatch_queue_attr_concurrent() {
  return QueueAttributes::with({.concurrent = true});
}

dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attr) {
  QueueOptions options = QueueAttributes::options_of(attr);
  options.inactive = true;
  return QueueAttributes::with(options);
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t attr, dispatch_autorelease_frequency_t) {
  return QueueAttributes::with(QueueAttributes::options_of(attr));
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attr,
                                                              dispatch_qos_class_t qos_class,
                                                              int relative_priority) {
  bool in_range = relative_priority <= 0 && relative_priority >= QOS_MIN_RELATIVE_PRIORITY;
  if (!in_range || !global_queue(qos_class)) return attr;
  QueueOptions options = QueueAttributes::options_of(attr);
  options.qos = qos_class;
  options.relative_priority = relative_priority;
  return QueueAttributes::with(options);
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attr) {
  return dispatch_queue_create_with_target(label, attr, nullptr);
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attr,
                                                   dispatch_queue_t target) {
  QueueOptions options = QueueAttributes::options_of(attr);
  Queue *chosen = target ? &unwrap<Queue>(target) : global_queue(options.qos);
  return wrap<dispatch_queue_t>(create<OrderedQueue>(label, options, chosen));
}

dispatch_queue_t dispatch_get_current_queue() {
  return wrap<dispatch_queue_t>(Frame::current_queue());
}

const char *dispatch_queue_get_label(dispatch_queue_t queue) {
  return (queue ? unwrap<Queue>(queue) : Frame::current_queue()).label.c_str();
}

dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *relative_priority) {
  if (relative_priority) *relative_priority = unwrap<Queue>(queue).relative_priority;
  return unwrap<Queue>(queue).qos;
}

qos_class_t qos_class_main() { return QOS_CLASS_USER_INTERACTIVE; }

qos_class_t qos_class_self() {
  // Every line of targets ends in a queue that has a class.
  return Frame::current_queue()
      .find_in_targets([](Queue &each) { return each.qos != QOS_CLASS_UNSPECIFIED; })
      ->qos;
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *context,
                                 dispatch_function_t destructor) {
  unwrap<Queue>(queue).set_specific(key, {destructor, context});
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) {
  return unwrap<Queue>(queue).specific(key);
}

void *dispatch_get_specific(const void *key) {
  void *value = nullptr;
  Frame::current_queue().find_in_targets([&](Queue &each) {
    value = each.specific(key);
    return value != nullptr;
  });
  return value;
}

void dispatch_assert_queue(dispatch_queue_t queue) {
  assert_working_for(queue, Access::kShared, true);
}

void dispatch_assert_queue_barrier(dispatch_queue_t queue) {
  assert_working_for(queue, Access::kExclusive, true);
}

void dispatch_assert_queue_not(dispatch_queue_t queue) {
  assert_working_for(queue, Access::kShared, false);
}
