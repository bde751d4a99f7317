// The pool, on Asio: one io_context is the workers' run queue, and another holds the timers.
//
// Workers start on demand, up to one for each processor. Work may block, so while any is kept
// waiting a monitor watches the pool and adds workers. A worker that stays idle ends.
#include "foundation/dispatch/pool.h"

#include <graft/fork_handlers.h>
#include <pthread.h>

#include <algorithm>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <atomic>
#include <cstring>

#include "foundation/platform/fatal.h"
#include "foundation/platform/thread.h"
#include "foundation/support/lock.h"

namespace graft::dispatch {
namespace {

using namespace std::chrono_literals;

constexpr auto kIdleLifetime = 5s;
constexpr std::chrono::nanoseconds kMonitorPeriod = 1ms;
// With this many workers or more, the pool grows only when no work at all is starting.
constexpr long kEagerWorkerLimit = 64;
constexpr long kWorkerLimit = 4096;
constexpr long kStallPeriods = 10;

// An io_context that waits for more work when it runs out.
struct Context : asio::io_context {
  asio::executor_work_guard<executor_type> keep_running{get_executor()};
};

class Pool {
 public:
  // A child of fork() has none of its parent's threads, so it makes a pool of its own.
  static Pool &get() {
    if (Pool *pool = current.load(std::memory_order_acquire)) [[likely]]
      return *pool;
    std::lock_guard guard(creation_lock);
    if (!current) {
      if (!newest) add_fork_handlers(nullptr, nullptr, [] { current = nullptr; });
      current = newest = new Pool(newest);
    }
    return *current;
  }

  void submit(Call call) {
    bool has_worker = spare_workers_-- > 0;
    asio::post(work_, [this, call] {
      progress_.fetch_add(1, std::memory_order_relaxed);
      call.run_in_pool();
      ++spare_workers_;
    });
    if (!has_worker && !add_worker(base_width_)) start_monitor();
  }

  asio::io_context &timers() {
    if (!has_timer_thread_ && !has_timer_thread_.exchange(true)) {
      if (int error = start_detached_thread(run_timers, this)) fail_to_start(error);
    }
    return timers_;
  }

 private:
  explicit Pool(Pool *inherited) : inherited_(inherited) {}

  [[noreturn]] static void fail_to_start(int error) {
    abort_with_message("dispatch: cannot start a thread: %s", std::strerror(error));
  }

  static void *run_timers(void *pool) {
    pthread_setname_np(pthread_self(), "dispatch timers");
    static_cast<Pool *>(pool)->timers_.run();
    return nullptr;
  }

  static void *run_worker(void *argument) {
    pthread_setname_np(pthread_self(), "dispatch worker");
    Pool &pool = *static_cast<Pool *>(argument);
    while (pool.work_.run_one_for(kIdleLifetime) != 0 || !pool.retire_worker()) continue;
    return nullptr;
  }

  bool add_worker(long limit) {
    long count = workers_;
    do {
      if (count >= limit) return false;
    } while (!workers_.compare_exchange_weak(count, count + 1));
    if (int error = start_detached_thread(run_worker, this)) {
      if (--workers_ == 0) fail_to_start(error);
      return false;
    }
    ++spare_workers_;
    return true;
  }

  // Fails if work that was submitted meanwhile counts on this worker.
  bool retire_worker() {
    for (long spare = spare_workers_; spare > 0;) {
      if (!spare_workers_.compare_exchange_weak(spare, spare - 1)) continue;
      --workers_;
      return true;
    }
    return false;
  }

  void start_monitor() {
    if (!monitoring_ && !monitoring_.exchange(true)) watch_for_a_period(0);
  }

  void watch_for_a_period(long stalled_periods) {
    call_at(now() + kMonitorPeriod.count(),
            owning([=, this, progress = progress_.load(),
                    cpu_time = read_clock(CLOCK_PROCESS_CPUTIME_ID)] {
              int64_t cpu_used = read_clock(CLOCK_PROCESS_CPUTIME_ID) - cpu_time;
              review(progress == progress_ ? stalled_periods + 1 : 0,
                     cpu_used < kMonitorPeriod.count() / 2);
            }));
  }

  void review(long stalled_periods, bool workers_are_blocked) {
    long wanted = workers_wanted(stalled_periods, workers_are_blocked);
    for (; wanted > 0 && spare_workers_ < 0 && add_worker(kWorkerLimit); --wanted) {
      stalled_periods = 0;
    }
    if (spare_workers_ < 0) return watch_for_a_period(stalled_periods);
    monitoring_ = false;
    if (spare_workers_ < 0) start_monitor();
  }

  long workers_wanted(long stalled_periods, bool workers_are_blocked) const {
    long count = workers_;
    // Busy workers may be spinning for work that has not started, so add more, ever more slowly.
    if (!workers_are_blocked) return stalled_periods >= kStallPeriods * count ? 1 : 0;
    if (count < kEagerWorkerLimit) return 1;
    return stalled_periods >= kStallPeriods ? count / 4 : 0;
  }

  static inline constinit GlobalLock creation_lock;
  static inline constinit std::atomic<Pool *> current = nullptr;
  static inline constinit Pool *newest = nullptr;

  // No pool is destroyed: its threads may still run while the process exits.
  [[maybe_unused]] Pool *inherited_;
  Context work_;
  Context timers_;
  const long base_width_ = std::max(usable_processor_count(), 2U);
  std::atomic<long> workers_ = 0;
  // Idle workers less waiting items.
  std::atomic<long> spare_workers_ = 0;
  std::atomic<unsigned long> progress_ = 0;
  std::atomic<bool> monitoring_ = false;
  std::atomic<bool> has_timer_thread_ = false;
};

}  // namespace

void run_on_worker(Call call) { Pool::get().submit(call); }

struct Alarm::Timer : asio::steady_timer {
  Timer() : asio::steady_timer(Pool::get().timers()) {}
};

Alarm::Alarm() = default;
Alarm::~Alarm() = default;

void Alarm::set(Instant deadline, std::function<void()> handler) {
  if (!timer_) timer_ = std::make_unique<Timer>();
  timer_->expires_at(Timer::time_point(std::chrono::nanoseconds(deadline)));
  timer_->async_wait([handler = std::move(handler)](asio::error_code cancelled) {
    if (!cancelled) handler();
  });
}

void call_at(Instant deadline, Call handler) {
  auto alarm = std::make_shared<Alarm>();
  alarm->set(deadline, [alarm, handler] { handler(); });
}

}  // namespace graft::dispatch
