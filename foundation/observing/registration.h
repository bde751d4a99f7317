// One call of -addObserver:…, and the watches that it keeps along its key path.
#pragma once

#include <pthread.h>

#include "foundation/observing/NSKeyValueChangeDictionary.h"
#include "foundation/observing/observations.h"

namespace graft {

class Registration : public std::enable_shared_from_this<Registration> {
 public:
  // Leaves nothing behind if a getter on the path raises.
  static std::shared_ptr<Registration> add(id root, id observer, NSString *path,
                                           NSKeyValueObservingOptions options, void *context);

  Registration(id root, id observer, NSString *path, NSKeyValueObservingOptions options,
               void *context);

  // Any thread may call this, at any time and more than once, while it holds a reference.
  void cancel();

  // Moves the watches to the objects that are on the path now.
  void rewire(id root);

  // Nil once the registration or the root has ended. `changed` is any object known to be alive.
  Ref<id> root(id changed) const;

  id value(id root) const;
  void deliver(id root, ChangeReport &&report) const;

  bool wants(NSKeyValueObservingOptions option) const { return (options_ & option) != 0; }
  const void *observer_address() const { return observer_address_; }
  const HashedKey &path() const { return path_; }
  void *context() const { return context_; }
  NSString *describe() const;

  // Its place among the root's registrations, guarded by the root's lock.
  uint64_t order = 0;

 private:
  struct Watch {
    std::shared_ptr<Observations> observations;
    HashedKey key;
    WatchRole role;
    Observations::WatchId id;
  };

  // Rewiring calls getters, so it cannot hold a lock. Whoever sets kBusy owns the watches, and
  // others leave their requests in these bits for it to carry out before it lets go.
  static constexpr unsigned kBusy = 1;
  static constexpr unsigned kStale = 2;
  static constexpr unsigned kCancelled = 4;

  bool is_cancelled() const { return (state_.load(std::memory_order_acquire) & kCancelled) != 0; }
  // True if it added a watch on a link, which may have changed unseen just before.
  bool update_watches(id root);
  bool try_to_let_go();
  void remove_watches();

  const void *root_address_;
  const void *observer_address_;
  // Set before the first watch on any other object. Watches on the root itself do not need it.
  WeakRef<id> root_;
  bool has_weak_root_ = false;
  WeakRef<id> observer_;
  HashedKey path_;
  bool is_single_key_;
  NSKeyValueObservingOptions options_;
  void *context_;
  std::shared_ptr<Observations> root_observations_;
  std::shared_ptr<Observations> observer_observations_;
  std::shared_ptr<Registration> self_until_cancelled_;
  std::atomic<unsigned> state_ = 0;
  std::atomic<pthread_t> rewiring_thread_{};
  Buffer<Watch> watches_;
};

}  // namespace graft
