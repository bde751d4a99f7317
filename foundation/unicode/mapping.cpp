// ASCII is mapped here, and everything else by ICU.
#include "foundation/unicode/mapping.h"

#include "foundation/text/utf.h"
#include "foundation/unicode/icu.h"

#include <unicode/ucasemap.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

#include <algorithm>

namespace graft {
namespace {

// Appends the output of `map(buffer, capacity, units, length, &status)`.
template <typename Map>
void append_mapped(Text text, TextBuffer &out, Map map) {
  std::u16string widened = text.is_wide() ? std::u16string() : to_utf16(text);
  const char16_t *units = text.is_wide() ? text.wide().data() : widened.data();
  auto write = [&](char16_t *buffer, int32_t capacity, UErrorCode *status) {
    return map(buffer, capacity, units, icu_length(text.size()), status);
  };
  char16_t block[128];
  size_t expected = text.size() + text.size() / 4;
  if (expected < std::size(block)) {
    UErrorCode status = U_ZERO_ERROR;
    expected = write(block, std::size(block), &status);
    if (U_SUCCESS(status)) return out.append(std::u16string_view(block, expected));
  }
  out.append(Text(icu_string(expected, write)));
}

void map_ascii_case(Text text, LetterCase letter_case, TextBuffer &out) {
  constexpr size_t kBlock = 256;
  const char first_to_change = letter_case == LetterCase::kUpper ? 'a' : 'A';
  bool in_word = false;
  out.expect(text.size());
  for (size_t start = 0; start < text.size(); start += kBlock) {
    char block[kBlock];
    Text part = text.slice(start, std::min(start + kBlock, text.size()));
    part.visit([&](auto units) {
      std::transform(units.begin(), units.end(), block, [=](auto unit) {
        return static_cast<char>(static_cast<uint8_t>(unit - first_to_change) < 26 ? unit ^ 0x20
                                                                                   : unit);
      });
    });
    for (size_t i = 0; letter_case == LetterCase::kCapitalized && i < part.size(); i++) {
      if (!in_word) block[i] = static_cast<char>(ascii_upper(block[i]));
      in_word = is_ascii_letter(block[i]) || (in_word && block[i] == '\'');
    }
    out.append(std::string_view(block, part.size()));
  }
}

void map_case_by_icu(Text text, LetterCase letter_case, const char *locale, TextBuffer &out) {
  auto *map = letter_case == LetterCase::kUpper ? ICU(u_strToUpper) : ICU(u_strToLower);
  append_mapped(text, out,
                [&](auto *buffer, auto capacity, auto *units, auto length, auto *status) {
                  return map(buffer, capacity, units, length, locale, status);
                });
}

// What one unit becomes in the other case.
struct alignas(8) MappedUnit {
  char16_t units[3];
  uint16_t count;
};

[[gnu::noinline]] MappedUnit map_unit(char16_t unit, LetterCase letter_case) {
  TextBuilder text;
  map_case_by_icu(std::u16string_view(&unit, 1), letter_case, "", text);
  MappedUnit mapped{};
  mapped.count = std::min(text.size(), std::size(mapped.units));
  text.text().slice(0, mapped.count).copy_to(mapped.units);
  return mapped;
}

// With no language's rules, only the lowercase of sigma depends on its neighbours.
bool maps_unit_by_unit(std::u16string_view units) {
  bool has_exception = false;
  for (char16_t unit : units) has_exception |= unit == u'Σ' || is_surrogate(unit);
  return !has_exception;
}

void map_case_by_unit(std::u16string_view units, LetterCase letter_case, TextBuffer &out) {
  // Filled as units are met. Racing threads store the same value.
  static constinit std::atomic<MappedUnit> known[2][0x10000];
  constexpr size_t kBlock = 128;
  // A few letters, such as ß, grow.
  out.expect((units.size() + units.size() / 4) * sizeof(char16_t));
  for (size_t start = 0; start < units.size(); start += kBlock) {
    char16_t block[kBlock * std::size(MappedUnit{}.units)];
    char16_t *end = block;
    for (char16_t unit : units.substr(start, kBlock)) {
      auto &entry = known[letter_case == LetterCase::kUpper ? 1 : 0][unit];
      MappedUnit mapped = entry.load(std::memory_order_relaxed);
      if (mapped.count == 0) [[unlikely]] {
        mapped = map_unit(unit, letter_case);
        entry.store(mapped, std::memory_order_relaxed);
      }
      memcpy(end, mapped.units, sizeof mapped.units);
      end += mapped.count;
    }
    out.append(std::u16string_view(block, end - block));
  }
}

bool has_property(char32_t code_point, UProperty property) {
  return ICU(u_hasBinaryProperty)(static_cast<UChar32>(code_point), property) != 0;
}

// A word is a run of cased letters, which accents and apostrophes do not interrupt.
size_t end_of_cased_word(Text text, size_t end) {
  for (size_t next = end; next < text.size(); end = next) {
    char32_t code_point = next_code_point(text, next);
    bool ignorable =
        code_point < 0x80 ? code_point == '\'' : has_property(code_point, UCHAR_CASE_IGNORABLE);
    if (!ignorable && !has_property(code_point, UCHAR_CASED)) break;
  }
  return end;
}

void capitalize(Text text, const std::string &locale, TextBuffer &out) {
  UErrorCode status = U_ZERO_ERROR;
  IcuOwner<UCaseMap> map(ICU(ucasemap_open)(locale.c_str(), U_TITLECASE_WHOLE_STRING, &status),
                         ICU(ucasemap_close));
  check_icu_status(status);
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    if (has_property(next_code_point(text, end), UCHAR_CASED)) {
      end = end_of_cased_word(text, end);
      append_mapped(text.slice(begin, end), out, [&](auto... arguments) {
        return ICU(ucasemap_toTitle)(map.get(), arguments...);
      });
    } else {
      out.append(text.slice(begin, end));
    }
  }
}

const UNormalizer2 *normalizer_for(NormalForm form) {
  auto *instance = form == NormalForm::kNFC    ? ICU(unorm2_getNFCInstance)
                   : form == NormalForm::kNFD  ? ICU(unorm2_getNFDInstance)
                   : form == NormalForm::kNFKC ? ICU(unorm2_getNFKCInstance)
                                               : ICU(unorm2_getNFKDInstance);
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *normalizer = instance(&status);
  check_icu_status(status);
  return normalizer;
}

void fold_width(Text text, TextBuffer &out) {
  for (size_t i = 0; i < text.size(); i++) {
    char16_t unit = text[i];
    if (unit == 0x3000 || (unit >= 0xff00 && unit < 0xfff0)) {
      UErrorCode status = U_ZERO_ERROR;
      ICU(unorm2_getRawDecomposition)(normalizer_for(NormalForm::kNFKD), unit, &unit, 1, &status);
    }
    out.append_code_point(unit);
  }
}

void fold_case(Text text, TextBuffer &out) {
  append_mapped(text, out, [](auto *buffer, auto capacity, auto *units, auto length, auto *status) {
    return ICU(u_strFoldCase)(buffer, capacity, units, length, U_FOLD_CASE_DEFAULT, status);
  });
}

void decompose(Text text, TextBuffer &out) { normalize(text, NormalForm::kNFD, out); }

// As on macOS, marks count as diacritics only on Latin, Greek and Cyrillic; elsewhere they spell.
void strip_diacritics(Text decomposed, TextBuffer &out) {
  constexpr char32_t kEndOfCyrillic = 0x510;
  char32_t base = kEndOfCyrillic;
  for (size_t index = 0; index < decomposed.size();) {
    char32_t code_point = next_code_point(decomposed, index);
    bool is_mark = extends_previous_character(code_point);
    if (!is_mark) base = code_point;
    if (!is_mark || base >= kEndOfCyrillic) out.append_code_point(code_point);
  }
}

}  // namespace

