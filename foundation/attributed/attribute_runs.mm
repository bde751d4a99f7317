// AttributeRuns.
#include "foundation/attributed/attribute_runs.h"

#include <algorithm>

namespace graft {

// The first run of a block that starts after the offset.
static auto run_after(auto &runs, size_t offset) {
  return std::partition_point(runs.begin(), runs.end(),
                              [=](const auto &run) { return run.start <= offset; });
}

size_t AttributeRuns::block_at(size_t index) const {
  return std::upper_bound(block_starts_.begin(), block_starts_.end(), index) -
         block_starts_.begin() - 1;
}

NSDictionary *AttributeRuns::at(size_t index, NSRange *run) const {
  size_t block = block_at(index);
  size_t base = block_starts_[block];
  auto next = run_after(blocks_[block], index - base);
  if (run) {
    size_t block_end = block + 1 < blocks_.size() ? block_starts_[block + 1] : length_;
    size_t end = next == blocks_[block].end() ? block_end : base + next->start;
    *run = NSMakeRange(base + next[-1].start, end - base - next[-1].start);
  }
  return next[-1].attributes.get();
}

// Widens the edit over each neighbour that would have the same attributes.
void AttributeRuns::replace(NSRange range, size_t length, NSDictionary *attributes) {
  NSRange before_run, after_run;
  size_t end = NSMaxRange(range);
  NSDictionary *before = range.location > 0 ? at(range.location - 1, &before_run) : nil;
  NSDictionary *after = end < length_ ? at(end, &after_run) : nil;
  if (length == 0) attributes = before ?: after;
  if ([before isEqualToDictionary:attributes]) {
    length += range.location - before_run.location;
    range = NSMakeRange(before_run.location, end - before_run.location);
  }
  if ([after isEqualToDictionary:attributes]) {
    length += NSMaxRange(after_run) - end;
    range.length += NSMaxRange(after_run) - end;
  }
  if (length > 0) return splice(range, length, attributes);
  *this = {};
}

void AttributeRuns::splice(NSRange range, size_t length, NSDictionary *attributes) {
  if (blocks_.empty()) {
    blocks_.emplace_back();
    block_starts_.push_back(0);
  }
  size_t block = block_at(range.location);
  size_t begin = range.location - block_starts_[block];
  size_t end = begin + range.length;
  Run added[] = {{begin, Ref(attributes)}, {begin + length, {}}};
  bool has_remainder = NSMaxRange(range) < length_;
  if (has_remainder) added[1].attributes = Ref(at(NSMaxRange(range)));
  join_blocks(block, block_at(NSMaxRange(range)));

  Block &runs = blocks_[block];
  auto first = begin ? run_after(runs, begin - 1) : runs.begin();
  auto later = run_after(runs, end);
  if (size_t growth = length - range.length) {  // Wraps around for a loss.
    std::for_each(later, runs.end(), [=](Run &run) { run.start += growth; });
    std::for_each(block_starts_.begin() + block + 1, block_starts_.end(),
                  [=](size_t &start) { start += growth; });
    length_ += growth;
  }
  // The new runs take the old ones' places where they can, so that the later ones move only once.
  Run *added_end = added + 1 + has_remainder;
  Run *unplaced = added + std::min(added_end - added, later - first);
  later = runs.erase(std::move(added, unplaced, first), later);
  runs.insert(later, std::move_iterator(unplaced), std::move_iterator(added_end));
  if (runs.size() > kMaxRunsInBlock) halve_block(block);
}

// Leaves out the blocks between the two.
void AttributeRuns::join_blocks(size_t first, size_t last) {
  if (first == last) return;
  size_t distance = block_starts_[last] - block_starts_[first];
  for (Run &run : blocks_[last])
    blocks_[first].push_back({run.start + distance, std::move(run.attributes)});
  blocks_.erase(blocks_.begin() + first + 1, blocks_.begin() + last + 1);
  block_starts_.erase(block_starts_.begin() + first + 1, block_starts_.begin() + last + 1);
}

void AttributeRuns::halve_block(size_t block) {
  Block &runs = blocks_[block];
  auto middle = runs.begin() + runs.size() / 2;
  size_t distance = middle->start;
  Block second(std::move_iterator(middle), std::move_iterator(runs.end()));
  runs.erase(middle, runs.end());
  for (Run &run : second) run.start -= distance;
  blocks_.insert(blocks_.begin() + block + 1, std::move(second));
  block_starts_.insert(block_starts_.begin() + block + 1, block_starts_[block] + distance);
}

}  // namespace graft
