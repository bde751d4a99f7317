// UTF-8 conversion, written out because every program needs it and few need ICU.
#include "foundation/text/utf.h"

namespace graft {
namespace {

template <size_t kLength>
char32_t read_sequence_of(std::string_view bytes, size_t &index) {
  constexpr char32_t kLeastForLength[] = {0, 0, 0x80, 0x800, 0x10000};
  if (kLength > bytes.size() - index) return kCodePointLimit;
  char32_t code_point = static_cast<uint8_t>(bytes[index]) ^ (0xff00 >> kLength & 0xff);
  for (size_t i = 1; i < kLength; i++) {
    auto byte = static_cast<uint8_t>(bytes[index + i]);
    if ((byte & 0xc0) != 0x80) return kCodePointLimit;
    code_point = code_point << 6 | (byte & 0x3f);
  }
  index += kLength;
  return code_point < kLeastForLength[kLength] || is_surrogate(code_point) ? kCodePointLimit
                                                                           : code_point;
}

// Reads a sequence of two to four bytes. Returns kCodePointLimit or more if it is malformed.
char32_t read_utf8_sequence(std::string_view bytes, size_t &index) {
  auto lead = static_cast<uint8_t>(bytes[index]);
  if (lead < 0xc0) return kCodePointLimit;
  if (lead < 0xe0) return read_sequence_of<2>(bytes, index);
  return lead < 0xf0 ? read_sequence_of<3>(bytes, index) : read_sequence_of<4>(bytes, index);
}

template <int kLength>
char *write_sequence_of(char32_t code_point, char *bytes) {
  *bytes++ = static_cast<char>(0xff00 >> kLength | code_point >> 6 * (kLength - 1));
  for (int left = kLength - 2; left >= 0; left--)
    *bytes++ = static_cast<char>(0x80 | (code_point >> 6 * left & 0x3f));
  return bytes;
}

char *write_utf8(char32_t code_point, char *bytes) {
  if (code_point < 0x80) {
    *bytes++ = static_cast<char>(code_point);
    return bytes;
  }
  if (code_point < 0x800) return write_sequence_of<2>(code_point, bytes);
  return code_point < 0x10000 ? write_sequence_of<3>(code_point, bytes)
                              : write_sequence_of<4>(code_point, bytes);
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