void map_case(Text text, LetterCase letter_case, const std::string &locale, TextBuffer &out) {
  bool has_own_rules =
      locale.starts_with("tr") || locale.starts_with("az") || locale.starts_with("nl");
  if (text.is_ascii() && !has_own_rules) return map_ascii_case(text, letter_case, out);
  if (letter_case == LetterCase::kCapitalized) return capitalize(text, locale, out);
  if (locale.empty() && maps_unit_by_unit(text.wide()))
    return map_case_by_unit(text.wide(), letter_case, out);
  map_case_by_icu(text, letter_case, locale.c_str(), out);
}

void normalize(Text text, NormalForm form, TextBuffer &out) {
  if (text.is_ascii()) return out.append(text);
  append_mapped(
      text, out, [&](auto *buffer, auto capacity, auto *units, auto length, auto *status) {
        return ICU(unorm2_normalize)(normalizer_for(form), units, length, buffer, capacity, status);
      });
}

void fold(Text text, Folding folding, TextBuffer &out) {
  if (text.is_ascii())
    return folding.letter_case ? map_ascii_case(text, LetterCase::kLower, out) : out.append(text);
  TextBuilder stages[2];
  size_t count = 0;
  auto apply = [&](void (*step)(Text, TextBuffer &)) {
    TextBuffer &next = stages[count++ % 2];
    next.clear();
    step(text, next);
    text = next.text();
  };
  if (folding.width) apply(fold_width);
  // Folding the case of decomposed text leaves it decomposed.
  if (folding.composition || folding.diacritics) apply(decompose);
  if (folding.letter_case) apply(fold_case);
  if (folding.diacritics) apply(strip_diacritics);
  out.append(text);
}

