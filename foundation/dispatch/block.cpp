// Blocks that can be cancelled and waited for.
#include "foundation/dispatch/block.h"

#include <dispatch/block.h>
#include <dispatch/group.h>

#include <memory>

#include "foundation/platform/fatal.h"

namespace graft::dispatch {
namespace {

class Cancellable {
 public:
  Cancellable(dispatch_block_t body, Access access) : access(access), body_(copy_of_block(body)) {
    dispatch_group_enter(first_run.get());
  }
  ~Cancellable() { end_first_run(); }

  void run() {
    if (!cancelled) body_.get()();
    end_first_run();
  }

  const Access access;
  const Ref<dispatch_group_t> first_run = adopt(dispatch_group_create());
  std::atomic<bool> cancelled = false;

 private:
  void end_first_run() {
    if (!has_run_.exchange(true)) dispatch_group_leave(first_run.get());
  }

  const Ref<dispatch_block_t> body_;
  std::atomic<bool> has_run_ = false;
};

// The layout that the Blocks ABI gives to the block in dispatch_block_create().
struct CancellableBlock {
  void *isa;
  int flags;
  int reserved;
  void *invoke;
  void *descriptor;
  std::shared_ptr<Cancellable> state;
};

// Such blocks are known by their code.
constinit std::atomic<void *> cancellable_invoke = nullptr;

const CancellableBlock *layout_of(dispatch_block_t block) {
  if (!block) abort_with_message("dispatch: the block is NULL");
  return static_cast<const CancellableBlock *>((const void *)block);
}

Cancellable *find_cancellable(dispatch_block_t block) {
  const CancellableBlock *layout = layout_of(block);
  bool matches = layout->invoke == cancellable_invoke.load(std::memory_order_relaxed);
  return matches ? layout->state.get() : nullptr;
}

Cancellable &cancellable(dispatch_block_t block) {
  if (Cancellable *state = find_cancellable(block)) return *state;
  abort_with_message("dispatch: the block was not made by dispatch_block_create()");
}

}  // namespace

Access access_for(dispatch_block_t block) {
  Cancellable *state = find_cancellable(block);
  return state ? state->access : Access::kShared;
}

Call copying(dispatch_block_t block) {
  return {[](void *copy) {
            ((dispatch_block_t)copy)();
            _Block_release(copy);
          },
          _Block_copy(layout_of(block))};
}

}  // namespace graft::dispatch

using namespace graft::dispatch;

dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block) {
  Access access = flags & DISPATCH_BLOCK_BARRIER ? Access::kExclusive : access_for(block);
  auto state = std::make_shared<Cancellable>(block, access);
  dispatch_block_t wrapper = ^{
    state->run();
  };
  cancellable_invoke.store(layout_of(wrapper)->invoke, std::memory_order_relaxed);
  return Block_copy(wrapper);
}

dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags,
                                                      dispatch_qos_class_t, int,
                                                      dispatch_block_t block) {
  return dispatch_block_create(flags, block);
}

void dispatch_block_perform(dispatch_block_flags_t, DISPATCH_NOESCAPE dispatch_block_t block) {
  block();
}

void dispatch_block_cancel(dispatch_block_t block) { cancellable(block).cancelled = true; }

intptr_t dispatch_block_testcancel(dispatch_block_t block) { return cancellable(block).cancelled; }

intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) {
  return dispatch_group_wait(cancellable(block).first_run.get(), timeout);
}

void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                           dispatch_block_t notification) {
  dispatch_group_notify(cancellable(block).first_run.get(), queue, notification);
}
