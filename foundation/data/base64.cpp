// Base64 in both directions.
#include "foundation/data/base64.h"

#include <stdint.h>

#include <array>

namespace graft {

static constexpr char kBase64Digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// -1 for a character that is not a digit.
static constexpr auto kBase64Values = [] {
  std::array<int8_t, 256> values = {};
  values.fill(-1);
  for (int8_t value = 0; value < 64; value++) values[kBase64Digits[value]] = value;
  return values;
}();

ByteBuffer encode_base64(std::string_view bytes, size_t line_length, std::string_view line_end) {
  ByteBuffer text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (size_t at = 0, column = 0; at < bytes.size(); at += 3, column += 4) {
    if (line_length && column == line_length) {
      text.append(line_end);
      column = 0;
    }
    size_t left = bytes.size() - at;
    auto byte = [&](size_t i) -> uint32_t { return i < left ? uint8_t(bytes[at + i]) : 0; };
    uint32_t group = byte(0) << 16 | byte(1) << 8 | byte(2);
    char digits[] = {kBase64Digits[group >> 18], kBase64Digits[group >> 12 & 63],
                     left > 1 ? kBase64Digits[group >> 6 & 63] : '=',
                     left > 2 ? kBase64Digits[group & 63] : '='};
    text.append({digits, sizeof digits});
  }
  return text;
}

std::optional<ByteBuffer> decode_base64(std::string_view text, bool skips_unknown_characters) {
  ByteBuffer bytes;
  bytes.reserve(text.size() / 4 * 3);
  uint32_t pending = 0;
  size_t digits = 0;
  size_t padding = 0;
  for (unsigned char character : text) {
    if (int8_t value = kBase64Values[character]; value >= 0) {
      if (padding) return std::nullopt;
      pending = pending << 6 | value;
      if (size_t place = digits++ % 4) bytes.push_back(char(pending >> (6 - 2 * place)));
    } else if (character == '=') {
      padding++;
    } else if (!skips_unknown_characters) {
      return std::nullopt;
    }
  }
  if (digits % 4 == 1 || padding != -digits % 4) return std::nullopt;
  return bytes;
}

}  // namespace graft
