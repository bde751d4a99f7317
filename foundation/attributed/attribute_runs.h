// Which dictionary of attributes each character of a text has.
#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSRange.h>

#include "foundation/support/allocator.h"
#include "foundation/support/ref.h"

namespace graft {

// No run is empty, and neighbours have unequal attributes. Runs are kept in blocks and measured
// from their block's start, so an edit moves one block's runs and the starts of the later blocks.
// Indexes and ranges are not checked.
class AttributeRuns {
 public:
  size_t length() const { return length_; }

  NSDictionary *at(size_t index, NSRange *run = nullptr) const;

  // Puts `length` characters in the place of the range. The attributes must be immutable.
  void replace(NSRange range, size_t length, NSDictionary *attributes);

 private:
  static constexpr size_t kMaxRunsInBlock = 256;

  struct Run {
    size_t start;
    Ref<NSDictionary *> attributes;
  };
  using Block = Buffer<Run>;

  size_t block_at(size_t index) const;
  void splice(NSRange range, size_t length, NSDictionary *attributes);
  void join_blocks(size_t first, size_t last);
  void halve_block(size_t block);

  Buffer<Block> blocks_;
  Buffer<size_t> block_starts_;
  size_t length_ = 0;
};

}  // namespace graft
