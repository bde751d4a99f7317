// One call of -addObserver:….
#include "foundation/observing/registration.h"

#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/key_path.h"
#include "foundation/observing/observed_key.h"
#include "foundation/observing/watch_plan.h"

namespace graft {

Registration::Registration(id root, id observer, NSString *path, NSKeyValueObservingOptions options,
                           void *context)
    : root_address_(root),
      observer_address_(observer),
      observer_(observer),
      path_(path),
      is_single_key_(!KeyPath::split(path).rest),
      options_(options),
      context_(context),
      root_observations_(Observations::of(root).shared_from_this()),
      observer_observations_(Observations::of(observer).shared_from_this()) {}

std::shared_ptr<Registration> Registration::add(id root, id observer, NSString *path,
                                                NSKeyValueObservingOptions options, void *context) {
  auto added = std::allocate_shared<Registration>(ObjectAllocator<Registration>(), root, observer,
                                                  path, options, context);
  added->self_until_cancelled_ = added;
  added->observer_observations_->add_interest(*added);
  try {
    added->start_watching();
  } catch (...) {
    added->cancel();
    throw;
  }
  // Last, because from here on another thread can remove it.
  added->root_observations_->add_registration(*added);
  return added;
}

void Registration::start_watching() {
  if (is_single_key_) {
    ObservedKey key = ObservedKey::of(root_address_, path_.string.get());
    if (!key.affecting_paths) {
      return watches_.push_back(
          start_watch(root_address_, path_, WatchRole::kObservedKey, key.notifying));
    }
  }
  rewire();
}

Registration::Watch Registration::start_watch(id object, HashedKey key, WatchRole role,
                                              Class notifying) {
  bool is_root = object == root_address_;
  if (!is_root && !root_) root_.emplace(root_address_);
  auto observations = is_root ? root_observations_ : Observations::of(object).shared_from_this();
  Observations::WatchId watch = observations->add_watch(key, *this, role, notifying);
  return {std::move(observations), std::move(key), role, watch};
}

void Registration::cancel() {
  unsigned before = state_.fetch_or(kCancelled, std::memory_order_acq_rel);
  if (before & kCancelled) return;
  root_observations_->remove_registration(*this);
  observer_observations_->remove_interest(*this);
  describe_acquire(&state_);
  if (!(before & kBusy)) remove_watches();
  self_until_cancelled_.reset();
}

void Registration::rewire() {
  // A getter that sets its own key lazily goes on to return the new value.
  if (rewiring_thread_.load(std::memory_order_relaxed) == pthread_self()) return;

  unsigned before = state_.load(std::memory_order_relaxed);
  do {
    if (before & kCancelled) return;
  } while (!state_.compare_exchange_weak(before, before | (before & kBusy ? kStale : kBusy),
                                         std::memory_order_acq_rel));
  if (before & kBusy) return;
  describe_acquire(&state_);

  try {
    do {
      rewiring_thread_.store(pthread_self(), std::memory_order_relaxed);
      // A getter that makes a new object each time would never let the path settle.
      constexpr int kMaxRounds = 3;
      for (int round = 1; update_watches() && round < kMaxRounds;) round++;
    } while (!try_to_let_go());
  } catch (...) {
    while (!try_to_let_go()) continue;
    throw;
  }
}

// False if another thread has asked for the path to be walked again.
bool Registration::try_to_let_go() {
  rewiring_thread_.store({}, std::memory_order_relaxed);
  describe_release(&state_);
  unsigned before = state_.load(std::memory_order_relaxed);
  while (!state_.compare_exchange_weak(before, before & ~(before & kStale ? kStale : kBusy),
                                       std::memory_order_acq_rel)) {
  }
  if (before & kStale) return false;
  if (before & kCancelled) remove_watches();
  return true;
}

bool Registration::update_watches() {
  Buffer<PlannedWatch> plan = plan_watches(root_address_, path_.string.get());
  Buffer<Watch> updated;
  updated.reserve(plan.size());
  bool has_new_link = false;

  for (PlannedWatch &planned : plan) {
    Observations &observations = Observations::of(planned.object.get());
    auto kept = watches_.begin();
    while (kept != watches_.end() && !(kept->observations.get() == &observations &&
                                       kept->role == planned.role && kept->key == planned.key)) {
      ++kept;
    }
    if (kept != watches_.end()) {
      updated.push_back(std::move(*kept));
      continue;
    }
    updated.push_back(
        start_watch(planned.object.get(), std::move(planned.key), planned.role, planned.notifying));
    has_new_link |= planned.role == WatchRole::kLink;
  }

  remove_watches();
  watches_ = std::move(updated);
  return has_new_link;
}

void Registration::remove_watches() {
  for (Watch &watch : watches_) {
    if (watch.observations) watch.observations->remove_watch(watch.id);
  }
  watches_.clear();
}

id Registration::value(id root) const {
  NSString *path = path_.string.get();
  return is_single_key_ ? [root valueForKey:path] : [root valueForKeyPath:path];
}

void Registration::deliver(id root, const ChangeReport &report) const {
  Ref<id> observer = observer_.load();
  if (!observer || is_cancelled()) return;
  Ref<NSDictionary *> change = make_change_dictionary(report);
  [observer.get() observeValueForKeyPath:path_.string.get()
                                ofObject:root
                                  change:change.get()
                                 context:context_];
}

NSString *Registration::describe() const {
  auto answer = [this](NSKeyValueObservingOptions option) { return wants(option) ? "YES" : "NO"; };
  return [NSString
      stringWithFormat:@"<NSKeyValueObservance %p: Observer: %p, Key path: %@, Options: "
                       @"<New: %s, Old: %s, Prior: %s> Context: %p>",
                       this, observer_address_, path_.string.get(),
                       answer(NSKeyValueObservingOptionNew), answer(NSKeyValueObservingOptionOld),
                       answer(NSKeyValueObservingOptionPrior), context_];
}

}  // namespace graft
