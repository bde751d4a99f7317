// Unicode's encodings, ASCII and Latin-1 are converted here, and the legacy ones by ICU.
#include "foundation/unicode/encoding.h"

#include <cstdio>

#include "foundation/text/utf.h"
#include "foundation/unicode/icu.h"
#include "foundation/unicode/mapping.h"

#include <unicode/ucnv.h>

namespace graft {
namespace {

using Family = Encoding::Family;
using ByteOrder = Encoding::ByteOrder;

constexpr Encoding legacy_encoding(size_t value, const char *name, size_t max_bytes = 1) {
  return {value, Family::kLegacy, max_bytes, ByteOrder::kMarked, name};
}

// The first three are what detect() tells apart.
constexpr Encoding kEncodings[] = {
    {4, Family::kUtf8, 3},
    {0x8c000100, Family::kUtf32, 4},
    {10, Family::kUtf16, 2},
    {1, Family::kAscii, 1},
    {5, Family::kLatin1, 1},
    {7, Family::kEscapedAscii, 6},
    {0x90000100, Family::kUtf16, 2, ByteOrder::kBig},
    {0x94000100, Family::kUtf16, 2, ByteOrder::kLittle},
    {0x98000100, Family::kUtf32, 4, ByteOrder::kBig},
    {0x9c000100, Family::kUtf32, 4, ByteOrder::kLittle},
    legacy_encoding(3, "EUC-JP", 3),
    legacy_encoding(8, "Shift_JIS", 2),
    legacy_encoding(9, "ISO-8859-2"),
    legacy_encoding(11, "windows-1251"),
    legacy_encoding(12, "windows-1252"),
    legacy_encoding(13, "windows-1253"),
    legacy_encoding(14, "windows-1254"),
    legacy_encoding(15, "windows-1250"),
    legacy_encoding(21, "ISO-2022-JP", 8),
    legacy_encoding(30, "macintosh"),
};

char32_t read_unit(std::string_view bytes, size_t size, bool big_endian) {
  char32_t unit = 0;
  for (size_t i = 0; i < size; i++)
    unit = unit << 8 | static_cast<uint8_t>(bytes[big_endian ? i : size - 1 - i]);
  return unit;
}

bool starts_with_mark(std::string_view bytes, size_t size, bool big_endian) {
  return bytes.size() >= size && read_unit(bytes, size, big_endian) == 0xfeff;
}

// For the encodings whose units are code points, or UTF-16's. A last, partial unit is dropped.
bool decode_units(std::string_view bytes, const Encoding &encoding, TextBuffer &text) {
  size_t size = encoding.unit_size();
  bool big_endian = encoding.order == ByteOrder::kBig;
  if (encoding.order == ByteOrder::kMarked) {
    big_endian = !starts_with_mark(bytes, size, false);
    if (starts_with_mark(bytes, size, big_endian)) bytes.remove_prefix(size);
  }
  for (; bytes.size() >= size; bytes.remove_prefix(size)) {
    char32_t unit = read_unit(bytes, size, big_endian);
    if (size == 4 && (unit >= kCodePointLimit || is_surrogate(unit))) return false;
    text.append_code_point(unit);
  }
  return true;
}

size_t encode_units(Text text, const Encoding &encoding, std::string &bytes) {
  size_t size = encoding.unit_size();
  char32_t limit = encoding.family == Family::kAscii ? 0x80 : size == 1 ? 0x100 : kCodePointLimit;
  for (size_t index = 0; index < text.size();) {
    char32_t unit = size == 4 ? next_code_point(text, index) : static_cast<char32_t>(text[index++]);
    if (unit >= limit || (size == 4 && is_surrogate(unit))) return index - 1;
    for (size_t i = 0; i < size; i++) {
      bytes +=
          static_cast<char>(unit >> 8 * (encoding.order == ByteOrder::kBig ? size - 1 - i : i));
    }
  }
  return text.size();
}

bool decode_escapes(std::string_view bytes, TextBuffer &text) {
  if (!is_ascii(bytes)) return false;
  Text ascii = bytes;
  for (size_t index = 0; index < ascii.size();) {
    char32_t unit = ascii[index++];
    if (unit == '\\' && ascii.peek(index) == '\\') {
      index++;
    } else if (unit == '\\') {
      unsigned base = ascii_lower(ascii.peek(index)) == 'u' ? 16 : 8;
      size_t end = base == 16 ? ++index + 4 : index + 3;
      for (unit = 0; index < end; index++) {
        if (digit_value(ascii.peek(index)) >= base) return false;
        unit = unit * base + digit_value(ascii[index]);
      }
    }
    text.append_code_point(unit);
  }
  return true;
}

size_t encode_escapes(Text text, std::string &bytes) {
  for (size_t index = 0; index < text.size(); index++) {
    unsigned unit = text[index];
    if (unit < 0x80) {
      bytes.append(unit == '\\' ? 2 : 1, static_cast<char>(unit));
    } else {
      char escape[8];
      bytes.append(escape,
                   snprintf(escape, sizeof escape, unit < 0x100 ? "\\%03o" : "\\u%04x", unit));
    }
  }
  return text.size();
}

IcuOwner<UConverter> open_strict_converter(const char *name) {
  UErrorCode status = U_ZERO_ERROR;
  IcuOwner<UConverter> converter(ICU(ucnv_open)(name, &status), ICU(ucnv_close));
  ICU(ucnv_setToUCallBack)(converter.get(), ICU(UCNV_TO_U_CALLBACK_STOP), nullptr, nullptr, nullptr,
                           &status);
  ICU(ucnv_setFromUCallBack)(converter.get(), ICU(UCNV_FROM_U_CALLBACK_STOP), nullptr, nullptr,
                             nullptr, &status);
  check_icu_status(status);
  return converter;
}

bool decode_legacy(std::string_view bytes, const char *name, TextBuffer &text) {
  IcuOwner<UConverter> converter = open_strict_converter(name);
  UErrorCode status = U_ZERO_ERROR;
  text.append(Text(
      icu_string(bytes.size(), status, [&](char16_t *buffer, int32_t capacity, UErrorCode *error) {
        return ICU(ucnv_toUChars)(converter.get(), buffer, capacity, bytes.data(),
                                  icu_length(bytes.size()), error);
      })));
  return U_SUCCESS(status) != 0;
}

size_t encode_legacy(std::u16string_view units, const char *name, std::string &bytes) {
  IcuOwner<UConverter> converter = open_strict_converter(name);
  size_t start = bytes.size();
  const char16_t *source = units.data();
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    char block[256];
    char *end = block;
    status = U_ZERO_ERROR;
    ICU(ucnv_fromUnicode)(converter.get(), &end, std::end(block), &source,
                          units.data() + units.size(), nullptr, 1, &status);
    bytes.append(block, end);
  }
  if (U_SUCCESS(status)) return units.size();
  char16_t refused[32];
  int8_t refused_count = std::size(refused);
  status = U_ZERO_ERROR;
  ICU(ucnv_getInvalidUChars)(converter.get(), refused, &refused_count, &status);
  // Converting the good part by itself ends it in the initial shift state.
  bytes.resize(start);
  return encode_legacy(units.substr(0, source - units.data() - std::max<int>(refused_count, 1)),
                       name, bytes);
}

size_t encode_exactly(Text text, const Encoding &encoding, std::string &bytes) {
  if (encoding.family == Family::kUtf8 || (!text.is_wide() && encoding.extends_ascii()))
    return encode_utf8(text, bytes);
  if (encoding.family == Family::kEscapedAscii) return encode_escapes(text, bytes);
  if (encoding.family == Family::kLegacy)
    return encode_legacy(text.wide(), encoding.icu_name, bytes);
  return encode_units(text, encoding, bytes);
}

void encode_substitute(Text character, const Encoding &encoding, std::string &bytes) {
  size_t index = 0;
  if (extends_previous_character(next_code_point(character, index))) return;
  TextBuilder bare;
  fold(character, {.diacritics = true}, bare);
  if (encode_exactly(bare.text(), encoding, bytes) == 0) encode_exactly("?", encoding, bytes);
}

}  // namespace

