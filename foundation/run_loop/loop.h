// A thread's run loop.
#pragma once

#include <CoreFoundation/CFRunLoop.h>

#include <list>
#include <optional>

#include "foundation/platform/waiting.h"
#include "foundation/run_loop/input.h"

namespace graft::run_loop {

class Loop {
 public:
  // `object` is the NSRunLoop that owns this.
  Loop(id object, bool is_main);

  // Modes last as long as the loop. What is in the one named kCFRunLoopCommonModes counts as being
  // in each common mode.
  Mode &mode_named(const char *name);
  void make_common(Mode &mode);
  const Mode *current_mode() const;

  // Runs the block once, in any of the modes.
  void perform(std::vector<const Mode *> modes, void (^block)(), bool counts_as_source);

  // Whether there is anything to wait for in the mode.
  bool can_run(const Mode &mode) const;
  CFRunLoopRunResult run(Mode &mode, Instant deadline, bool return_after_source);
  // Ends the innermost run, if there is one.
  void stop();
  void wake() { wakeup_.set(); }
  bool is_waiting() const { return waiting_; }

  // When the thread ends: lets go of everything, and takes nothing more.
  void close();
  // Needs the lock.
  bool is_closed() const { return closed_; }

  const id object;

 private:
  struct Run {
    Mode &mode;
    Instant deadline;
    bool stopped = false;
  };

  struct PendingBlock {
    std::vector<const Mode *> modes;
    Ref<void (^)()> block;
    bool counts_as_source;
    uint64_t serial;
  };

  bool run_one_pass(const Run &run);
  std::optional<CFRunLoopRunResult> reason_to_end(const Run &run) const;
  void wait(const Run &run);
  bool fire_inputs(const Mode &mode, InputKind kind, CFRunLoopActivity activity = 0);
  bool run_blocks(const Mode &mode);
  bool run_main_queue(const Mode &mode);

  // These need the lock.
  std::vector<Input *> due_inputs(const Mode &mode, InputKind kind,
                                  CFRunLoopActivity activity) const;
  std::list<PendingBlock>::const_iterator first_block(const Mode &mode) const;
  bool runs_main_queue(const Mode &mode) const { return is_main_ && mode.is_common; }
  bool is_empty(const Mode &mode) const;
  Instant wake_time(const Run &run) const;

  // The mode, and then the common inputs if it shares them.
  template <typename Visit>
  void for_each_part(const Mode &mode, Visit visit) const {
    visit(mode);
    if (mode.is_common) visit(common_);
  }

  const bool is_main_;
  Event own_wakeup_;
  Event &wakeup_;
  std::list<Mode> modes_;
  Mode &common_;
  std::list<PendingBlock> blocks_;
  uint64_t blocks_added_ = 0;
  Run *innermost_ = nullptr;
  std::atomic<bool> waiting_ = false;
  bool closed_ = false;
};

}  // namespace graft::run_loop
