// A contiguous list of retained objects that grows and shrinks at either end in constant time.
#pragma once

#include <objc/graft.h>

#include <utility>

namespace graft {

// No member releases an object: what is removed goes to the caller, so a dealloc that re-enters the
// list always finds it in order. Indexes are not checked.
class ObjectDeque {
 public:
  ObjectDeque() = default;
  ObjectDeque(const id *objects, size_t count) { append(objects, count); }
  ObjectDeque(ObjectDeque &&other) noexcept { swap(other); }
  // NOLINTNEXTLINE(bugprone-exception-escape): an element's dealloc may throw.
  ~ObjectDeque() noexcept(false) {
    while (storage_) release_contents();
  }

  size_t size() const { return end_ - begin_; }
  bool empty() const { return begin_ == end_; }
  id *begin() const { return begin_; }
  id *end() const { return end_; }
  id operator[](size_t index) const { return begin_[index]; }

  // Changes with every edit.
  unsigned long *mutations() { return &mutations_; }

  void reserve(size_t extra) {
    if (extra > static_cast<size_t>(limit_ - end_)) lay_out(extra, false);
  }

  // Both paths end in a tail call, so a caller that does nothing more needs no stack frame.
  void push_back(id object) {
    if (end_ == limit_) [[unlikely]]
      return insert(size(), object);
    adopt_back(object);
    objc_retain(object);
  }
  void adopt_back(id owned) {
    if (end_ == limit_) [[unlikely]]
      lay_out(1, false);
    *end_++ = owned;
    ++mutations_;
  }
  void adopt_back(const id *owned, size_t count);
  void append(const id *objects, size_t count);
  void insert(size_t index, id object);
  void exchange(size_t first, size_t second);

  // The caller owns what these return.
  [[nodiscard]] id take(size_t index);
  [[nodiscard]] id replace(size_t index, id object);
  ObjectDeque splice(size_t index, size_t count, ObjectDeque replacements);
  // Both take ascending indexes; those of an insertion are where the objects end up.
  ObjectDeque take_at(const size_t *indexes, size_t count);
  void insert_at(const size_t *indexes, ObjectDeque objects);

  // Empties the list, for a caller that has taken over its references.
  void disown() { end_ = begin_; }
  void swap(ObjectDeque &other) noexcept;

 private:
  void lay_out(size_t extra, bool at_front);
  void open_gap(size_t index, size_t count);
  void close_gap(size_t index, size_t count);
  void release_contents();

  id *begin_ = nullptr;
  id *end_ = nullptr;
  id *storage_ = nullptr;
  id *limit_ = nullptr;
  unsigned long mutations_ = 0;
};

}  // namespace graft
