// Telling observers of changes. Each thread keeps the changes that it has begun and not finished.
#include "foundation/observing/announce.h"

#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/per_thread.h"
#include "foundation/observing/NSKeyValueChangeDictionary.h"
#include "foundation/observing/observed_key.h"
#include "foundation/observing/registration.h"

namespace graft {
namespace {

struct PendingChange {
  id object;
  Ref<NSString *> key;
  Mutation mutation;
  Observations::Snapshot watchers;
};

struct ThreadChanges {
  Buffer<PendingChange> pending;
  const EnclosingChange *enclosing = nullptr;

  // The latest one for the key, or null.
  PendingChange *find(id object, NSString *key) {
    for (size_t index = pending.size(); index-- > 0;) {
      PendingChange &change = pending[index];
      if (change.object == object && keys_equal(change.key.get(), key)) return &change;
    }
    return nullptr;
  }

  PendingChange take(PendingChange *change) {
    PendingChange taken = std::move(*change);
    pending.erase(pending.begin() + (change - pending.data()));
    return taken;
  }
};

ThreadChanges &thread_changes() { return PerThread<ThreadChanges>::get(); }

// Indexes and members mean something only to an observer of the very collection that changes.
const Mutation &mutation_seen_by(const Notice &notice, const Mutation &mutation,
                                 const Mutation &setting) {
  return notice.role == WatchRole::kObservedKey ? mutation : setting;
}

void notify_before(Notice &notice, id changed, const Mutation &mutation) {
  Registration &registration = *notice.registration;
  Ref<id> root = registration.root(changed);
  if (!root) return;

  if (registration.wants(NSKeyValueObservingOptionOld) && mutation.removes()) {
    notice.old_value = Ref(mutation.removed_part(registration.value(root.get())));
  }
  if (registration.wants(NSKeyValueObservingOptionNew) && mutation.adds() &&
      mutation.adds_part_known_early()) {
    notice.new_value = Ref(mutation.added_part(registration.value(root.get())));
  }
  if (registration.wants(NSKeyValueObservingOptionPrior)) {
    registration.deliver(root.get(), {mutation.kind, mutation.indexes, notice.old_value, {}, true});
  }
}

void notify_after(Notice &notice, id changed, const Mutation &mutation) {
  Registration &registration = *notice.registration;
  Ref<id> root = registration.root(changed);
  if (!root) return;

  if (registration.wants(NSKeyValueObservingOptionNew) && mutation.adds() && !notice.new_value) {
    notice.new_value = Ref(mutation.added_part(registration.value(root.get())));
  }
  registration.deliver(root.get(), {mutation.kind, mutation.indexes, std::move(notice.old_value),
                                    std::move(notice.new_value), false});
}

void follow_new_links(const Buffer<Notice> &notices, id changed) {
  for (const Notice &notice : notices) {
    if (notice.role != WatchRole::kLink) continue;
    if (Ref<id> root = notice.registration->root(changed)) notice.registration->rewire(root.get());
  }
}

}  // namespace

void begin_change(id object, NSString *key, const Mutation &mutation) {
  Observations *observations = Observations::find(object);
  if (!observations || !key) return;

  HashedKey hashed(key);
  Observations::Snapshot watchers = observations->watchers_of(hashed);
  const Mutation setting;
  for (Notice &notice : watchers.notices) {
    notify_before(notice, object, mutation_seen_by(notice, mutation, setting));
  }
  thread_changes().pending.push_back(
      {object, std::move(hashed.string), mutation, std::move(watchers)});
}

void finish_change(id object, NSString *key) {
  Observations *observations = Observations::find(object);
  if (!observations || !key) return;

  Ref<id> outlives_callbacks(object);
  ThreadChanges &changes = thread_changes();
  PendingChange *begun = changes.find(object, key);
  PendingChange change = begun ? changes.take(begun) : PendingChange{};

  // An observer that came during the change is not told of it, but its path must not go stale.
  if (change.watchers.version == observations->version()) {
    follow_new_links(change.watchers.notices, object);
  } else {
    follow_new_links(observations->watchers_of(HashedKey(key)).notices, object);
  }

  // The newest observer goes first, as on macOS.
  const Mutation setting;
  for (size_t index = change.watchers.notices.size(); index-- > 0;) {
    Notice &notice = change.watchers.notices[index];
    notify_after(notice, object, mutation_seen_by(notice, change.mutation, setting));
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
  } else if (mutation.set_kind != 0) {
    [object willChangeValueForKey:key
                  withSetMutation:mutation.set_kind
                     usingObjects:mutation.members.get()];
  } else {
    [object willChangeValueForKey:key];
  }
}

void Announcement::finish() {
  is_finished_ = true;
  if (mutation_.indexes) {
    [object_ didChange:mutation_.kind valuesAtIndexes:mutation_.indexes.get() forKey:key_];
  } else if (mutation_.set_kind != 0) {
    [object_ didChangeValueForKey:key_
                  withSetMutation:mutation_.set_kind
                     usingObjects:mutation_.members.get()];
  } else {
    [object_ didChangeValueForKey:key_];
  }
}

void Announcement::abandon() {
  ThreadChanges &changes = thread_changes();
  if (PendingChange *begun = changes.find(object_, key_)) changes.take(begun);
}

EnclosingChange::EnclosingChange(id object, NSString *key)
    : object_(object), key_(key), outer_(std::exchange(thread_changes().enclosing, this)) {}

EnclosingChange::~EnclosingChange() { thread_changes().enclosing = outer_; }

bool EnclosingChange::covers(id object, NSString *key) {
  const EnclosingChange *change = thread_changes().enclosing;
  return change && change->object_ == object && keys_equal(change->key_, key);
}

}  // namespace graft
