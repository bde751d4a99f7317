// A set of the 65,536 characters of one plane: a bit for each, up to where the rest are all alike.
#pragma once

#include <cstdint>

#include "foundation/support/allocator.h"
#include "foundation/text/text.h"

namespace graft {

// Characters are counted from the start of the plane.
class PlaneSet {
 public:
  static constexpr char32_t kSize = 0x10000;

  bool contains(char16_t character) const {
    return (word(character / kWordBits) >> character % kWordBits & 1) != 0;
  }
  // How many units the text starts with that are not surrogates, and are all members or all not.
  size_t count_leading(Text text, bool member) const;
  bool includes(const PlaneSet &other) const;
  size_t hash() const;

  // These add the characters, or remove them.
  void assign(char32_t begin, char32_t end, bool member) {
    size_t index = begin / kWordBits;
    if (end != begin + 1 || index >= words_.size()) return assign_words(begin, end, member);
    words_[index] = with_bits(words_[index], Word{1} << begin % kWordBits, member);
  }
  void assign(const PlaneSet &other, bool member);
  void invert();

 private:
  using Word = uint64_t;
  static constexpr size_t kWordBits = 64;
  static constexpr size_t kWordCount = kSize / kWordBits;

  static Word with_bits(Word word, Word bits, bool set) { return set ? word | bits : word & ~bits; }
  Word word(size_t index) const { return index < words_.size() ? words_[index] : later_words_; }
  // How many words say all that there is to say about the set.
  size_t telling_words() const;
  void extend_to(size_t word_count);
  void assign_words(char32_t begin, char32_t end, bool member);

  Buffer<Word> words_;
  Word later_words_ = 0;  // All zeros or all ones.
};

}  // namespace graft
