// Sources. Each has one delivery on its queue at most, so its handlers never overlap, and events
// that come meanwhile are merged.
#include <dispatch/source.h>

#include <algorithm>

#include "foundation/dispatch/deadline.h"
#include "foundation/dispatch/pool.h"
#include "foundation/dispatch/queue.h"
#include "foundation/platform/fatal.h"
#include "foundation/support/lock.h"

struct dispatch_source_type_s {
  // Null for a timer.
  uintptr_t (*merge)(uintptr_t pending, uintptr_t value);
};

const dispatch_source_type_s _dispatch_source_type_timer = {nullptr};
const dispatch_source_type_s _dispatch_source_type_data_add = {
    [](uintptr_t pending, uintptr_t value) { return pending + value; }};
const dispatch_source_type_s _dispatch_source_type_data_or = {
    [](uintptr_t pending, uintptr_t value) { return pending | value; }};
const dispatch_source_type_s _dispatch_source_type_data_replace = {
    [](uintptr_t, uintptr_t value) { return value; }};

namespace graft::dispatch {
namespace {

class Source : public Object {
 public:
  static constexpr Kind kKind = Kind::kSource;

  enum Occasion { kRegistration, kEvent, kCancellation, kOccasionCount };

  Source(dispatch_source_type_t type, Queue &queue) : type_(type), queue_(&queue) {}

  void activate() override {
    change([&] { suspension_.activate(); });
  }
  void suspend() override {
    change([&] { suspension_.suspend(); });
  }
  void resume() override {
    change([&] { suspension_.resume(); });
  }
  void cancel() {
    change([&] { cancelled_ = true; });
  }

  bool is_cancelled() const { return cancelled_; }
  uintptr_t data() const { return data_; }

  void set_target(Queue &target) override {
    Shared<Queue> other = &target;
    change([&] { queue_.swap(other); });
  }

  void set_handler(Occasion occasion, dispatch_block_t block) {
    Handler other = copy_of_block(block);
    change([&] { std::swap(handlers_[occasion], other); });
  }

  void set_handler(Occasion occasion, dispatch_function_t function) {
    dispatch_block_t block = ^{
      function(context);
    };
    set_handler(occasion, function ? block : dispatch_block_t());
  }

  void set_timer(Instant start, uint64_t interval) {
    if (type_->merge) abort_with_message("dispatch_source_set_timer: the source is not a timer");
    change([&] {
      next_tick_ = start;
      interval_ = static_cast<int64_t>(std::clamp<uint64_t>(interval, 1, kNever));
    });
  }

  void merge(uintptr_t value) {
    if (!type_->merge) abort_with_message("dispatch_source_merge_data: the source is a timer");
    change([&] { pending_ = type_->merge(pending_, value); });
  }

 private:
  using Handler = Ref<dispatch_block_t>;

  // Makes a change under the lock, and then does what the new state calls for.
  template <typename Change>
  void change(Change make_change) {
    Shared<Queue> queue;
    {
      std::lock_guard guard(lock_);
      make_change();
      if (delivering_ || !suspension_.allows_work()) return;
      if (!has_delivery()) return set_alarm();
      delivering_ = true;
      queue = queue_;
    }
    queue->async(owning([source = Shared<Source>(this)] { source->deliver(); }));
  }

  bool has_delivery() const {
    if (cancelled_)
      return handlers_[kRegistration] || handlers_[kEvent] || handlers_[kCancellation];
    return handlers_[kRegistration] || pending_ != 0 || next_tick_ <= now();
  }

  void set_alarm() {
    if (cancelled_ || next_tick_ == kNever || next_tick_ == alarm_time_) return;
    alarm_time_ = next_tick_;
    alarm_.set(alarm_time_, [weak = WeakRef<>(handle())] {
      if (Ref<> strong = weak.load()) unwrap<Source>(strong.get()).change([] {});
    });
  }

  void deliver() {
    Handler dropped[kOccasionCount];
    Handler handler;
    change([&] {
      if (!suspension_.allows_work()) return;
      if (cancelled_) {
        std::swap(handlers_, dropped);
        handler = dropped[kCancellation];
      } else if (handlers_[kRegistration]) {
        handler = std::move(handlers_[kRegistration]);
      } else if (uintptr_t data = take_data()) {
        data_ = data;
        handler = handlers_[kEvent];
      }
    });
    if (handler) handler.get()();
    change([&] { delivering_ = false; });
  }

  uintptr_t take_data() {
    Instant present = now();
    if (next_tick_ > present) return std::exchange(pending_, 0);
    Instant due = std::exchange(next_tick_, next_tick(next_tick_, interval_, present));
    return (present - due) / interval_ + 1;
  }

  const dispatch_source_type_t type_;
  Lock lock_;
  Shared<Queue> queue_;
  Suspension suspension_{/*inactive=*/true};
  Handler handlers_[kOccasionCount];
  bool delivering_ = false;
  std::atomic<bool> cancelled_ = false;
  uintptr_t pending_ = 0;
  std::atomic<uintptr_t> data_ = 0;

  Instant next_tick_ = kNever;
  int64_t interval_ = kNever;
  Instant alarm_time_ = kNever;
  Alarm alarm_;
};

}  // namespace
}  // namespace graft::dispatch

using namespace graft::dispatch;

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t, uintptr_t,
                                         dispatch_queue_t queue) {
  return wrap<dispatch_source_t>(create<Source>(type, queue_or_default(queue)));
}

void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval,
                               uint64_t) {
  unwrap<Source>(source).set_timer(deadline_of(start), interval);
}

void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) {
  unwrap<Source>(source).merge(value);
}

uintptr_t dispatch_source_get_data(dispatch_source_t source) {
  return unwrap<Source>(source).data();
}

void dispatch_source_cancel(dispatch_source_t source) { unwrap<Source>(source).cancel(); }

intptr_t dispatch_source_testcancel(dispatch_source_t source) {
  return unwrap<Source>(source).is_cancelled();
}

void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
  unwrap<Source>(source).set_handler(Source::kEvent, handler);
}

void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler) {
  unwrap<Source>(source).set_handler(Source::kEvent, handler);
}

void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
  unwrap<Source>(source).set_handler(Source::kCancellation, handler);
}

void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler) {
  unwrap<Source>(source).set_handler(Source::kCancellation, handler);
}

void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler) {
  unwrap<Source>(source).set_handler(Source::kRegistration, handler);
}

void dispatch_source_set_registration_handler_f(dispatch_source_t source,
                                                dispatch_function_t handler) {
  unwrap<Source>(source).set_handler(Source::kRegistration, handler);
}
