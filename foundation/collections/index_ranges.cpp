// Searching and editing IndexRanges.
#include "foundation/collections/index_ranges.h"

#include <algorithm>

#include "foundation/support/allocator.h"

namespace graft {
namespace {

using IndexRange = IndexRanges::Range;

// Up to this many ranges are edited in place; more are merged in one pass.
constexpr size_t kFewRanges = 8;

IndexRange overlap(IndexRange a, IndexRange b) {
  IndexRange both{std::max(a.begin, b.begin), std::min(a.end, b.end)};
  return both.begin < both.end ? both : IndexRange{};
}

}  // namespace

size_t IndexRanges::first_ending_after(size_t index) const {
  auto before = [=](Range range) { return range.end <= index; };
  return std::partition_point(ranges_.begin(), ranges_.end(), before) - ranges_.begin();
}

size_t IndexRanges::first_beginning_from(size_t index) const {
  auto before = [=](Range range) { return range.begin < index; };
  return std::partition_point(ranges_.begin(), ranges_.end(), before) - ranges_.begin();
}

IndexRange IndexRanges::first_in(Range window) const {
  size_t position = first_ending_after(window.begin);
  return position < ranges_.size() ? overlap(ranges_[position], window) : Range{};
}

IndexRange IndexRanges::last_in(Range window) const {
  size_t position = first_beginning_from(window.end);
  return position > 0 ? overlap(ranges_[position - 1], window) : Range{};
}

size_t IndexRanges::count_in(Range window) const {
  size_t total = 0;
  size_t last = first_beginning_from(window.end);
  for (size_t i = first_ending_after(window.begin); i < last; ++i) {
    total += overlap(ranges_[i], window).length();
  }
  return total;
}

void IndexRanges::replace(size_t from, size_t to, const Range *replacements, size_t count) {
  for (size_t i = from; i < to; ++i) count_ -= ranges_[i].length();
  for (size_t i = 0; i < count; ++i) count_ += replacements[i].length();
  if (count > to - from) {
    ranges_.insert(ranges_.begin() + to, count - (to - from), Range{});
  } else {
    ranges_.erase(ranges_.begin() + from + count, ranges_.begin() + to);
  }
  std::copy_n(replacements, count, ranges_.begin() + from);
}

void IndexRanges::add(Range range) {
  if (range.length() == 0) return;
  if (ranges_.empty() || ranges_.back().end < range.begin) {
    ranges_.push_back(range);
    count_ += range.length();
    return;
  }
  size_t from = range.begin == 0 ? 0 : first_ending_after(range.begin - 1);
  size_t to = first_beginning_from(range.end + 1);
  if (from < to) {
    range = {std::min(range.begin, ranges_[from].begin), std::max(range.end, ranges_[to - 1].end)};
  }
  replace(from, to, &range, 1);
}

void IndexRanges::remove(Range range) {
  size_t from = first_ending_after(range.begin);
  size_t to = first_beginning_from(range.end);
  if (range.length() == 0 || from >= to) return;
  Range rest[2];
  size_t count = 0;
  if (ranges_[from].begin < range.begin) rest[count++] = {ranges_[from].begin, range.begin};
  if (ranges_[to - 1].end > range.end) rest[count++] = {range.end, ranges_[to - 1].end};
  replace(from, to, rest, count);
}

void IndexRanges::add(const IndexRanges &other) {
  if (&other == this) return;
  if (other.ranges_.size() <= kFewRanges) {
    for (Range range : other.ranges_) add(range);
    return;
  }
  Buffer<Range> all(ranges_.size() + other.ranges_.size());
  std::merge(ranges_.begin(), ranges_.end(), other.ranges_.begin(), other.ranges_.end(),
             all.begin(), [](Range a, Range b) { return a.begin < b.begin; });
  *this = {};
  for (Range range : all) add(range);
}

void IndexRanges::remove(const IndexRanges &other) {
  if (&other != this && other.ranges_.size() <= kFewRanges) {
    for (Range range : other.ranges_) remove(range);
    return;
  }
  IndexRanges kept;
  for (Range rest : ranges_) {
    for (Range cut; (cut = other.first_in(rest)).length() != 0; rest.begin = cut.end) {
      kept.add({rest.begin, cut.begin});
    }
    kept.add(rest);
  }
  *this = std::move(kept);
}

void IndexRanges::shift(size_t start, long delta) {
  size_t left_by = delta < 0 ? -static_cast<size_t>(delta) : 0;
  size_t lowest = std::max(start, left_by);
  Buffer<Range> moved;
  for (size_t i = first_ending_after(lowest); i < ranges_.size(); ++i) {
    moved.push_back({std::max(ranges_[i].begin, lowest) + delta, ranges_[i].end + delta});
  }
  remove({std::min(lowest - left_by, kNone), kNone});
  for (Range range : moved) add(range);
}

}  // namespace graft
