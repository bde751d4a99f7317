// UTF-8 conversion, written out because every program needs it and few need ICU.
#include "foundation/text/utf.h"

#include <algorithm>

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
[[gnu::always_inline]] inline char32_t read_utf8_sequence(std::string_view bytes, size_t &index) {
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

constexpr size_t kConversionBlock = 512;

}  // namespace

bool decode_utf8(std::string_view bytes, TextBuffer &text) {
  if (is_ascii(bytes)) {
    text.append(bytes);
    return true;
  }
  text.expect(bytes.size() * sizeof(char16_t));
  for (size_t index = 0; index < bytes.size();) {
    char16_t block[kConversionBlock + 1];
    char16_t *end = block;
    for (size_t limit = std::min(index + kConversionBlock, bytes.size()); index < limit;) {
      if (auto byte = static_cast<uint8_t>(bytes[index]); byte < 0x80) {
        *end++ = byte;
        index++;
        continue;
      }
      char32_t code_point = read_utf8_sequence(bytes, index);
      if (code_point >= kCodePointLimit) return false;
      end = write_utf16(code_point, end);
    }
    text.append(std::u16string_view(block, end - block));
  }
  return true;
}

size_t utf8_size(std::u16string_view units) {
  size_t size = units.size();
  for (size_t start = 0; start < units.size(); start += kConversionBlock) {
    // A narrow sum vectorizes well.
    uint16_t extra = 0;
    for (char16_t unit : units.substr(start, kConversionBlock))
      extra += (unit >= 0x80) + (unit >= 0x800) - is_surrogate(unit);
    size += extra;
  }
  return size;
}

size_t write_utf8(std::u16string_view units, char *&bytes) {
  char *end = bytes;
  size_t index = 0;
  for (; index < units.size(); index++) {
    char16_t unit = units[index];
    if (unit < 0x80) {
      *end++ = static_cast<char>(unit);
    } else if (unit < 0x800) {
      end = write_sequence_of<2>(unit, end);
    } else if (!is_surrogate(unit)) {
      end = write_sequence_of<3>(unit, end);
    } else if (splits_surrogate_pair(units, index + 1)) {
      size_t lead = index++;
      end = write_sequence_of<4>(next_code_point(units, lead), end);
    } else {
      break;
    }
  }
  bytes = end;
  return index;
}

size_t encode_utf8(Text text, std::string &bytes) {
  if (!text.is_wide()) {
    bytes += text.narrow();
    return text.size();
  }
  for (size_t index = 0; index < text.size();) {
    size_t limit = std::min(index + kConversionBlock, text.size());
    if (splits_surrogate_pair(text, limit)) limit--;
    char block[3 * kConversionBlock];
    char *end = block;
    index += write_utf8(text.slice(index, limit).wide(), end);
    bytes.append(block, end - block);
    if (index < limit) return index;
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
