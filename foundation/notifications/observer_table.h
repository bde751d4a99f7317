// Who has asked to hear which notifications. Every operation costs in proportion to what it finds.
#pragma once

#include <array>
#include <atomic>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <list>
#include <memory>

#include "foundation/support/allocator.h"
#include "foundation/support/ref.h"

namespace graft {

// A notification's name. The table knows a name only by its hash, so that it sends no message
// under its lock; nil has the hash zero, and no other name does.
struct NoticeName {
  explicit NoticeName(id string);
  bool is_equal_to(id other) const;

  id string;
  size_t hash;
};

// One request to be told of notifications.
class Observation {
 public:
  // With a handler, the observer is only a token: both are retained, and the handler is told.
  Observation(id observer, SEL selector, id name, id sender, id handler = nullptr);

  // Sends the notification, unless this has been removed. False if it can never be sent again.
  bool deliver(id notification, const NoticeName &name, id sender) const;

 private:
  friend class ObserverTable;
  using List =
      std::list<std::shared_ptr<Observation>, ObjectAllocator<std::shared_ptr<Observation>>>;

  // Zero stands for "any". Posting looks under keys that have no observer.
  struct Key {
    const void *observer;
    size_t name_hash;
    const void *sender;
    bool operator==(const Key &) const = default;
  };
  struct Filing {
    Key key;
    List::iterator position;
  };

  Ref<> load_observer() const;
  bool has_lost_its_sender() const { return watches_sender_ && !weak_sender_.load(); }

  SEL selector_;
  Ref<> name_;
  id observer_;
  id sender_;
  WeakRef<> weak_observer_;
  WeakRef<> weak_sender_;
  Ref<> handler_;
  Ref<> token_;
  // False for an object that refuses weak references, which is then trusted to stay alive.
  bool watches_observer_;
  bool watches_sender_;
  std::atomic<bool> is_removed_ = false;
  std::atomic<bool> was_found_without_sender_ = false;

  // Guarded by the table's lock.
  uint64_t order_ = 0;
  boost::container::small_vector<Filing, 5> filings_;
};

// Safe to use from any thread, and from the observers that it calls.
class ObserverTable {
 public:
  using Observations = boost::container::small_vector<std::shared_ptr<Observation>, 8>;

  void add(const std::shared_ptr<Observation> &observation);
  // A nil name or sender matches any.
  void remove(id observer, id name, id sender);

  // Those that may want this notification, in the order they were added.
  void find(const NoticeName &name, id sender, Observations &found) const;
  void deliver(const Observations &found, id notification, const NoticeName &name, id sender);

 private:
  using Key = Observation::Key;
  struct KeyHash {
    size_t operator()(const Key &key) const {
      return (reinterpret_cast<size_t>(key.observer) * 31 + key.name_hash) * 31 +
             reinterpret_cast<size_t>(key.sender);
    }
  };
  static constexpr size_t kFewestToSweep = 64;

  // Which of a key's name and sender are given, as a number.
  static size_t shape_of(const Key &key) { return (key.name_hash ? 2 : 0) + (key.sender ? 1 : 0); }

  bool append_list(const Key &key, Observations &found) const;
  void erase(Observation &observation);
  void sweep();

  boost::unordered_flat_map<Key, Observation::List, KeyHash> lists_;
  // Saves a post from looking under keys of a shape that no observation has.
  std::array<size_t, 4> count_by_shape_{};
  uint64_t next_order_ = 0;
  size_t count_ = 0;
  size_t count_at_next_sweep_ = kFewestToSweep;
};

}  // namespace graft
