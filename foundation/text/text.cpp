// Comparing, copying and hashing text in either width.
#include "foundation/text/text.h"

#include <algorithm>

#include "foundation/text/packed_text.h"
#include "foundation/text/text_buffer.h"

namespace graft {
namespace {

// Works a word at a time, the last overlapping the one before it.
template <typename Unit>
bool all_units_ascii(std::basic_string_view<Unit> units) {
  constexpr uint64_t kBeyondAscii = sizeof(Unit) == 1 ? 0x8080808080808080 : 0xff80ff80ff80ff80;
  constexpr size_t kUnitsPerWord = sizeof(uint64_t) / sizeof(Unit);
  auto word_at = [&](size_t index) {
    uint64_t word = 0;
    memcpy(&word, units.data() + index, sizeof word);
    return word;
  };
  uint64_t seen = 0;
  if (units.size() < kUnitsPerWord) {
    for (Unit unit : units) seen |= static_cast<std::make_unsigned_t<Unit>>(unit);
    return seen < 0x80;
  }
  // A block vectorizes, and the search still stops soon after the first miss.
  constexpr size_t kBlock = 16 * kUnitsPerWord;
  for (; units.size() >= kBlock + kUnitsPerWord; units.remove_prefix(kBlock)) {
    for (size_t i = 0; i < kBlock; i += kUnitsPerWord) seen |= word_at(i);
    if ((seen & kBeyondAscii) != 0) return false;
  }
  size_t last = units.size() - kUnitsPerWord;
  for (size_t i = 0; i < last && (seen & kBeyondAscii) == 0; i += kUnitsPerWord) seen |= word_at(i);
  return ((seen | word_at(last)) & kBeyondAscii) == 0;
}

}  // namespace

bool is_ascii(std::string_view bytes) { return all_units_ascii(bytes); }

bool Text::is_ascii() const { return !is_wide() || all_units_ascii(wide()); }

void Text::copy_to(char16_t *units) const {
  visit([=](auto from) { std::copy(from.begin(), from.end(), units); });
}

void Text::copy_to(char *bytes) const {
  visit([=](auto from) { std::copy(from.begin(), from.end(), bytes); });
}

bool Text::has_same_units(Text other) const {
  std::string_view bytes = is_wide() ? other.narrow() : narrow();
  std::u16string_view units = is_wide() ? wide() : other.wide();
  return std::equal(bytes.begin(), bytes.end(), units.begin());
}

uint32_t Text::hash() const {
  if (is_wide() && is_ascii()) {
    TextBuilder narrowed;
    narrowed.append(*this);
    return narrowed.text().hash();
  }
  if (!is_wide() && size() <= kMaxPackedLength) return packed_hash(pack_text(narrow()));
  auto hash = static_cast<uint32_t>(
      std::hash<std::string_view>()({static_cast<const char *>(data_), byte_size()}));
  return hash == 0 ? 1 : hash;
}

}  // namespace graft
