// Everything that key-value observing knows about one object.
#include "foundation/observing/observations.h"

#include "foundation/observing/registration.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

// Associated with the object, and so released when the object ends.
@interface NSKeyValueObservationInfo : NSObject {
 @package
  std::shared_ptr<graft::Observations> _observations;
}
@end

@implementation NSKeyValueObservationInfo

- (void)dealloc {
  _observations->object_ended();
  [super dealloc];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ (\n%@)", [super description], _observations -> describe()];
}

@end

namespace graft {
namespace {

char observations_association;

GlobalLock &observations_lock_for(id object) {
  struct alignas(64) Stripe {
    GlobalLock lock;
  };
  static constinit Stripe stripes[64];
  return stripes[reinterpret_cast<uint64_t>(object) * 0x9e3779b97f4a7c15 >> 58].lock;
}

}  // namespace

HashedKey::HashedKey(NSString *key)
    : string(is_concrete_string(key) ? Ref(key) : canonical_key(key)),
      hash(hash_of_concrete_string(string.get())) {}

Observations::Observations(id object) : lock_(observations_lock_for(object)), object_(object) {}

Observations *Observations::find(id object) {
  NSKeyValueObservationInfo *holder = objc_getAssociatedObject(object, &observations_association);
  return holder ? holder->_observations.get() : nullptr;
}

Observations &Observations::of(id object) {
  if (Observations *existing = find(object)) return *existing;

  auto holder = adopt([NSKeyValueObservationInfo new]);
  auto made = std::allocate_shared<Observations>(ObjectAllocator<Observations>(), object);
  made->holder_ = holder.get();
  holder.get()->_observations = made;

  std::lock_guard guard(made->lock_);
  if (Observations *made_meanwhile = find(object)) return *made_meanwhile;
  objc_setAssociatedObject(object, &observations_association, holder.get(),
                           OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  return *made;
}

Observations::WatchId Observations::add_watch(const HashedKey &key, Registration &registration,
                                              WatchRole role, Class notifying) {
  std::lock_guard guard(lock_);
  WatchId watch{key.hash, version() + 1};
  version_.store(watch.second, std::memory_order_relaxed);
  watchers_.emplace(watch, Watcher{key.string.get(), &registration, role});
  is_silenced_ = false;
  if (notifying) {
    notifying_ = notifying;
    if (object_getClass(object_) == class_getSuperclass(notifying))
      object_setClass(object_, notifying);
  }
  return watch;
}

void Observations::remove_watch(WatchId watch) {
  std::lock_guard guard(lock_);
  watchers_.erase(watch);
  // If other code has put its own subclass on top of ours, both stay.
  if (watchers_.empty() && object_ && object_getClass(object_) == notifying_) {
    object_setClass(object_, class_getSuperclass(notifying_));
  }
}

// Stops when `visit` returns false.
template <typename Visit>
void Observations::for_each_watcher(const HashedKey &key, Visit visit) {
  if (is_silenced_) return;
  for (auto each = watchers_.lower_bound(WatchId{key.hash, 0});
       each != watchers_.end() && each->first.first == key.hash; ++each) {
    if (concrete_strings_equal(each->second.key, key.string.get()) && !visit(each->second)) return;
  }
}

Observations::Snapshot Observations::watchers_of(const HashedKey &key) {
  std::lock_guard guard(lock_);
  Snapshot snapshot{{}, version()};
  for_each_watcher(key, [&](const Watcher &watcher) {
    snapshot.notices.push_back({watcher.registration->shared_from_this(), watcher.role, {}, {}});
    return true;
  });
  return snapshot;
}

bool Observations::is_watched(const HashedKey &key) {
  std::lock_guard guard(lock_);
  bool found = false;
  for_each_watcher(key, [&](const Watcher &) {
    found = true;
    return false;
  });
  return found;
}

Observations::IndexKey Observations::index_key(const Registration &registration,
                                               bool with_context) {
  return {registration.observer_address(), registration.path().hash, with_context,
          with_context ? registration.context() : nullptr, registration.order};
}

void Observations::add_registration(Registration &registration) {
  std::lock_guard guard(lock_);
  registration.order = ++registration_count_;
  for (bool with_context : {false, true}) {
    registrations_.emplace(index_key(registration, with_context), &registration);
  }
}

void Observations::erase_from_index(const Registration &registration) {
  for (bool with_context : {false, true})
    registrations_.erase(index_key(registration, with_context));
}

void Observations::remove_registration(Registration &registration) {
  std::lock_guard guard(lock_);
  erase_from_index(registration);
}

std::shared_ptr<Registration> Observations::take_registration(id observer, const HashedKey &path,
                                                              void *const *context) {
  auto with_order = [&](uint64_t order) -> IndexKey {
    return {observer, path.hash, context != nullptr, context ? *context : nullptr, order};
  };
  std::lock_guard guard(lock_);
  for (auto each = registrations_.upper_bound(with_order(UINT64_MAX));
       each != registrations_.begin() && (--each)->first > with_order(0);) {
    Registration &registration = *each->second;
    if (!concrete_strings_equal(registration.path().string.get(), path.string.get())) continue;
    erase_from_index(registration);
    return registration.shared_from_this();
  }
  return nullptr;
}

void Observations::add_interest(Registration &registration) {
  std::lock_guard guard(lock_);
  interests_.insert(&registration);
}

void Observations::remove_interest(Registration &registration) {
  std::lock_guard guard(lock_);
  interests_.erase(&registration);
}

void Observations::object_ended() {
  Buffer<std::shared_ptr<Registration>> ending;
  {
    std::lock_guard guard(lock_);
    object_ = nil;
    for (auto [key, registration] : registrations_)
      ending.push_back(registration->shared_from_this());
    for (Registration *registration : interests_)
      ending.push_back(registration->shared_from_this());
  }
  for (auto &registration : ending) registration->cancel();
}

void *Observations::info() {
  std::lock_guard guard(lock_);
  return watchers_.empty() || is_silenced_ ? nullptr : holder_;
}

void Observations::set_info(void *info) {
  if (info && info != holder_) {
    raise_invalid_argument(
        "-setObservationInfo: takes only NULL or the receiver's own observationInfo.");
  }
  std::lock_guard guard(lock_);
  is_silenced_ = !info;
}

NSString *Observations::describe() {
  Buffer<std::shared_ptr<Registration>> registrations;
  {
    std::lock_guard guard(lock_);
    for (const auto &[watch, watcher] : watchers_) {
      registrations.push_back(watcher.registration->shared_from_this());
    }
  }
  NSMutableString *text = [NSMutableString string];
  for (const auto &registration : registrations)
    [text appendFormat:@"%@\n", registration->describe()];
  return text;
}

}  // namespace graft
