// A set of indexes, as ascending ranges that neither overlap nor touch.
#pragma once

#include <limits.h>
#include <stddef.h>

#include <set>

#include "foundation/support/allocator.h"

namespace graft {

class IndexRanges {
 public:
  // NSNotFound: one more than the greatest index.
  static constexpr size_t kNone = LONG_MAX;

  // From `begin` up to but not including `end`.
  struct Range {
    size_t begin;
    size_t end;
    size_t length() const { return end - begin; }
    bool operator==(const Range &) const = default;
  };

  // A range is below another that it does not overlap, so a search finds those that overlap.
  struct Below {
    bool operator()(Range a, Range b) const { return a.end <= b.begin; }
  };
  using Ranges = std::set<Range, Below, ObjectAllocator<Range>>;
  using Position = Ranges::const_iterator;

  size_t count() const { return count_; }
  const Ranges &ranges() const { return ranges_; }
  bool operator==(const IndexRanges &) const = default;

  Position first_ending_after(size_t index) const;
  // The first or last run of indexes inside `window`, cut to fit it. It is empty if there is none.
  Range first_in(Range window) const;
  Range last_in(Range window) const;
  size_t count_in(Range window) const;

  void add(Range range);
  void remove(Range range);
  void add(const IndexRanges &other);
  void remove(const IndexRanges &other);
  // Moves the indexes from `start` up. None may reach kNone; those that pass zero are dropped.
  void shift(size_t start, long delta);

 private:
  Position insert_before(Position next, Range range);
  Position erase(Position position);

  Ranges ranges_;
  size_t count_ = 0;
};

}  // namespace graft
