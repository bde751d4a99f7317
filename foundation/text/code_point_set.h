// A set of code points, kept as a bit for each, up to the highest that an edit has named.
#pragma once

#include <cstdint>

#include "foundation/support/allocator.h"

namespace graft {

// Every code point given to it must be below kCodePointLimit, and every range within that.
class CodePointSet {
 public:
  bool contains(char32_t code_point) const {
    return (word(code_point / kWordBits) >> code_point % kWordBits & 1) != 0;
  }
  bool has_member_in_plane(size_t plane) const;
  bool includes(const CodePointSet &other) const;
  bool operator==(const CodePointSet &other) const {
    return includes(other) && other.includes(*this);
  }
  size_t hash() const;

  // These add the code points, or remove them.
  void assign(char32_t begin, char32_t end, bool member);
  void assign(const CodePointSet &other, bool member);
  void invert();

 private:
  using Word = uint64_t;
  static constexpr size_t kWordBits = 64;

  Word word(size_t index) const { return index < words_.size() ? words_[index] : later_words_; }
  void extend_to(size_t word_count);

  Buffer<Word> words_;
  Word later_words_ = 0;  // All zeros or all ones.
};

}  // namespace graft
