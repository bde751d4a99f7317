// Telling observers that a key is about to change, and that it has.
#pragma once

#include "foundation/observing/mutation.h"

namespace graft {

// What NSObject's will-change and did-change methods do.
void begin_change(id object, NSString *key, const Mutation &mutation);
void finish_change(id object, NSString *key);

// Whether someone observes the key, and the class leaves announcing its changes to Foundation.
bool is_announced_automatically(id object, NSString *key);

// Sends will-change when made and did-change from finish(), as messages, which a class may
// override. If an exception comes between, observers hear no more of the change.
class Announcement {
 public:
  Announcement(id object, NSString *key, const Mutation &mutation);
  Announcement(const Announcement &) = delete;
  ~Announcement() {
    if (!is_finished_) [[unlikely]]
      abandon();
  }

  void finish();

 private:
  void abandon();

  id object_;
  NSString *key_;
  const Mutation &mutation_;
  bool is_finished_ = false;
};

// While one exists, the accessors that this thread uses to carry out a change stay silent about it.
class EnclosingChange {
 public:
  EnclosingChange(id object, NSString *key);
  EnclosingChange(const EnclosingChange &) = delete;
  ~EnclosingChange();

  static bool covers(id object, NSString *key);

 private:
  id object_;
  NSString *key_;
  const EnclosingChange *outer_;
};

template <typename Change>
void announce_around(id object, NSString *key, const Mutation &mutation, Change change) {
  if (EnclosingChange::covers(object, key)) return change();
  Announcement announcement(object, key, mutation);
  change();
  announcement.finish();
}

// For a change that may go on to call other accessors of the same key.
template <typename Change>
void announce_enclosing(id object, NSString *key, const Mutation &mutation, Change change) {
  announce_around(object, key, mutation, [&] {
    EnclosingChange enclosing(object, key);
    change();
  });
}

}  // namespace graft
