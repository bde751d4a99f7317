// A set of code points, kept as a bit for each, up to the highest that an edit has named.
#pragma once

#include <cstdint>

#include "foundation/support/allocator.h"
#include "foundation/text/text.h"

namespace graft {

// Every code point given to it must be below kCodePointLimit, and every range within that.
class CodePointSet {
 public:
  bool contains(char32_t code_point) const {
    return (word(code_point / kWordBits) >> code_point % kWordBits & 1) != 0;
  }
  // How many units the text starts with that are not surrogates, and are all members or all not.
  size_t count_leading(Text text, bool member) const;
  bool has_member_in_plane(size_t plane) const;
  bool includes(const CodePointSet &other) const;
  bool operator==(const CodePointSet &other) const {
    return includes(other) && other.includes(*this);
  }
  size_t hash() const;

  // These add the code points, or remove them.
  void assign(char32_t begin, char32_t end, bool member) {
    size_t index = begin / kWordBits;
    if (end != begin + 1 || index >= words_.size()) return assign_words(begin, end, member);
    words_[index] = with_bits(words_[index], Word{1} << begin % kWordBits, member);
  }
  void assign(const CodePointSet &other, bool member);
  void invert();

 private:
  using Word = uint64_t;
  static constexpr size_t kWordBits = 64;

  static Word with_bits(Word word, Word bits, bool set) { return set ? word | bits : word & ~bits; }
  Word word(size_t index) const { return index < words_.size() ? words_[index] : later_words_; }
  void extend_to(size_t word_count);
  void assign_words(char32_t begin, char32_t end, bool member);

  Buffer<Word> words_;
  Word later_words_ = 0;  // All zeros or all ones.
};

}  // namespace graft
