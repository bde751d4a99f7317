// Serial and concurrent queues.
//
// A queue has no thread. It admits its items in order, as many at once as their access allows.
// An asynchronous item that is admitted becomes a "turn", which is an item of the target queue. A
// synchronous one wakes its caller, who goes on to wait for the target and then runs it.
#pragma once

#include <vector>

#include "foundation/dispatch/queue.h"
#include "foundation/platform/waiting.h"

namespace graft::dispatch {

struct QueueOptions {
  bool concurrent = false;
  bool inactive = false;
  qos_class_t qos = QOS_CLASS_UNSPECIFIED;
  int relative_priority = 0;

  bool operator==(const QueueOptions &) const = default;
};

class OrderedQueue : public Queue {
 public:
  OrderedQueue(const char *label, const QueueOptions &options, Queue *target);
  ~OrderedQueue() override;

  void async(Call call, Access access) override;
  void sync(Call call, Access access) override;
  bool is_serial() const override { return serial_; }

  void activate() override { change_suspension(&Suspension::activate); }
  void suspend() override { change_suspension(&Suspension::suspend); }
  void resume() override { change_suspension(&Suspension::resume); }

  Shared<Queue> target() override;
  void set_target(Queue &target) override;
  void *specific(const void *key) override;
  void set_specific(const void *key, Call value_and_destructor) override;

 protected:
  virtual void pass_on(Call turn, Queue *target) { target->async(turn); }
  [[noreturn]] void report_deadlock() const;

 private:
  struct Item {
    Call call;
    Access access;
    OrderedQueue *queue;
    Event *waiter = nullptr;
    Item *next = nullptr;

    static void *operator new(size_t size) { return graft_allocate(size); }
    static void operator delete(void *memory) { graft_free(memory); }
  };

  struct Specific {
    const void *key;
    Call value_and_destructor;
  };

  static void take_turn(void *first_item);
  void begin_batch();
  Item *next_in_batch_or_finish();
  Shared<Queue> wait_for_admission(Access access);
  void change_suspension(void (Suspension::*change)());
  Access needed(Access access) const { return serial_ ? Access::kExclusive : access; }

  // These need the lock.
  bool can_admit(Access access) const;
  void admit(Access access);
  void append(Item *item);
  Item *remove_first();
  void finish_and_unlock();
  void start_items_and_unlock();

  const bool serial_;
  Lock lock_;
  Suspension suspension_;
  Shared<Queue> target_;
  Item *first_ = nullptr;
  Item **end_ = &first_;
  size_t waiting_ = 0;
  size_t admitted_ = 0;
  // How many more items a serial queue's turn may take.
  size_t batch_ = 0;
  Access admitted_access_ = Access::kShared;
  std::vector<Specific> specifics_;
};

}  // namespace graft::dispatch
