// Running a run loop. The steps of a pass come in CoreFoundation's order.
#include "foundation/run_loop/loop.h"

#include <algorithm>

#include "foundation/dispatch/main_queue.h"
#include "foundation/support/scope_exit.h"

namespace graft::run_loop {

Loop::Loop(id object, bool is_main)
    : object(object),
      is_main_(is_main),
      wakeup_(is_main ? dispatch::main_thread_wakeup() : own_wakeup_),
      common_(mode_named("kCFRunLoopCommonModes")) {
  make_common(mode_named("kCFRunLoopDefaultMode"));
}

Mode &Loop::mode_named(const char *name) {
  std::lock_guard guard(state_lock);
  for (Mode &mode : modes_) {
    if (mode.name == name) return mode;
  }
  modes_.push_back({*this, name});
  return modes_.back();
}

void Loop::make_common(Mode &mode) {
  std::lock_guard guard(state_lock);
  mode.is_common = true;
}

const Mode *Loop::current_mode() const {
  std::lock_guard guard(state_lock);
  return innermost_ ? &innermost_->mode : nullptr;
}

void Loop::perform(std::vector<const Mode *> modes, void (^block)(), bool counts_as_source) {
  Ref copy = copy_of_block(block);
  std::lock_guard guard(state_lock);
  if (closed_) return;
  blocks_.push_back({std::move(modes), std::move(copy), counts_as_source, blocks_added_++});
  wake();
}

void Loop::stop() {
  std::lock_guard guard(state_lock);
  if (innermost_) innermost_->stopped = true;
  wake();
}

void Loop::close() {
  struct Membership {
    Ref<> object;
    Input *input;
    Mode *mode;
  };
  std::vector<Membership> memberships;
  std::list<PendingBlock> dropped;
  {
    std::lock_guard guard(state_lock);
    closed_ = true;
    dropped.swap(blocks_);
    for (Mode &mode : modes_) {
      for (const auto &inputs : mode.inputs) {
        for (Input *input : inputs) {
          memberships.push_back({Ref<>(input->definition().object), input, &mode});
        }
      }
    }
  }
  for (const Membership &each : memberships) each.input->remove_from(*each.mode);
}

bool Loop::can_run(const Mode &mode) const {
  std::lock_guard guard(state_lock);
  return &mode != &common_ && !is_empty(mode);
}

CFRunLoopRunResult Loop::run(Mode &mode, Instant deadline, bool return_after_source) {
  if (!can_run(mode)) return kCFRunLoopRunFinished;
  Run run{mode, deadline};
  Run *outer = nullptr;
  {
    std::lock_guard guard(state_lock);
    outer = std::exchange(innermost_, &run);
  }
  ScopeExit leave([&] {
    std::lock_guard guard(state_lock);
    innermost_ = outer;
  });

  fire_inputs(mode, kObserver, kCFRunLoopEntry);
  std::optional<CFRunLoopRunResult> result;
  while (!result) {
    bool handled_source = run_one_pass(run);
    result =
        handled_source && return_after_source ? kCFRunLoopRunHandledSource : reason_to_end(run);
  }
  fire_inputs(mode, kObserver, kCFRunLoopExit);
  return *result;
}

// Returns whether it handled a source.
bool Loop::run_one_pass(const Run &run) {
  const Mode &mode = run.mode;
  fire_inputs(mode, kObserver, kCFRunLoopBeforeTimers);
  fire_inputs(mode, kObserver, kCFRunLoopBeforeSources);
  bool handled = run_blocks(mode);
  handled |= fire_inputs(mode, kSource);
  if (!handled && run.deadline > now()) {
    fire_inputs(mode, kObserver, kCFRunLoopBeforeWaiting);
    wait(run);
    fire_inputs(mode, kObserver, kCFRunLoopAfterWaiting);
  }
  fire_inputs(mode, kTimer);
  handled |= run_main_queue(mode);
  handled |= run_blocks(mode);
  return handled;
}

std::optional<CFRunLoopRunResult> Loop::reason_to_end(const Run &run) const {
  std::lock_guard guard(state_lock);
  if (run.deadline <= now()) return kCFRunLoopRunTimedOut;
  if (run.stopped) return kCFRunLoopRunStopped;
  if (is_empty(run.mode)) return kCFRunLoopRunFinished;
  return std::nullopt;
}

void Loop::wait(const Run &run) {
  Instant deadline = 0;
  {
    std::lock_guard guard(state_lock);
    deadline = wake_time(run);
  }
  waiting_ = true;
  wakeup_.wait(deadline);
  waiting_ = false;
}

// A nested run may have taken a wake-up that was meant for this one, so this looks at everything.
Instant Loop::wake_time(const Run &run) const {
  const Mode &mode = run.mode;
  if (run.stopped || is_empty(mode) || first_block(mode) != blocks_.end()) return 0;
  if (runs_main_queue(mode) && dispatch::main_queue_has_work()) return 0;
  if (!due_inputs(mode, kSource, 0).empty()) return 0;
  Instant time = run.deadline;
  for_each_part(mode, [&](const Mode &part) {
    const auto &timers = part.inputs[kTimer];
    if (!timers.empty()) time = std::min(time, (*timers.begin())->fire_time());
  });
  return time;
}

bool Loop::is_empty(const Mode &mode) const {
  bool has_input = runs_main_queue(mode) || first_block(mode) != blocks_.end();
  for_each_part(mode, [&](const Mode &part) {
    has_input |= !part.inputs[kTimer].empty() || !part.inputs[kSource].empty();
  });
  return !has_input;
}

std::vector<Input *> Loop::due_inputs(const Mode &mode, InputKind kind,
                                      CFRunLoopActivity activity) const {
  std::vector<Input *> due;
  for_each_part(mode, [&](const Mode &part) {
    for (Input *input : part.inputs[kind]) {
      if (input->is_due(activity)) {
        due.push_back(input);
      } else if (kind == kTimer) {
        break;
      }
    }
  });
  std::sort(due.begin(), due.end(), InTurn());
  due.erase(std::unique(due.begin(), due.end()), due.end());
  return due;
}

bool Loop::fire_inputs(const Mode &mode, InputKind kind, CFRunLoopActivity activity) {
  std::vector<Input *> due;
  std::vector<Ref<>> objects;
  {
    std::lock_guard guard(state_lock);
    due = due_inputs(mode, kind, activity);
    objects.reserve(due.size());
    for (Input *input : due) objects.emplace_back(input->definition().object);
  }
  bool fired = false;
  for (size_t index = 0; index < due.size(); ++index) {
    with_autorelease_pool([&] {
      Ref<> object = std::move(objects[index]);
      fired |= due[index]->fire_if_due(*this, activity);
    });
  }
  return fired;
}

std::list<Loop::PendingBlock>::const_iterator Loop::first_block(const Mode &mode) const {
  return std::find_if(blocks_.begin(), blocks_.end(), [&](const PendingBlock &pending) {
    return std::any_of(pending.modes.begin(), pending.modes.end(), [&](const Mode *wanted) {
      return wanted == &mode || (wanted == &common_ && mode.is_common);
    });
  });
}

// Blocks that these blocks add wait for the next call.
bool Loop::run_blocks(const Mode &mode) {
  bool handled_source = false;
  for (std::optional<uint64_t> end;;) {
    std::list<PendingBlock> taken;
    {
      std::lock_guard guard(state_lock);
      if (!end) end = blocks_added_;
      auto next = first_block(mode);
      if (next == blocks_.end() || next->serial >= *end) return handled_source;
      taken.splice(taken.end(), blocks_, next);
    }
    handled_source |= taken.front().counts_as_source;
    with_autorelease_pool([&] {
      taken.front().block.get()();
      taken.clear();
    });
  }
}

bool Loop::run_main_queue(const Mode &mode) {
  {
    std::lock_guard guard(state_lock);
    if (!runs_main_queue(mode)) return false;
  }
  return dispatch::drain_main_queue();
}

}  // namespace graft::run_loop
