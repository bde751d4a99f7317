// The things that a run loop waits for, and the modes that hold them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "foundation/platform/clock.h"
#include "foundation/support/block_ref.h"
#include "foundation/support/lock.h"

namespace graft::run_loop {

class Input;

// Guards every run loop, mode and input. Nothing is released or called out to while it is held.
extern constinit GlobalLock state_lock;

enum InputKind { kTimer, kSource, kObserver, kInputKindCount };

struct InTurn {
  bool operator()(const Input *first, const Input *second) const;
};

class Loop;

struct Mode {
  Loop &loop;
  const std::string name;
  bool is_common = false;
  std::set<Input *, InTurn> inputs[kInputKindCount] = {};
};

// The state of a timer, source, port or observer. Each mode that it is in retains its object.
class Input {
 public:
  using Action = void (^)(unsigned long activity);
  using MembershipHandler = void (^)(const Mode &mode, bool joined);

  struct Definition {
    id object = nullptr;
    InputKind kind = kSource;
    // Lower goes first. Timers go by their fire times instead.
    long order = 0;
    bool repeats = true;
    int64_t interval = 0;
    unsigned long activities = 0;
  };

  // What an input keeps until it is invalidated.
  struct Callbacks {
    Ref<Action> action = {};
    Ref<> info = {};
    Ref<MembershipHandler> membership_changed = {};
  };

  // Makes the input valid. Call it once, before sharing the object.
  void define(const Definition &definition, Callbacks callbacks);
  const Definition &definition() const { return definition_; }

  void add_to(Mode &mode);
  void remove_from(Mode &mode);
  void invalidate();
  bool is_valid() const;
  Ref<> info() const;
  void signal();

  // The date is only carried along, so that it reads back exactly.
  void set_fire_time(Instant time, double date);
  double fire_date() const;

  // Calls the action at once, and invalidates an input that does not repeat.
  void fire(unsigned long activity = 0);
  // Fires, unless the input has left the loop or is no longer due.
  bool fire_if_due(const Loop &loop, unsigned long activity);

  // These need the lock.
  bool is_due(unsigned long activity) const;
  Instant fire_time() const { return position_; }
  const Callbacks &callbacks() const { return callbacks_; }

 private:
  friend InTurn;

  void end_firing(Instant due);
  void reposition();

  Definition definition_;
  Callbacks callbacks_;
  std::vector<Mode *> modes_;
  bool valid_ = false;
  bool signalled_ = false;
  // A nested run of the loop passes over a timer or observer that is firing.
  bool firing_ = false;
  Instant fire_time_ = kNever;
  double fire_date_ = 0;
  // The modes' sort key.
  int64_t position_ = 0;
  uint64_t serial_ = 0;
};

}  // namespace graft::run_loop
