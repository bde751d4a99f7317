// One call of -addObserver:…, and the watches that it keeps along its key path.
#pragma once

#include <pthread.h>

#include <optional>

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

  // Moves the watches to the objects that are on the path now. The caller keeps the root alive.
  void rewire();

  // Calls `use` with the root, unless that or the registration has ended. `changed` is any object
  // that the caller keeps alive.
  template <typename Use>
  void with_root(id changed, Use use) const {
    if (is_cancelled()) return;
    Ref<id> other = changed == root_address_ ? Ref<id>() : root_->load();
    if (changed == root_address_ || other) use(root_address_);
  }

  id value(id root) const;
  void deliver(id root, const ChangeReport &report) const;

  bool wants(NSKeyValueObservingOptions option) const { return (options_ & option) != 0; }
  const void *observer_address() const { return observer_address_; }
  const HashedKey &path() const { return path_; }
  void *context() const { return context_; }
  NSString *describe() const;

  // Guarded by the locks of the root and the observer.
  Observations::RootListing root_listing;
  Observations::ObserverListing observer_listing;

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
  void start_watching();
  Watch start_watch(id object, HashedKey key, WatchRole role, Class notifying);
  // True if it added a watch on a link, which may have changed unseen just before.
  bool update_watches();
  bool try_to_let_go();
  void remove_watches();

  id root_address_;
  const void *observer_address_;
  // Set before the first watch on any other object. Watches on the root itself do not need it.
  std::optional<WeakRef<id>> root_;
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
