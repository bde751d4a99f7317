// Comparing, copying and hashing text in either width.
#include "foundation/text/text.h"

#include <algorithm>

#include "foundation/text/packed_text.h"
#include "foundation/text/text_buffer.h"

namespace graft {
namespace {

// Works a block at a time, which vectorizes and still stops soon after the first miss.
template <typename Unit>
bool all_units_ascii(std::basic_string_view<Unit> units) {
  constexpr size_t kBlock = 256;
  for (size_t start = 0; start < units.size(); start += kBlock) {
    std::make_unsigned_t<Unit> seen = 0;
    for (Unit unit : units.substr(start, kBlock)) seen |= unit;
    if (seen >= 0x80) return false;
  }
  return true;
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
