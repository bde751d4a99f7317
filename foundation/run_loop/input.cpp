// Adding, removing and firing a run loop's inputs.
#include "foundation/run_loop/input.h"

#include <algorithm>

#include "foundation/run_loop/loop.h"
#include "foundation/support/scope_exit.h"

namespace graft::run_loop {

constinit GlobalLock state_lock;

bool InTurn::operator()(const Input *first, const Input *second) const {
  return std::pair(first->position_, first->serial_) <
         std::pair(second->position_, second->serial_);
}

void Input::define(const Definition &definition, Callbacks callbacks) {
  static uint64_t last_serial;
  definition_ = definition;
  callbacks_ = std::move(callbacks);
  std::lock_guard guard(state_lock);
  position_ = definition.order;
  serial_ = ++last_serial;
  valid_ = true;
}

void Input::add_to(Mode &mode) {
  Ref<> object(definition_.object);
  Ref<MembershipHandler> handler;
  {
    std::lock_guard guard(state_lock);
    if (!valid_ || mode.loop.is_closed()) return;
    if (!mode.inputs[definition_.kind].insert(this).second) return;
    modes_.push_back(&mode);
    (void)object.detach();
    handler = callbacks_.membership_changed;
    mode.loop.wake();
  }
  if (handler) handler.get()(mode, true);
}

void Input::remove_from(Mode &mode) {
  Ref<> object;
  Ref<> loop_object;
  Ref<MembershipHandler> handler;
  {
    std::lock_guard guard(state_lock);
    if (std::erase(modes_, &mode) == 0) return;
    mode.inputs[definition_.kind].erase(this);
    object = adopt(definition_.object);
    loop_object = Ref<>(mode.loop.object);
    handler = callbacks_.membership_changed;
    mode.loop.wake();
  }
  if (handler) handler.get()(mode, false);
}

void Input::invalidate() {
  Ref<> keep_alive;
  Callbacks dropped;
  for (;;) {
    Mode *mode = nullptr;
    Ref<> loop_object;
    {
      std::lock_guard guard(state_lock);
      valid_ = false;
      if (modes_.empty()) return std::swap(callbacks_, dropped);
      if (!keep_alive) keep_alive = Ref<>(definition_.object);
      mode = modes_.back();
      loop_object = Ref<>(mode->loop.object);
    }
    remove_from(*mode);
  }
}

bool Input::is_valid() const {
  std::lock_guard guard(state_lock);
  return valid_;
}

Ref<> Input::info() const {
  std::lock_guard guard(state_lock);
  return callbacks_.info;
}

void Input::signal() {
  std::lock_guard guard(state_lock);
  signalled_ = true;
}

void Input::set_fire_time(Instant time, double date) {
  std::lock_guard guard(state_lock);
  fire_time_ = time;
  fire_date_ = date;
  reposition();
}

double Input::fire_date() const {
  std::lock_guard guard(state_lock);
  return fire_date_;
}

void Input::reposition() {
  for (Mode *mode : modes_) mode->inputs[kTimer].erase(this);
  position_ = firing_ ? kNever : fire_time_;
  for (Mode *mode : modes_) {
    mode->inputs[kTimer].insert(this);
    mode->loop.wake();
  }
}

bool Input::is_due(unsigned long activity) const {
  if (!valid_ || firing_) return false;
  if (definition_.kind == kTimer) return fire_time_ <= now();
  return definition_.kind == kSource ? signalled_ : (definition_.activities & activity) != 0;
}

void Input::fire(unsigned long activity) {
  Ref<> keep_alive(definition_.object);
  Ref<Action> action;
  {
    std::lock_guard guard(state_lock);
    action = callbacks_.action;
  }
  ScopeExit finish([&] {
    if (!definition_.repeats) invalidate();
  });
  if (action) action.get()(activity);
}

bool Input::fire_if_due(const Loop &loop, unsigned long activity) {
  Instant due = 0;
  {
    std::lock_guard guard(state_lock);
    auto is_of_loop = [&](const Mode *mode) { return &mode->loop == &loop; };
    if (!is_due(activity) || std::none_of(modes_.begin(), modes_.end(), is_of_loop)) return false;
    signalled_ = false;
    firing_ = definition_.kind != kSource;
    due = fire_time_;
    if (definition_.kind == kTimer) reposition();
  }
  ScopeExit finish([&] { end_firing(due); });
  fire(activity);
  return true;
}

void Input::end_firing(Instant due) {
  std::lock_guard guard(state_lock);
  firing_ = false;
  if (definition_.kind != kTimer) return;
  // Ticks that were missed are dropped. A later time that the action chose stands.
  if (definition_.repeats && fire_time_ <= due) {
    Instant next = next_tick(due, definition_.interval, now());
    fire_date_ += static_cast<double>(next - fire_time_) / kNanosecondsPerSecond;
    fire_time_ = next;
  }
  reposition();
}

}  // namespace graft::run_loop
