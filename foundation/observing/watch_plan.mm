// Works out which keys of which objects a key path's value depends on.
#include "foundation/observing/watch_plan.h"

#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>

#include "foundation/key_value/key_path.h"
#include "foundation/observing/observed_key.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

bool is_unobservable_collection(id object) {
  return [object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSSet class]] ||
         [object isKindOfClass:[NSOrderedSet class]];
}

// Whether a path's middle object can ever announce a change.
bool can_announce(id object) {
  if (!object || _objc_isTaggedPointer(object) || [object isProxy]) return false;
  return ![object isKindOfClass:[NSString class]] && ![object isKindOfClass:[NSValue class]] &&
         object != NSNull.null;
}

class WatchPlanner {
 public:
  Buffer<PlannedWatch> plan(id root, NSString *path) && {
    take_step(root, path, WatchRole::kObservedKey);
    // Taking a step can add others.
    for (size_t taken = 0; taken < steps_.size();) {
      Step step = steps_[taken++];
      take_step(step.object.get(), step.path.get(), step.role);
    }
    return std::move(watches_);
  }

 private:
  struct Step {
    Ref<id> object;
    Ref<NSString *> path;
    // The role of the path's last key.
    WatchRole role;
  };

  void take_step(id object, NSString *key_path, WatchRole last_role) {
    KeyPath path = KeyPath::split(key_path);
    WatchRole role = path.rest ? WatchRole::kLink : last_role;
    ObservedKey key = ObservedKey::of(object, path.first_key.get());
    add_watch({Ref(object), HashedKey(path.first_key.get()), role, key.notifying});

    WatchRole affecting_role = role == WatchRole::kLink ? role : WatchRole::kDependency;
    for (NSString *affecting in key.affecting_paths.get())
      add_step(object, affecting, affecting_role);
    if (!path.rest) return;

    id next = [object valueForKey:path.first_key.get()];
    // A count changes only when the key that holds the collection does.
    if (!can_announce(next) || keys_equal(path.rest.get(), @"@count")) return;
    check_observable(next, "addObserver:forKeyPath:options:context:", path.rest.get());
    add_step(next, path.rest.get(), last_role);
  }

  void add_step(id object, NSString *path, WatchRole role) {
    for (const Step &step : steps_) {
      if (step.object.get() == object && step.role == role && keys_equal(step.path.get(), path))
        return;
    }
    if (steps_.size() == kMaxWatchSteps) {
      raise_invalid_argument("An observed key path can depend on at most %zu others.",
                             kMaxWatchSteps);
    }
    steps_.push_back({Ref(object), Ref(path), role});
  }

  void add_watch(PlannedWatch added) {
    for (PlannedWatch &watch : watches_) {
      if (watch.object.get() != added.object.get() || watch.key != added.key) continue;
      if (added.role > watch.role) watch.role = added.role;
      return;
    }
    watches_.push_back(std::move(added));
  }

  Buffer<Step> steps_;
  Buffer<PlannedWatch> watches_;
};

}  // namespace

Buffer<PlannedWatch> plan_watches(id root, NSString *path) {
  return WatchPlanner().plan(root, path);
}

void check_observable(id object, const char *method, NSString *path) {
  if (!is_unobservable_collection(object)) return;
  raise_invalid_argument("[<%s %p> %s] is not supported. Key path: %@",
                         class_getName([object class]), object, method, path);
}

}  // namespace graft
