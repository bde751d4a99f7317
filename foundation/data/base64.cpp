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

static void append_base64(std::string_view bytes, ByteBuffer &text) {
  size_t size = (bytes.size() + 2) / 3 * 4;
  text.make_room(size);
  char *digits = text.data() + text.size();
  auto write_group = [&](uint8_t first, uint8_t second, uint8_t third) {
    uint32_t group = first << 16 | second << 8 | third;
    for (int shift : {18, 12, 6, 0}) *digits++ = kBase64Digits[group >> shift & 63];
  };
  for (; bytes.size() >= 3; bytes.remove_prefix(3)) write_group(bytes[0], bytes[1], bytes[2]);
  if (!bytes.empty()) {
    write_group(bytes[0], bytes.size() == 2 ? bytes[1] : 0, 0);
    digits[-1] = '=';
    if (bytes.size() == 1) digits[-2] = '=';
  }
  text.commit(size);
}

ByteBuffer encode_base64(std::string_view bytes, size_t line_length, std::string_view line_end) {
  ByteBuffer text;
  size_t bytes_per_line = line_length ? line_length / 4 * 3 : bytes.size();
  for (size_t at = 0; at < bytes.size(); at += bytes_per_line) {
    if (at != 0) text.append(line_end);
    append_base64(bytes.substr(at, bytes_per_line), text);
  }
  return text;
}

// Decodes and consumes the groups of four digits that the text starts with. `bytes` has room.
static void decode_whole_groups(std::string_view &text, ByteBuffer &bytes) {
  std::string_view rest = text;
  char *start = bytes.data() + bytes.size();
  char *end = start;
  for (; rest.size() >= 4; rest.remove_prefix(4)) {
    auto value = [=](size_t i) -> uint32_t { return kBase64Values[uint8_t(rest[i])]; };
    uint32_t group = value(0) << 18 | value(1) << 12 | value(2) << 6 | value(3);
    if (group >> 24 != 0) break;
    for (int shift : {16, 8, 0}) *end++ = char(group >> shift);
  }
  bytes.commit(end - start);
  text = rest;
}

std::optional<ByteBuffer> decode_base64(std::string_view text, bool skips_unknown_characters) {
  ByteBuffer bytes;
  bytes.reserve(text.size() / 4 * 3);
  uint32_t pending = 0;
  size_t digits = 0;
  size_t padding = 0;
  for (;; text.remove_prefix(1)) {
    if (digits % 4 == 0 && !padding) decode_whole_groups(text, bytes);
    if (text.empty()) break;
    unsigned char character = text[0];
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
