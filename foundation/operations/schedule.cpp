// Choosing the next operation.
#include "foundation/operations/schedule.h"

namespace graft {

OperationSchedule::Ticket OperationSchedule::add(id operation, bool is_barrier) {
  Ticket ticket = ++last_ticket_;
  phase_ += is_barrier;
  entries_.emplace_hint(entries_.end(), ticket, Entry{Ref<>(operation), {phase_, 0, ticket}});
  phase_ += is_barrier;
  return ticket;
}

void OperationSchedule::set_ready(Ticket ticket, bool ready, long priority) {
  auto found = entries_.find(ticket);
  if (found == entries_.end() || found->second.started) return;
  Rank &rank = found->second.rank;
  ready_.erase(rank);
  rank.negated_priority = -priority;
  if (ready) ready_.insert(rank);
}

Ref<> OperationSchedule::start_next() {
  if (ready_.empty() || ready_.begin()->phase != entries_.begin()->second.rank.phase) return {};
  Entry &entry = entries_.at(ready_.extract(ready_.begin()).value().ticket);
  entry.started = true;
  ++running_;
  return entry.operation;
}

Ref<> OperationSchedule::remove(Ticket ticket) {
  auto node = entries_.extract(ticket);
  if (!node) return {};
  running_ -= node.mapped().started;
  ready_.erase(node.mapped().rank);
  return std::move(node.mapped().operation);
}

std::vector<Ref<>> OperationSchedule::operations() const {
  std::vector<Ref<>> all;
  all.reserve(entries_.size());
  for (const auto &[ticket, entry] : entries_) all.push_back(entry.operation);
  return all;
}

}  // namespace graft
