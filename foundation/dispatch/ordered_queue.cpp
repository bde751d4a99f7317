// Admitting a queue's items and running its turns.
#include "foundation/dispatch/ordered_queue.h"

#include <algorithm>

#include "foundation/platform/fatal.h"
#include "foundation/support/scope_exit.h"

namespace graft::dispatch {

static void destroy_specific(Call value_and_destructor) {
  if (value_and_destructor.function) default_queue().async(value_and_destructor);
}

OrderedQueue::OrderedQueue(const char *label, const QueueOptions &options, Queue *target)
    : Queue(label, options.qos, options.relative_priority),
      serial_(!options.concurrent),
      suspension_(options.inactive),
      target_(target) {}

OrderedQueue::~OrderedQueue() {
  if (first_) {
    abort_with_message("dispatch: release of suspended queue \"%s\", which has work to do",
                       label.c_str());
  }
  for (const Specific &each : specifics_) destroy_specific(each.value_and_destructor);
}

void OrderedQueue::async(Call call, Access access) {
  auto *item = new Item{call, needed(access), this};
  lock_.lock();
  append(item);
  start_items_and_unlock();
}

void OrderedQueue::sync(Call call, Access access) {
  access = needed(access);
  bool waits_for_itself = Frame::any([&](const Frame &frame) {
    return &frame.queue == this &&
           (access == Access::kExclusive || frame.access == Access::kExclusive);
  });
  if (waits_for_itself) report_deadlock();

  Shared<OrderedQueue> keep_alive = this;
  Shared<Queue> target = wait_for_admission(access);
  ScopeExit finish([&] {
    lock_.lock();
    finish_and_unlock();
  });
  target->sync(borrowing([&] {
    Frame frame(*this, access);
    call();
  }));
}

void OrderedQueue::report_deadlock() const {
  abort_with_message("dispatch_sync called on queue \"%s\", already owned by current thread",
                     label.c_str());
}

Shared<Queue> OrderedQueue::wait_for_admission(Access access) {
  lock_.lock();
  if (!first_ && can_admit(access)) {
    admit(access);
    Shared<Queue> target = target_;
    lock_.unlock();
    return target;
  }
  Event admitted;
  Item item{{}, access, this, &admitted};
  append(&item);
  lock_.unlock();
  admitted.wait();
  return target();
}

bool OrderedQueue::can_admit(Access access) const {
  if (!suspension_.allows_work()) return false;
  return admitted_ == 0 || (access == Access::kShared && admitted_access_ == Access::kShared);
}

void OrderedQueue::admit(Access access) {
  ++admitted_;
  admitted_access_ = access;
}

void OrderedQueue::append(Item *item) {
  *std::exchange(end_, &item->next) = item;
  ++waiting_;
}

OrderedQueue::Item *OrderedQueue::remove_first() {
  Item *item = std::exchange(first_, first_->next);
  if (--waiting_ == 0) end_ = &first_;
  return item;
}

void OrderedQueue::finish_and_unlock() {
  --admitted_;
  start_items_and_unlock();
}

void OrderedQueue::start_items_and_unlock() {
  Item *next = first_;
  size_t count = 0;
  for (; first_ && can_admit(first_->access); ++count) admit(remove_first()->access);
  if (count == 0) return lock_.unlock();
  // An item that has started may drop every other reference to the queue.
  Shared<OrderedQueue> self = this;
  Shared<Queue> target = target_;
  lock_.unlock();

  for (; count > 0; --count) {
    Item *item = std::exchange(next, next->next);
    if (item->waiter) {
      item->waiter->set();
    } else {
      intrusive_ptr_add_ref(this);
      pass_on({take_turn, item}, target.get());
    }
  }
}

void OrderedQueue::take_turn(void *first_item) {
  auto *item = static_cast<Item *>(first_item);
  Shared<OrderedQueue> queue(item->queue, /*add_ref=*/false);
  Frame frame(*queue, item->access);
  if (queue->serial_) queue->begin_batch();
  for (; item; item = queue->next_in_batch_or_finish()) {
    item->call.run_in_pool();
    delete item;
  }
}

// A worker can stay for as long as there is work. The main thread, or a queue that is a target,
// has other things to do.
void OrderedQueue::begin_batch() {
  std::lock_guard guard(lock_);
  bool has_worker = target_ && target_ == global_queue(target_->qos);
  batch_ = has_worker ? SIZE_MAX : waiting_;
}

OrderedQueue::Item *OrderedQueue::next_in_batch_or_finish() {
  lock_.lock();
  if (batch_ == 0 || !first_ || first_->waiter || !suspension_.allows_work()) {
    finish_and_unlock();
    return nullptr;
  }
  --batch_;
  Item *item = remove_first();
  lock_.unlock();
  return item;
}

void OrderedQueue::change_suspension(void (Suspension::*change)()) {
  lock_.lock();
  (suspension_.*change)();
  start_items_and_unlock();
}

Shared<Queue> OrderedQueue::target() {
  std::lock_guard guard(lock_);
  return target_;
}

void OrderedQueue::set_target(Queue &target) {
  if (target.leads_to(*this)) {
    abort_with_message("dispatch_set_target_queue: \"%s\" would be its own target", label.c_str());
  }
  Shared<Queue> other = &target;
  std::lock_guard guard(lock_);
  target_.swap(other);
  batch_ = 0;
}

void *OrderedQueue::specific(const void *key) {
  std::lock_guard guard(lock_);
  for (const Specific &each : specifics_) {
    if (each.key == key) return each.value_and_destructor.context;
  }
  return nullptr;
}

void OrderedQueue::set_specific(const void *key, Call value_and_destructor) {
  std::lock_guard guard(lock_);
  std::erase_if(specifics_, [&](const Specific &each) {
    if (each.key == key) destroy_specific(each.value_and_destructor);
    return each.key == key;
  });
  if (value_and_destructor.context) specifics_.push_back({key, value_and_destructor});
}

}  // namespace graft::dispatch
