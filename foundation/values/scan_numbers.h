// Reads back the numbers in a description such as "{{1, 2}, {3, 4}}".
#pragma once

#include <array>
#include <charconv>
#include <string_view>

namespace graft {

// Skips whatever is not a number. Numbers that are missing are zero.
template <typename T, size_t kCount>
std::array<T, kCount> scan_numbers(std::string_view text) {
  std::array<T, kCount> numbers = {};
  const char *cursor = text.data();
  const char *end = cursor + text.size();
  for (size_t found = 0; found < kCount && cursor != end;) {
    const char *after = std::from_chars(cursor, end, numbers[found]).ptr;
    found += after != cursor;
    cursor = after != cursor ? after : cursor + 1;
  }
  return numbers;
}

}  // namespace graft
