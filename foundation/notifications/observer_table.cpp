// Files each observation under every key that posting or removing could ask for.
#include "foundation/notifications/observer_table.h"

#include <objc/message.h>

#include <algorithm>

#include "foundation/support/lock.h"

namespace graft {
namespace {

// Nothing is released under it: whoever erases an observation holds a reference of their own.
constinit GlobalLock observer_tables_lock;

bool accepts_weak_references(id object) { return bool{WeakRef<>(object).load()}; }

// A weak reference that starts as nil is right for an object that is being deallocated.
bool can_watch(id object) {
  return object && (accepts_weak_references(object) || _objc_rootIsDeallocating(object));
}

}  // namespace

Observation::Observation(id observer, SEL selector, id name, id sender, id handler)
    : selector_(selector),
      name_(name),
      observer_(observer),
      sender_(sender),
      weak_observer_(observer),
      weak_sender_(sender),
      handler_(handler),
      token_(handler ? observer : nullptr),
      watches_observer_(can_watch(observer)),
      watches_sender_(can_watch(sender)) {}

Ref<> Observation::load_observer() const {
  if (handler_) return handler_;
  return watches_observer_ ? weak_observer_.load() : Ref<>(observer_);
}

bool Observation::deliver(id notification, const NoticeName &name, id sender) const {
  if (is_removed_.load(std::memory_order_relaxed)) return true;
  if (name_ && !name.is_equal_to(name_.get())) return true;
  // An object may post from its -dealloc. A live one has only inherited the address.
  if (has_lost_its_sender() && accepts_weak_references(sender)) return false;
  const Ref<> observer = load_observer();
  if (!observer) return false;
  reinterpret_cast<void (*)(id, SEL, id)>(objc_msgSend)(observer.get(), selector_, notification);
  return true;
}

void ObserverTable::add(const std::shared_ptr<Observation> &observation) {
  const void *observer = observation->observer_;
  const void *sender = observation->sender_;
  const size_t name = NoticeName(observation->name_.get()).hash;
  const auto file_under = [&](const Key &key) {
    Observation::List &list = lists_[key];
    observation->filings_.push_back({key, list.insert(list.end(), observation)});
  };
  {
    const std::lock_guard guard(observer_tables_lock);
    observation->order_ = next_order_++;
    file_under({nullptr, name, sender});
    ++count_by_shape_[shape_of(observation->filings_.front().key)];
    file_under({observer, 0, nullptr});
    if (name) file_under({observer, name, nullptr});
    if (sender) file_under({observer, 0, sender});
    if (name && sender) file_under({observer, name, sender});
    if (++count_ < count_at_next_sweep_) return;
    count_at_next_sweep_ = SIZE_MAX;
  }
  sweep();
}

void ObserverTable::remove(id observer, id name, id sender) {
  const NoticeName wanted(name);
  Observations found;
  {
    const std::lock_guard guard(observer_tables_lock);
    append_list({observer, wanted.hash, sender}, found);
  }
  for (const auto &observation : found) {
    if (!name || wanted.is_equal_to(observation->name_.get())) erase(*observation);
  }
}

void ObserverTable::find(const NoticeName &name, id sender, Observations &found) const {
  int list_count = 0;
  const auto look_under = [&](const Key &key) {
    if (count_by_shape_[shape_of(key)] != 0) list_count += append_list(key, found);
  };
  {
    const std::lock_guard guard(observer_tables_lock);
    look_under({nullptr, 0, nullptr});
    if (name.hash) look_under({nullptr, name.hash, nullptr});
    if (sender) look_under({nullptr, 0, sender});
    if (name.hash && sender) look_under({nullptr, name.hash, sender});
  }
  if (list_count > 1) {
    std::sort(found.begin(), found.end(),
              [](const auto &a, const auto &b) { return a->order_ < b->order_; });
  }
}

void ObserverTable::deliver(const Observations &found, id notification, const NoticeName &name,
                            id sender) {
  for (const auto &observation : found) {
    if (!observation->deliver(notification, name, sender)) erase(*observation);
  }
}

bool ObserverTable::append_list(const Key &key, Observations &found) const {
  const auto entry = lists_.find(key);
  if (entry == lists_.end()) return false;
  for (const auto &observation : entry->second) found.push_back(observation);
  return true;
}

void ObserverTable::erase(Observation &observation) {
  const std::lock_guard guard(observer_tables_lock);
  if (observation.is_removed_.exchange(true, std::memory_order_relaxed)) return;
  for (const Observation::Filing &filing : observation.filings_) {
    const auto entry = lists_.find(filing.key);
    entry->second.erase(filing.position);
    if (entry->second.empty()) lists_.erase(entry);
  }
  --count_by_shape_[shape_of(observation.filings_.front().key)];
  --count_;
}

// Drops what observers and senders left behind when they died, each time the table has doubled.
void ObserverTable::sweep() {
  Observations all;
  {
    const std::lock_guard guard(observer_tables_lock);
    for (const auto &[key, list] : lists_) {
      if (!key.observer) all.insert(all.end(), list.begin(), list.end());
    }
  }
  size_t live_count = 0;
  for (const auto &observation : all) {
    const bool lost_sender = observation->has_lost_its_sender();
    // A sender that is in its -dealloc may yet post, so it has until the next sweep.
    if ((observation->watches_observer_ && !observation->load_observer()) ||
        (lost_sender && observation->was_found_without_sender_.exchange(true))) {
      erase(*observation);
    } else if (!lost_sender) {
      ++live_count;
    }
  }
  const std::lock_guard guard(observer_tables_lock);
  count_at_next_sweep_ = count_ + std::max(live_count, kFewestToSweep);
}

}  // namespace graft
