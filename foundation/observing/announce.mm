// Telling observers of changes. Each thread keeps the changes that it has begun and not finished.
#include "foundation/observing/announce.h"

#include <optional>

#include "foundation/observing/NSKeyValueChangeDictionary.h"
#include "foundation/observing/observed_key.h"
#include "foundation/observing/registration.h"
#include "foundation/support/per_thread.h"

namespace graft {
namespace {

struct PendingChange {
  id object = nil;
  Ref<NSString *> key;
  // Empty when the whole value is set.
  std::optional<Mutation> mutation;
  Buffer<Notice> notices;
  uint64_t version = 0;
  PendingChange *next = nullptr;
};

// Keeps finished changes for reuse, so that announcing one allocates nothing.
class ThreadChanges {
 public:
  struct Recycle {
    void operator()(PendingChange *change) const {
      change->notices.clear();
      change->mutation.reset();
      push(PerThread<ThreadChanges>::get().spare_, change);
    }
  };
  using Owned = std::unique_ptr<PendingChange, Recycle>;

  ~ThreadChanges() {
    while (pending_) delete pop(pending_);
    while (spare_) delete pop(spare_);
  }

  Owned make() { return Owned(spare_ ? pop(spare_) : new PendingChange); }

  void add(Owned change) { push(pending_, change.release()); }

  // Removes the latest change of the key, if there is one.
  Owned take(id object, NSString *key) {
    for (PendingChange **link = &pending_; *link; link = &(*link)->next) {
      if ((*link)->object == object && keys_equal((*link)->key.get(), key))
        return Owned(pop(*link));
    }
    return nullptr;
  }

  const EnclosingChange *enclosing = nullptr;

 private:
  static void push(PendingChange *&list, PendingChange *change) {
    change->next = std::exchange(list, change);
  }
  static PendingChange *pop(PendingChange *&list) { return std::exchange(list, list->next); }

  PendingChange *pending_ = nullptr;
  PendingChange *spare_ = nullptr;
};

ThreadChanges &thread_changes() { return PerThread<ThreadChanges>::get(); }

// Indexes and members mean something only to an observer of the very collection that changes.
const Mutation &mutation_seen_by(const Notice &notice, const PendingChange &change) {
  bool sees_details = change.mutation && notice.role == WatchRole::kObservedKey;
  return sees_details ? *change.mutation : kSetting;
}

void notify_before(Notice &notice, id changed, const Mutation &mutation) {
  Registration &registration = *notice.registration;
  registration.with_root(changed, [&](id root) {
    if (registration.wants(NSKeyValueObservingOptionOld) && mutation.removes()) {
      notice.old_value = Ref(mutation.removed_part(registration.value(root)));
    }
    if (registration.wants(NSKeyValueObservingOptionNew) && mutation.adds() &&
        mutation.adds_part_known_early()) {
      notice.new_value = Ref(mutation.added_part(registration.value(root)));
    }
    if (registration.wants(NSKeyValueObservingOptionPrior)) {
      registration.deliver(
          root, {mutation.kind, mutation.indexes.get(), notice.old_value.get(), nil, true});
    }
  });
}

void notify_after(const Notice &notice, id changed, const Mutation &mutation) {
  Registration &registration = *notice.registration;
  registration.with_root(changed, [&](id root) {
    id new_value = notice.new_value.get();
    if (registration.wants(NSKeyValueObservingOptionNew) && mutation.adds() && !new_value) {
      new_value = mutation.added_part(registration.value(root));
    }
    registration.deliver(
        root, {mutation.kind, mutation.indexes.get(), notice.old_value.get(), new_value, false});
  });
}

void follow_new_links(const Buffer<Notice> &notices, id changed) {
  for (const Notice &notice : notices) {
    if (notice.role != WatchRole::kLink) continue;
    notice.registration->with_root(changed, [&](id) { notice.registration->rewire(); });
  }
}

}  // namespace

void begin_change(id object, NSString *key, const Mutation &mutation) {
  Observations *observations = Observations::find(object);
  if (!observations || !key) return;

  ThreadChanges &changes = thread_changes();
  ThreadChanges::Owned change = changes.make();
  HashedKey hashed(key);
  change->version = observations->add_notices(hashed, change->notices);
  change->object = object;
  change->key = std::move(hashed.string);
  if (mutation.kind != NSKeyValueChangeSetting) change->mutation = mutation;

  for (Notice &notice : change->notices)
    notify_before(notice, object, mutation_seen_by(notice, *change));
  changes.add(std::move(change));
}

void finish_change(id object, NSString *key) {
  Observations *observations = Observations::find(object);
  if (!observations || !key) return;

  Ref<id> outlives_callbacks(object);
  ThreadChanges::Owned change = thread_changes().take(object, key);

  // An observer that came during the change is not told of it, but its path must not go stale.
  if (change && change->version == observations->version()) {
    follow_new_links(change->notices, object);
  } else {
    Buffer<Notice> current;
    observations->add_notices(HashedKey(key), current);
    follow_new_links(current, object);
  }
  if (!change) return;

  // The newest observer goes first, as on macOS.
  for (auto notice = change->notices.rbegin(); notice != change->notices.rend(); ++notice) {
    notify_after(*notice, object, mutation_seen_by(*notice, *change));
  }
}

bool is_announced_automatically(id object, NSString *key) {
  Observations *observations = Observations::find(object);
  return observations && observations->is_watched(HashedKey(key)) &&
         ObservedKey::of(object, key).is_automatic;
}

Announcement::Announcement(id object, NSString *key, const Mutation &mutation)
    : object_(object), key_(key), mutation_(mutation) {
  if (mutation.indexes) {
    [object willChange:mutation.kind valuesAtIndexes:mutation.indexes.get() forKey:key];
  } else if (mutation.set_kind) {
    [object willChangeValueForKey:key
                  withSetMutation:*mutation.set_kind
                     usingObjects:mutation.members.get()];
  } else {
    [object willChangeValueForKey:key];
  }
}

void Announcement::finish() {
  is_finished_ = true;
  if (mutation_.indexes) {
    [object_ didChange:mutation_.kind valuesAtIndexes:mutation_.indexes.get() forKey:key_];
  } else if (mutation_.set_kind) {
    [object_ didChangeValueForKey:key_
                  withSetMutation:*mutation_.set_kind
                     usingObjects:mutation_.members.get()];
  } else {
    [object_ didChangeValueForKey:key_];
  }
}

void Announcement::abandon() { thread_changes().take(object_, key_); }

EnclosingChange::EnclosingChange(id object, NSString *key)
    : object_(object), key_(key), outer_(std::exchange(thread_changes().enclosing, this)) {}

EnclosingChange::~EnclosingChange() { thread_changes().enclosing = outer_; }

bool EnclosingChange::covers(id object, NSString *key) {
  const EnclosingChange *change = thread_changes().enclosing;
  return change && change->object_ == object && keys_equal(change->key_, key);
}

}  // namespace graft
