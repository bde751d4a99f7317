// Everything that key-value observing knows about one object.
//
// A registration is one call of -addObserver:…. It is listed with its root (the receiver of that
// call) and with its observer, so that the end of either can cancel it. It has a watch on each key,
// of whichever object, that its value depends on. These lists hold plain pointers: a registration
// keeps itself alive until it has left them all.
//
// A lock shared with a few other objects guards the lists. No two are ever held together, and no
// callback, getter or release runs under one.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "foundation/key_value/key.h"
#include "foundation/support/allocator.h"
#include "foundation/support/lock.h"

namespace graft {

class Registration;

// An immutable key, which can be compared under a lock.
struct HashedKey {
  explicit HashedKey(NSString *key);

  bool operator==(const HashedKey &other) const {
    return hash == other.hash && keys_equal(string.get(), other.string.get());
  }

  Ref<NSString *> string;
  size_t hash;
};

// Why a registration watches a key. With several reasons, the greatest counts.
enum class WatchRole : uint8_t {
  // The last key of the observed path.
  kObservedKey,
  // A key that the observed one depends on.
  kDependency,
  // A key whose change can put other objects on the path.
  kLink,
};

// A registration that is to hear of one change, and the values to tell it.
struct Notice {
  std::shared_ptr<Registration> registration;
  WatchRole role;
  Ref<id> old_value;
  Ref<id> new_value;
};

class Observations : public std::enable_shared_from_this<Observations> {
  template <typename Key, typename Value>
  using Map = std::map<Key, Value, std::less<>, ObjectAllocator<std::pair<const Key, Value>>>;

  struct Watcher {
    // The registration's own watch owns the string.
    NSString *key;
    Registration *registration;
    WatchRole role;
  };

  // A hash, then a number that grows, so that entries with one hash are together and in order.
  struct Place {
    size_t hash;
    uint64_t order;

    bool operator<(const Place &other) const {
      return hash != other.hash ? hash < other.hash : order < other.order;
    }
  };

 public:
  using WatchId = Map<Place, Watcher>::iterator;

  // A registration is listed under a hash with its context and under one without, so that both
  // kinds of removal take logarithmic time.
  struct RootListing {
    Map<Place, Registration *>::iterator entries[2];
    bool is_listed = false;
  };

  struct ObserverListing {
    Registration *next = nullptr;
    Registration **link_to_this = nullptr;
  };

  // Null if the object has never observed or been observed. Both last as long as the object.
  static Observations *find(id object);
  static Observations &of(id object);

  explicit Observations(id object);

  // While it has any watch, the object's class is `notifying`, unless that is Nil.
  WatchId add_watch(const HashedKey &key, Registration &registration, WatchRole role,
                    Class notifying);
  void remove_watch(WatchId watch);

  // Adds a notice for each watch on the key, oldest first, and returns the version.
  uint64_t add_notices(const HashedKey &key, Buffer<Notice> &notices);
  bool is_watched(const HashedKey &key);
  // Changes whenever a watch is added.
  uint64_t version() const { return version_.load(std::memory_order_relaxed); }

  // With this object as the root.
  void add_registration(Registration &registration);
  void remove_registration(Registration &registration);
  // Removes and returns the latest match, if any. A null `context` matches every context.
  std::shared_ptr<Registration> take_registration(id observer, const HashedKey &path,
                                                  void *const *context);

  // With this object as the observer.
  void add_interest(Registration &registration);
  void remove_interest(Registration &registration);

  // Cancels the registrations whose root or observer the object was.
  void object_ended();

  // What -observationInfo and -setObservationInfo: do. Null silences the observers for now.
  void *info();
  void set_info(void *info);
  NSString *describe();

 private:
  id object() const { return reinterpret_cast<id>(~inverted_object_); }
  void set_object(id object) { inverted_object_ = ~reinterpret_cast<uintptr_t>(object); }
  void unlist(Registration &registration);
  template <typename Visit>
  void for_each_watcher(const HashedKey &key, Visit visit);

  GlobalLock &lock_;
  // Inverted, or a leak checker would find the object through its own association.
  uintptr_t inverted_object_;
  // The object that stands for this one in the association and in -observationInfo.
  id holder_ = nil;
  Class notifying_ = Nil;
  bool is_silenced_ = false;
  std::atomic<uint64_t> version_ = 0;
  uint64_t registration_count_ = 0;
  Map<Place, Watcher> watchers_;
  Map<Place, Registration *> registrations_;
  Registration *first_interest_ = nullptr;
};

}  // namespace graft
