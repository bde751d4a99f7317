// A set of indexes, as ascending ranges that neither overlap nor touch.
#pragma once

#include <limits.h>
#include <stddef.h>

#include <boost/container/devector.hpp>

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

  // Grows and shrinks at either end in constant time.
  using Ranges = boost::container::devector<Range>;

  size_t count() const { return count_; }
  const Ranges &ranges() const { return ranges_; }
  bool operator==(const IndexRanges &) const = default;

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
  // The position of the first range that ends after, or begins at or after, the index.
  size_t first_ending_after(size_t index) const;
  size_t first_beginning_from(size_t index) const;
  void replace(size_t from, size_t to, const Range *replacements, size_t count);

  Ranges ranges_;
  size_t count_ = 0;
};

}  // namespace graft
