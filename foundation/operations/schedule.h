// The order in which an operation queue starts its operations. The queue does the locking.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "foundation/support/ref.h"

namespace graft {

class OperationSchedule {
 public:
  using Ticket = uint64_t;

  Ticket add(id operation, bool is_barrier);
  // Does nothing to an operation that has started or been removed.
  void set_ready(Ticket ticket, bool ready, long priority);
  // The ready operation of highest priority that no barrier holds back, or null.
  Ref<> start_next();
  Ref<> remove(Ticket ticket);

  size_t size() const { return entries_.size(); }
  size_t running() const { return running_; }
  std::vector<Ref<>> operations() const;

 private:
  struct Rank {
    // A barrier has a phase to itself, and a phase starts when the earlier ones are over.
    uint64_t phase;
    long negated_priority;
    Ticket ticket;

    auto operator<=>(const Rank &) const = default;
  };

  struct Entry {
    Ref<> operation;
    Rank rank;
    bool started = false;
  };

  std::map<Ticket, Entry> entries_;
  std::set<Rank> ready_;
  Ticket last_ticket_ = 0;
  uint64_t phase_ = 0;
  size_t running_ = 0;
};

}  // namespace graft
