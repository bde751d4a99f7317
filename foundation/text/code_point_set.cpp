// Set operations, a word at a time.
#include "foundation/text/code_point_set.h"

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {
namespace {

constexpr size_t kWordsInPlane = 0x10000 / 64;
constexpr size_t kWordsInUnicode = kCodePointLimit / 64;

// How many words say all that there is to say about a set that stores `stored` of them.
size_t telling_words(size_t stored) { return std::min(stored + 1, kWordsInUnicode); }

}  // namespace

size_t CodePointSet::count_leading(Text text, bool member) const {
  auto count_while = [=](auto test) {
    return text.visit([=](auto units) -> size_t {
      return std::find_if_not(units.begin(), units.end(), test) - units.begin();
    });
  };
  // A table that has every unit needs no check of the index.
  if (words_.size() >= (text.is_wide() ? kWordsInPlane : 0x80 / kWordBits)) {
    return count_while([=, words = words_.data()](char16_t unit) {
      return (words[unit / kWordBits] >> unit % kWordBits & 1) == member && !is_surrogate(unit);
    });
  }
  return count_while(
      [=, this](char16_t unit) { return contains(unit) == member && !is_surrogate(unit); });
}

bool CodePointSet::has_member_in_plane(size_t plane) const {
  size_t end = std::min((plane + 1) * kWordsInPlane, kWordsInUnicode);
  for (size_t i = plane * kWordsInPlane; i < end; i++) {
    if (word(i) != 0) return true;
  }
  return false;
}

bool CodePointSet::includes(const CodePointSet &other) const {
  size_t end = telling_words(std::max(words_.size(), other.words_.size()));
  for (size_t i = 0; i < end; i++) {
    if ((other.word(i) & ~word(i)) != 0) return false;
  }
  return true;
}

// Only a change from one word to the next counts, so it does not matter how many are stored.
size_t CodePointSet::hash() const {
  size_t hash = word(0);
  for (size_t i = 1; i < telling_words(words_.size()); i++) {
    if (word(i) != word(i - 1)) hash = hash * 31 + word(i) + i;
  }
  return hash;
}

void CodePointSet::extend_to(size_t word_count) {
  if (word_count > words_.size()) words_.resize(word_count, later_words_);
}

void CodePointSet::assign_words(char32_t begin, char32_t end, bool member) {
  if (begin >= end) return;
  size_t last = (end - 1) / kWordBits;
  extend_to(last + 1);
  Word bits = ~Word{0} << begin % kWordBits;
  for (size_t i = begin / kWordBits; i < last; i++, bits = ~Word{0})
    words_[i] = with_bits(words_[i], bits, member);
  words_[last] = with_bits(words_[last], bits & ~Word{0} >> -end % kWordBits, member);
}

void CodePointSet::assign(const CodePointSet &other, bool member) {
  extend_to(other.words_.size());
  for (size_t i = 0; i < words_.size(); i++)
    words_[i] = with_bits(words_[i], other.word(i), member);
  later_words_ = with_bits(later_words_, other.later_words_, member);
}

void CodePointSet::invert() {
  for (Word &each : words_) each = ~each;
  later_words_ = ~later_words_;
}

}  // namespace graft
