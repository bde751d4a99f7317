// Set operations, a word at a time.
#include "foundation/text/plane_set.h"

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {

size_t PlaneSet::telling_words() const { return std::min(words_.size() + 1, kWordCount); }

size_t PlaneSet::count_leading(Text text, bool member) const {
  auto count_while = [=](auto test) {
    return text.visit([=](auto units) -> size_t {
      return std::find_if_not(units.begin(), units.end(), test) - units.begin();
    });
  };
  // A table that has every unit needs no check of the index.
  if (words_.size() >= (text.is_wide() ? kWordCount : 0x80 / kWordBits)) {
    return count_while([=, words = words_.data()](char16_t unit) {
      return (words[unit / kWordBits] >> unit % kWordBits & 1) == member && !is_surrogate(unit);
    });
  }
  return count_while(
      [=, this](char16_t unit) { return contains(unit) == member && !is_surrogate(unit); });
}

bool PlaneSet::includes(const PlaneSet &other) const {
  size_t end = std::max(telling_words(), other.telling_words());
  for (size_t i = 0; i < end; i++) {
    if ((other.word(i) & ~word(i)) != 0) return false;
  }
  return true;
}

// Only a change from one word to the next counts, so it does not matter how many are stored.
size_t PlaneSet::hash() const {
  size_t hash = word(0);
  for (size_t i = 1; i < telling_words(); i++) {
    if (word(i) != word(i - 1)) hash = hash * 31 + word(i) + i;
  }
  return hash;
}

void PlaneSet::extend_to(size_t word_count) {
  if (word_count > words_.size()) words_.resize(word_count, later_words_);
}

void PlaneSet::assign_words(char32_t begin, char32_t end, bool member) {
  if (begin >= end) return;
  size_t first = begin / kWordBits;
  if (end == kSize) {
    words_.resize(first + 1, later_words_);
    later_words_ = member ? ~Word{0} : 0;
    end = words_.size() * kWordBits;
  }
  size_t last = (end - 1) / kWordBits;
  extend_to(last + 1);
  Word bits = ~Word{0} << begin % kWordBits;
  for (size_t i = first; i < last; i++, bits = ~Word{0})
    words_[i] = with_bits(words_[i], bits, member);
  words_[last] = with_bits(words_[last], bits & ~Word{0} >> -end % kWordBits, member);
}

void PlaneSet::assign(const PlaneSet &other, bool member) {
  extend_to(other.words_.size());
  for (size_t i = 0; i < words_.size(); i++)
    words_[i] = with_bits(words_[i], other.word(i), member);
  later_words_ = with_bits(later_words_, other.later_words_, member);
}

void PlaneSet::invert() {
  for (Word &each : words_) each = ~each;
  later_words_ = ~later_words_;
}

}  // namespace graft
