// Asks many times whether objects are in one list.
#pragma once

#include "foundation/collections/object_deque.h"
#include "foundation/collections/object_table.h"

namespace graft {

// A short list is scanned, which also suits classes that override -isEqual: and forget -hash. A
// long one is hashed, which keeps the whole job linear.
class MemberTest {
 public:
  explicit MemberTest(ObjectDeque objects) : objects_(std::move(objects)) {
    constexpr size_t kLongestScan = 32;
    if (objects_.size() <= kLongestScan) return;
    for (id object : objects_) table_.add(object);
  }

  bool operator()(id object) const {
    Ref<> kept_alive(object);
    if (table_.size() != 0) return table_.member(object) != nullptr;
    for (id candidate : objects_) {
      if (objects_equal(candidate, object)) return true;
    }
    return false;
  }

 private:
  ObjectDeque objects_;
  MemberTable table_;
};

}  // namespace graft