char16_t first_folded_unit_beyond_ascii(char16_t unit, Folding folding) {
  if (folding.is_literal()) return unit;
  if (is_surrogate(unit)) return 0;
  // Filled as units are met, so few of its pages are ever touched. Racing threads store the same
  // value.
  static constinit std::atomic<char16_t> known[2][2][2][0x10000];
  auto &entry =
      known[folding.composition || folding.diacritics][folding.letter_case][folding.width][unit];
  char16_t first = entry.load(std::memory_order_relaxed);
  if (first == 0 && !extends_previous_character(unit)) {
    TextBuilder folded;
    fold(std::u16string_view(&unit, 1), folding, folded);
    first = folded.text().peek(0);
    entry.store(first, std::memory_order_relaxed);
  }
  return first;
}

bool transliterate(Text text, Text transform, bool reverse, TextBuffer &out) {
  std::u16string name = to_utf16(transform);
  UErrorCode open_status = U_ZERO_ERROR;
  IcuOwner<UTransliterator> transliterator(
      ICU(utrans_openU)(name.data(), icu_length(name.size()),
                        reverse ? UTRANS_REVERSE : UTRANS_FORWARD, nullptr, 0, nullptr,
                        &open_status),
      ICU(utrans_close));
  if (U_FAILURE(open_status)) return false;
  // It works in place, so every buffer it is given must hold the text itself.
  out.append(
      Text(icu_string(2 * text.size(), [&](char16_t *buffer, int32_t capacity, UErrorCode *status) {
        text.copy_to(buffer);
        int32_t length = icu_length(text.size());
        int32_t limit = length;
        ICU(utrans_transUChars)(transliterator.get(), buffer, &length, capacity, 0, &limit, status);
        return length;
      })));
  return true;
}

bool extends_previous_character(char32_t code_point) {
  bool is_hangul_vowel_or_final = code_point >= 0x1160 && code_point < 0x1200;
  return code_point >= 0x300 &&
         (is_hangul_vowel_or_final || has_property(code_point, UCHAR_GRAPHEME_EXTEND));
}

}  // namespace graft
