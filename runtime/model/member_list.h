// A class's methods or properties: its own, each category's, and those added one at a time.
#pragma once

#include <algorithm>
#include <span>

#include "runtime/platform/vector.h"

namespace graft {

// Members never move, because the API hands out their addresses.
template <typename Member>
class MemberList {
 public:
  MemberList() = default;
  MemberList(const MemberList &) = delete;
  MemberList &operator=(const MemberList &) = delete;
  ~MemberList() {
    for (const Run &run : runs_) deallocate(run.allocation);
  }

  size_t size() const { return size_; }

  // Puts a compiled list in front of everything so far.
  void attach(std::span<Member> members) {
    if (members.empty()) return;
    runs_.push_back({members, nullptr});
    size_ += members.size();
  }

  Member *add(const Member &member) {
    if (runs_.empty() || !runs_.back().has_room()) {
      const size_t capacity = std::clamp<size_t>(size_ / 2, 4, 256);
      auto *allocation = static_cast<Member *>(allocate(capacity * sizeof(Member)));
      runs_.push_back({{allocation + capacity, 0}, allocation});
    }
    std::span<Member> &members = runs_.back().members;
    members = {members.data() - 1, members.size() + 1};
    ++size_;
    return &(members.front() = member);
  }

  // Searches in order of precedence: the newest first.
  template <typename Predicate>
  Member *find_if(Predicate matches) const {
    for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) {
      for (Member &member : run->members) {
        if (matches(member)) return &member;
      }
    }
    return nullptr;
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    find_if([&](Member &member) {
      visit(member);
      return false;
    });
  }

 private:
  struct Run {
    bool has_room() const { return allocation && members.data() != allocation; }

    std::span<Member> members;
    // Null for a compiled list. Otherwise the members fill it from its end.
    Member *allocation;
  };

  Vector<Run> runs_;
  size_t size_ = 0;
};

}  // namespace graft
