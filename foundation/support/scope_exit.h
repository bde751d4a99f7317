// Work to do on leaving a scope, whether by return or by exception.
#pragma once

namespace graft {

template <typename Action>
class ScopeExit {
 public:
  explicit ScopeExit(Action action) : action_(action) {}
  ScopeExit(const ScopeExit &) = delete;
  ~ScopeExit() { action_(); }

 private:
  Action action_;
};

}  // namespace graft
