// Giving work to a queue: now, later, or many times over.
#include <dispatch/queue.h>

#include <algorithm>
#include <memory>

#include "foundation/dispatch/block.h"
#include "foundation/dispatch/deadline.h"
#include "foundation/dispatch/pool.h"
#include "foundation/platform/thread.h"
#include "foundation/platform/waiting.h"

using namespace graft::dispatch;

namespace {

void submit_at(dispatch_time_t when, Shared<Queue> queue, Call call, Access access) {
  graft::Instant deadline = deadline_of(when);
  if (deadline <= graft::now()) return queue->async(call, access);
  call_at(deadline, owning([=, queue = std::move(queue)] { queue->async(call, access); }));
}

// The iterations of one dispatch_apply(). Its caller takes part, so it finishes even if no helper
// ever starts; a helper that starts late finds nothing left, and touches only this object.
class Iterations {
 public:
  Iterations(size_t count, size_t width, Queue &queue, void *context, void (*work)(void *, size_t))
      : count_(count),
        chunk_(count / (width * kChunksPerThread) + 1),
        queue_(queue),
        context_(context),
        work_(work) {}

  void help() noexcept {
    for (size_t index; (index = next_.fetch_add(chunk_)) < count_;) {
      size_t size = std::min(chunk_, count_ - index);
      Frame frame(queue_, Access::kShared);
      for (size_t end = index + size; index < end; ++index) {
        graft::with_autorelease_pool([&] { work_(context_, index); });
      }
      graft::describe_release(&done_);
      if ((finished_ += size) == count_) done_.set();
    }
  }

  void wait() { done_.wait(); }

 private:
  static constexpr size_t kChunksPerThread = 64;

  const size_t count_;
  const size_t chunk_;
  Queue &queue_;
  void *const context_;
  void (*const work_)(void *, size_t);
  std::atomic<size_t> next_ = 0;
  std::atomic<size_t> finished_ = 0;
  graft::Event done_;
};

}  // namespace

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  unwrap<Queue>(queue).async({work, context});
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
  unwrap<Queue>(queue).async(copying(block), access_for(block));
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  unwrap<Queue>(queue).async({work, context}, Access::kExclusive);
}

void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
  unwrap<Queue>(queue).async(copying(block), Access::kExclusive);
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  unwrap<Queue>(queue).sync({work, context});
}

void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  unwrap<Queue>(queue).sync(borrowing(block), access_for(block));
}

void dispatch_async_and_wait(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_sync(queue, block);
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  unwrap<Queue>(queue).sync({work, context}, Access::kExclusive);
}

void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  unwrap<Queue>(queue).sync(borrowing(block), Access::kExclusive);
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context,
                      dispatch_function_t work) {
  if (when == DISPATCH_TIME_FOREVER) return;
  submit_at(when, &unwrap<Queue>(queue), {work, context}, Access::kShared);
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
  if (when == DISPATCH_TIME_FOREVER) return;
  submit_at(when, &unwrap<Queue>(queue), copying(block), access_for(block));
}

void dispatch_apply_f(size_t iterations, dispatch_queue_t handle, void *context,
                      void (*work)(void *, size_t)) {
  if (iterations == 0) return;
  Queue &queue = queue_or_default(handle);
  queue.sync(borrowing([&] {
    bool in_order = queue.find_in_targets([](Queue &each) { return each.is_serial(); }) != nullptr;
    size_t width = in_order ? 1 : std::min<size_t>(iterations, graft::usable_processor_count());
    auto shared = std::make_shared<Iterations>(iterations, width, queue, context, work);
    while (--width > 0) run_on_worker(owning([shared] { shared->help(); }));
    shared->help();
    shared->wait();
  }));
}

void dispatch_apply(size_t iterations, dispatch_queue_t queue,
                    DISPATCH_NOESCAPE void (^block)(size_t)) {
  dispatch_apply_f(iterations, queue, (void *)block,
                   [](void *context, size_t index) { ((void (^)(size_t))context)(index); });
}

// The mean nanoseconds that the block takes. As on Darwin, programs declare this themselves.
DISPATCH_EXPORT uint64_t dispatch_benchmark(size_t count, dispatch_block_t block) {
  graft::Instant start = graft::now();
  for (size_t run = 0; run < count; ++run) block();
  return count ? (graft::now() - start) / count : 0;
}