const Encoding *Encoding::find(size_t value) {
  for (const Encoding &encoding : kEncodings) {
    if (encoding.value == value) return &encoding;
  }
  return nullptr;
}

const Encoding &Encoding::detect(std::string_view bytes) {
  for (const Encoding *marked : {&kEncodings[1], &kEncodings[2]}) {
    size_t size = marked->unit_size();
    if (starts_with_mark(bytes, size, false) || starts_with_mark(bytes, size, true)) return *marked;
  }
  return kEncodings[0];
}

std::string_view Encoding::byte_order_mark() const {
  return {"\xff\xfe\0", unit_size() > 1 && order == ByteOrder::kMarked ? unit_size() : 0};
}

bool Encoding::decode(std::string_view bytes, TextBuffer &text) const {
  if (family == Family::kUtf8)
    return decode_utf8(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0), text);
  if (family == Family::kEscapedAscii) return decode_escapes(bytes, text);
  // ISO 2022 shifts out of ASCII with an escape character.
  if (extends_ascii() && is_ascii(bytes) && !bytes.contains('\x1b'))
    return decode_utf8(bytes, text);
  if (family == Family::kLegacy) return decode_legacy(bytes, icu_name, text);
  // As on macOS, bytes beyond ASCII are read as Latin-1.
  return decode_units(bytes, *this, text);
}

size_t Encoding::encode(Text text, bool lossy, std::string &bytes) const {
  size_t done = encode_exactly(text, *this, bytes);
  while (lossy && done < text.size()) {
    size_t refused = done;
    next_code_point(text, done);
    encode_substitute(text.slice(refused, done), *this, bytes);
    done += encode_exactly(text.from(done), *this, bytes);
  }
  return done;
}

}  // namespace graft
