// Growth and editing of ObjectDeque.
#include "foundation/collections/object_deque.h"

#include <string.h>

#include "foundation/support/allocator.h"

namespace graft {
namespace {

constexpr size_t kSmallestDequeCapacity = 4;

void move_objects(id *to, const id *from, size_t count) {
  if (count != 0 && to != from) memmove(to, from, count * sizeof(id));
}

}  // namespace

// Leaves spare room in proportion to the size, which makes the cost of moving constant per edit.
void ObjectDeque::lay_out(size_t extra, bool at_front) {
  size_t count = size();
  size_t needed = count + extra;
  size_t capacity = limit_ - storage_;
  size_t offset = begin_ - storage_;
  if (capacity < needed + count / 2) {
    capacity = needed + count < kSmallestDequeCapacity ? kSmallestDequeCapacity : needed + count;
    size_t bytes = capacity * sizeof(id);
    void *memory = storage_ ? graft_reallocate(storage_, bytes) : graft_allocate(bytes);
    storage_ = static_cast<id *>(with_suitable_pages(memory, bytes));
    limit_ = storage_ + capacity;
  }
  begin_ = storage_ + (at_front ? extra + (capacity - needed) / 2 : 0);
  end_ = begin_ + count;
  move_objects(begin_, storage_ + offset, count);
}

void ObjectDeque::open_gap(size_t index, size_t count) {
  size_t after = size() - index;
  if (index < after) {
    if (count > static_cast<size_t>(begin_ - storage_)) lay_out(count, true);
    move_objects(begin_ - count, begin_, index);
    begin_ -= count;
  } else {
    reserve(count);
    move_objects(begin_ + index + count, begin_ + index, after);
    end_ += count;
  }
  ++mutations_;
}

void ObjectDeque::close_gap(size_t index, size_t count) {
  size_t after = size() - index - count;
  if (index < after) {
    move_objects(begin_ + count, begin_, index);
    begin_ += count;
  } else {
    move_objects(begin_ + index, begin_ + index + count, after);
    end_ -= count;
  }
  ++mutations_;
}

void ObjectDeque::adopt_back(const id *owned, size_t count) {
  reserve(count);
  move_objects(end_, owned, count);
  end_ += count;
  ++mutations_;
}

void ObjectDeque::append(const id *objects, size_t count) {
  graft_retainAll(objects, count);
  adopt_back(objects, count);
}

void ObjectDeque::insert(size_t index, id object) {
  objc_retain(object);
  open_gap(index, 1);
  begin_[index] = object;
}

void ObjectDeque::exchange(size_t first, size_t second) {
  std::swap(begin_[first], begin_[second]);
  ++mutations_;
}

id ObjectDeque::take(size_t index) {
  id object = begin_[index];
  close_gap(index, 1);
  return object;
}

id ObjectDeque::replace(size_t index, id object) {
  objc_retain(object);
  ++mutations_;
  return std::exchange(begin_[index], object);
}

ObjectDeque ObjectDeque::splice(size_t index, size_t count, ObjectDeque replacements) {
  if (count == size()) {
    swap(replacements);
    return replacements;
  }
  ObjectDeque removed;
  removed.adopt_back(begin_ + index, count);
  size_t added = replacements.size();
  if (added > count) {
    open_gap(index, added - count);
  } else {
    close_gap(index, count - added);
  }
  move_objects(begin_ + index, replacements.begin_, added);
  replacements.disown();
  return removed;
}

ObjectDeque ObjectDeque::take_at(const size_t *indexes, size_t count) {
  ObjectDeque removed;
  if (count == 0) return removed;
  removed.reserve(count);
  // Packs the survivors between the first index and the last, which leaves one gap to close.
  id *kept = begin_ + indexes[0];
  for (size_t i = indexes[0]; removed.size() < count; ++i) {
    if (i == indexes[removed.size()]) {
      removed.adopt_back(begin_[i]);
    } else {
      *kept++ = begin_[i];
    }
  }
  close_gap(kept - begin_, count);
  return removed;
}

void ObjectDeque::insert_at(const size_t *indexes, ObjectDeque objects) {
  size_t count = objects.size();
  if (count == 0) return;
  open_gap(indexes[0], count);
  const id *displaced = begin_ + indexes[0] + count;
  for (size_t i = indexes[0], placed = 0; placed < count; ++i) {
    begin_[i] = i == indexes[placed] ? objects[placed++] : *displaced++;
  }
  objects.disown();
}

void ObjectDeque::swap(ObjectDeque &other) noexcept {
  std::swap(begin_, other.begin_);
  std::swap(end_, other.end_);
  std::swap(storage_, other.storage_);
  std::swap(limit_, other.limit_);
  ++mutations_;
  ++other.mutations_;
}

void ObjectDeque::release_contents() {
  struct Storage {
    id *memory;
    ~Storage() { graft_free(memory); }
  } storage{storage_};
  const id *objects = begin_;
  size_t count = size();
  begin_ = end_ = storage_ = limit_ = nullptr;
  graft_releaseAll(objects, count);
}

}  // namespace graft
