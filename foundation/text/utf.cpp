// UTF-8 conversion, written out because every program needs it and few need ICU.
#include "foundation/text/utf.h"

#include <bit>

namespace graft {
namespace {

// Reads a sequence of two to four bytes. Returns kCodePointLimit or more if it is malformed.
char32_t read_utf8_sequence(std::string_view bytes, size_t &index) {
  static constexpr char32_t kLeastForLength[] = {0, 0, 0x80, 0x800, 0x10000};
  auto lead = static_cast<uint8_t>(bytes[index]);
  size_t length = std::countl_one(lead);
  if (length < 2 || length > 4 || length > bytes.size() - index) return kCodePointLimit;
  char32_t code_point = lead & 0x7f >> length;
  for (size_t i = 1; i < length; i++) {
    auto byte = static_cast<uint8_t>(bytes[index + i]);
    if ((byte & 0xc0) != 0x80) return kCodePointLimit;
    code_point = code_point << 6 | (byte & 0x3f);
  }
  index += length;
  return code_point < kLeastForLength[length] || is_surrogate(code_point) ? kCodePointLimit
                                                                          : code_point;
}

char *write_utf8(char32_t code_point, char *bytes) {
  if (code_point < 0x80) {
    *bytes++ = static_cast<char>(code_point);
    return bytes;
  }
  int trailing = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  *bytes++ = static_cast<char>(0xff80 >> trailing | code_point >> 6 * trailing);
  while (trailing-- > 0) *bytes++ = static_cast<char>(0x80 | (code_point >> 6 * trailing & 0x3f));
  return bytes;
}

constexpr size_t kConversionBlock = 256;

}  // namespace

bool decode_utf8(std::string_view bytes, TextBuffer &text) {
  if (is_ascii(bytes)) {
    text.append(bytes);
    return true;
  }
  for (size_t index = 0; index < bytes.size();) {
    char16_t block[kConversionBlock + 1];
    char16_t *end = block;
    while (index < bytes.size() && end < block + kConversionBlock) {
      bool is_single = (bytes[index] & 0x80) == 0;
      char32_t code_point = is_single ? bytes[index++] : read_utf8_sequence(bytes, index);
      if (code_point >= kCodePointLimit) return false;
      end = write_utf16(code_point, end);
    }
    text.append(std::u16string_view(block, end - block));
  }
  return true;
}

size_t encode_utf8(Text text, std::string &bytes) {
  if (!text.is_wide()) {
    bytes += text.narrow();
    return text.size();
  }
  for (size_t index = 0; index < text.size();) {
    char block[kConversionBlock + 3];
    char *end = block;
    while (index < text.size() && end < block + kConversionBlock) {
      char32_t code_point = next_code_point(text, index);
      if (is_surrogate(code_point)) {
        bytes.append(block, end - block);
        return index - 1;
      }
      end = write_utf8(code_point, end);
    }
    bytes.append(block, end - block);
  }
  return text.size();
}

std::string to_utf8(Text text) {
  std::string bytes;
  for (size_t done; (done = encode_utf8(text, bytes)) < text.size(); text = text.from(done + 1)) {
    bytes += "\uFFFD";
  }
  return bytes;
}

std::u16string to_utf16(Text text) {
  std::u16string units(text.size(), 0);
  text.copy_to(units.data());
  return units;
}

}  // namespace graft
