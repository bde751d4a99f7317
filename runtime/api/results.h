// Results that the caller will free().
#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include "runtime/model/member_list.h"
#include "runtime/platform/vector.h"

namespace graft {

// A list of at most `capacity` items, written where the caller will find them.
template <typename T>
class ResultList {
 public:
  explicit ResultList(size_t capacity)
      : items_(capacity ? Allocator<T>::allocate(capacity + 1) : nullptr) {}

  void push_back(const T &item) { items_[count_++] = item; }

  // The list ends with a zeroed item. An empty one is null.
  T *finish(unsigned *out_count) {
    if (out_count) *out_count = count_;
    if (count_ == 0) {
      std::free(items_);
      return nullptr;
    }
    items_[count_] = {};
    return items_;
  }

 private:
  T *items_;
  size_t count_ = 0;
};

template <typename T>
T *copy_list(const Vector<T> &items, unsigned *out_count) {
  ResultList<T> copy(items.size());
  for (const T &item : items) copy.push_back(item);
  return copy.finish(out_count);
}

template <typename Member>
Member **copy_list(const MemberList<Member> &members, unsigned *out_count) {
  ResultList<Member *> copy(members.size());
  members.for_each([&copy](Member &member) { copy.push_back(&member); });
  return copy.finish(out_count);
}

inline char *copy_text(std::string_view text) {
  char *copy = Allocator<char>::allocate(text.size() + 1);
  copy[text.copy(copy, text.size())] = '\0';
  return copy;
}

}  // namespace graft
