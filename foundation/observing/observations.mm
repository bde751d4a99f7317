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
  return [NSString stringWithFormat:@"%@ (\n%@)", [super description], _observations->describe()];
}

@end

namespace graft {
namespace {

// Multiplying by it spreads the bits of an address.
constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

char observations_association;

GlobalLock &observations_lock_for(id object) {
  struct alignas(64) Stripe {
    GlobalLock lock;
  };
  static constinit Stripe stripes[64];
  return stripes[reinterpret_cast<uint64_t>(object) * kGoldenRatio >> 58].lock;
}

size_t hash_of_registration(const void *observer, const HashedKey &path, void *const *context) {
  size_t hash = reinterpret_cast<size_t>(observer) * kGoldenRatio + path.hash;
  return context ? hash * kGoldenRatio + reinterpret_cast<size_t>(*context) : hash;
}

}  // namespace

HashedKey::HashedKey(NSString *key)
    : string(is_concrete_string(key) ? Ref(key) : canonical_key(key)),
      hash(hash_of_concrete_string(string.get())) {}

Observations::Observations(id object) : lock_(observations_lock_for(object)) { set_object(object); }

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
  Place place{key.hash, version() + 1};
  version_.store(place.order, std::memory_order_relaxed);
  WatchId watch = watchers_.emplace(place, Watcher{key.string.get(), &registration, role}).first;
  is_silenced_ = false;
  if (notifying) {
    notifying_ = notifying;
    if (object_getClass(object()) == class_getSuperclass(notifying))
      object_setClass(object(), notifying);
  }
  return watch;
}

void Observations::remove_watch(WatchId watch) {
  std::lock_guard guard(lock_);
  watchers_.erase(watch);
  // If other code has put its own subclass on top of ours, both stay.
  if (watchers_.empty() && object() && object_getClass(object()) == notifying_) {
    object_setClass(object(), class_getSuperclass(notifying_));
  }
}

// Stops when `visit` returns false.
template <typename Visit>
void Observations::for_each_watcher(const HashedKey &key, Visit visit) {
  if (is_silenced_) return;
  for (auto each = watchers_.lower_bound(Place{key.hash, 0});
       each != watchers_.end() && each->first.hash == key.hash; ++each) {
    if (concrete_strings_equal(each->second.key, key.string.get()) && !visit(each->second)) return;
  }
}

uint64_t Observations::add_notices(const HashedKey &key, Buffer<Notice> &notices) {
  std::lock_guard guard(lock_);
  for_each_watcher(key, [&](const Watcher &watcher) {
    Notice &notice = notices.emplace_back();
    notice.registration = watcher.registration->shared_from_this();
    notice.role = watcher.role;
    return true;
  });
  return version();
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

void Observations::add_registration(Registration &registration) {
  auto list = [&](void *const *context) {
    size_t hash =
        hash_of_registration(registration.observer_address(), registration.path(), context);
    return registrations_.emplace(Place{hash, ++registration_count_}, &registration).first;
  };
  void *context = registration.context();
  std::lock_guard guard(lock_);
  registration.root_listing = {{list(nullptr), list(&context)}, true};
}

void Observations::unlist(Registration &registration) {
  if (!std::exchange(registration.root_listing.is_listed, false)) return;
  for (auto entry : registration.root_listing.entries) registrations_.erase(entry);
}

void Observations::remove_registration(Registration &registration) {
  std::lock_guard guard(lock_);
  unlist(registration);
}

std::shared_ptr<Registration> Observations::take_registration(id observer, const HashedKey &path,
                                                              void *const *context) {
  size_t hash = hash_of_registration(observer, path, context);
  std::lock_guard guard(lock_);
  for (auto each = registrations_.upper_bound(Place{hash, UINT64_MAX});
       each != registrations_.begin() && std::prev(each)->first.hash == hash;) {
    Registration &found = *(--each)->second;
    if (found.observer_address() != observer || (context && found.context() != *context) ||
        !concrete_strings_equal(found.path().string.get(), path.string.get())) {
      continue;
    }
    unlist(found);
    return found.shared_from_this();
  }
  return nullptr;
}

void Observations::add_interest(Registration &registration) {
  std::lock_guard guard(lock_);
  ObserverListing &listing = registration.observer_listing;
  listing = {std::exchange(first_interest_, &registration), &first_interest_};
  if (listing.next) listing.next->observer_listing.link_to_this = &listing.next;
}

void Observations::remove_interest(Registration &registration) {
  std::lock_guard guard(lock_);
  ObserverListing &listing = registration.observer_listing;
  *listing.link_to_this = listing.next;
  if (listing.next) listing.next->observer_listing.link_to_this = listing.link_to_this;
}

void Observations::object_ended() {
  Buffer<std::shared_ptr<Registration>> ending;
  {
    std::lock_guard guard(lock_);
    set_object(nil);
    for (auto [place, each] : registrations_) ending.push_back(each->shared_from_this());
    for (Registration *each = first_interest_; each; each = each->observer_listing.next) {
      ending.push_back(each->shared_from_this());
    }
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
