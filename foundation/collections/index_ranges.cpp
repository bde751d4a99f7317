// Searching and editing IndexRanges.
#include "foundation/collections/index_ranges.h"

#include <algorithm>

namespace graft {
namespace {

using IndexRange = IndexRanges::Range;

IndexRange overlap(IndexRange a, IndexRange b) {
  IndexRange both{std::max(a.begin, b.begin), std::min(a.end, b.end)};
  return both.begin < both.end ? both : IndexRange{};
}

}  // namespace

IndexRanges::Position IndexRanges::first_ending_after(size_t index) const {
  return ranges_.lower_bound({index, index});
}

IndexRange IndexRanges::first_in(Range window) const {
  auto first = first_ending_after(window.begin);
  return first != ranges_.end() ? overlap(*first, window) : Range{};
}

IndexRange IndexRanges::last_in(Range window) const {
  auto after = ranges_.upper_bound({window.end, window.end});
  return after != ranges_.begin() ? overlap(*std::prev(after), window) : Range{};
}

size_t IndexRanges::count_in(Range window) const {
  size_t total = 0;
  auto each = first_ending_after(window.begin);
  for (; each != ranges_.end() && each->begin < window.end; ++each) {
    total += overlap(*each, window).length();
  }
  return total;
}

IndexRanges::Position IndexRanges::insert_before(Position next, Range range) {
  count_ += range.length();
  return ranges_.insert(next, range);
}

IndexRanges::Position IndexRanges::erase(Position position) {
  count_ -= position->length();
  return ranges_.erase(position);
}

void IndexRanges::add(Range range) {
  if (range.length() == 0) return;
  auto next = ranges_.end();
  if (!ranges_.empty() && ranges_.rbegin()->end >= range.begin) {
    next =
        range.begin <= ranges_.begin()->end ? ranges_.begin() : first_ending_after(range.begin - 1);
  }
  for (; next != ranges_.end() && next->begin <= range.end; next = erase(next)) {
    range = {std::min(range.begin, next->begin), std::max(range.end, next->end)};
  }
  insert_before(next, range);
}

void IndexRanges::remove(Range range) {
  if (range.length() == 0) return;
  auto next = first_ending_after(range.begin);
  while (next != ranges_.end() && next->begin < range.end) {
    Range cut = *next;
    next = erase(next);
    if (cut.begin < range.begin) insert_before(next, {cut.begin, range.begin});
    if (cut.end > range.end) insert_before(next, {range.end, cut.end});
  }
}

void IndexRanges::add(const IndexRanges &other) {
  if (&other == this) return;
  for (Range range : other.ranges_) add(range);
}

void IndexRanges::remove(const IndexRanges &other) {
  if (&other == this) {
    *this = {};
    return;
  }
  for (Range range : other.ranges_) remove(range);
}

void IndexRanges::shift(size_t start, long delta) {
  size_t left_by = delta < 0 ? -static_cast<size_t>(delta) : 0;
  size_t lowest = std::max(start, left_by);
  Buffer<Range> moved;
  for (auto each = first_ending_after(lowest); each != ranges_.end(); ++each) {
    moved.push_back({std::max(each->begin, lowest) + delta, each->end + delta});
  }
  remove({std::min(lowest - left_by, kNone), kNone});
  for (Range range : moved) add(range);
}

}  // namespace graft
