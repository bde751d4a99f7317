// A view of UTF-16 code units, stored one to a byte if all are known to be ASCII.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace graft {

struct TextRange {
  size_t begin = 0;
  size_t end = 0;

  size_t size() const { return end - begin; }
};

// memcmp() == 0, without the call for the lengths that keys and names have.
inline bool same_bytes(const void *left, const void *right, size_t size) {
  auto same_ends = [=]<size_t kWidth>() {
    const auto *a = static_cast<const char *>(left);
    const auto *b = static_cast<const char *>(right);
    size_t last = size - kWidth;
    return memcmp(a, b, kWidth) == 0 && memcmp(a + last, b + last, kWidth) == 0;
  };
  if (size >= 16 && size <= 32) return same_ends.operator()<16>();
  if (size >= 8 && size < 16) return same_ends.operator()<8>();
  if (size >= 4 && size < 8) return same_ends.operator()<4>();
  return size == 0 || memcmp(left, right, size) == 0;
}

class Text {
 public:
  Text() = default;
  // The bytes must be ASCII.
  Text(std::string_view ascii) : Text(ascii.data(), ascii.size(), false) {}
  Text(const char *ascii) : Text(std::string_view(ascii)) {}
  Text(std::u16string_view units) : Text(units.data(), units.size(), true) {}
  Text(const void *data, size_t size, bool wide)
      : data_(data), size_and_width_(size << 1 | (wide ? 1 : 0)) {}

  size_t size() const { return size_and_width_ >> 1; }
  bool empty() const { return size() == 0; }
  // Wide text may still hold nothing but ASCII.
  bool is_wide() const { return (size_and_width_ & 1) != 0; }
  const void *data() const { return data_; }
  size_t unit_size() const { return 1 + (size_and_width_ & 1); }
  size_t byte_size() const { return size() << (size_and_width_ & 1); }

  std::string_view narrow() const { return {static_cast<const char *>(data_), size()}; }
  std::u16string_view wide() const { return {static_cast<const char16_t *>(data_), size()}; }

  // Calls `visitor` with narrow() or wide().
  template <typename Visitor>
  auto visit(Visitor &&visitor) const {
    return is_wide() ? visitor(wide()) : visitor(narrow());
  }

  char16_t operator[](size_t index) const { return is_wide() ? wide()[index] : narrow()[index]; }
  // Zero past the end, for parsers.
  char16_t peek(size_t index) const { return index < size() ? (*this)[index] : 0; }

  Text slice(size_t begin, size_t end) const {
    return {static_cast<const char *>(data_) + begin * unit_size(), end - begin, is_wide()};
  }
  Text slice(TextRange range) const { return slice(range.begin, range.end); }
  Text from(size_t begin) const { return slice(begin, size()); }

  bool starts_with(Text prefix) const {
    return prefix.size() <= size() && slice(0, prefix.size()) == prefix;
  }
  bool ends_with(Text suffix) const {
    return suffix.size() <= size() && from(size() - suffix.size()) == suffix;
  }

  bool is_ascii() const;
  void copy_to(char16_t *units) const;
  // The text must be ASCII.
  void copy_to(char *bytes) const;

  // The same for equal texts however they are stored, and never zero.
  uint32_t hash() const;

  friend bool operator==(Text left, Text right) {
    if (left.size_and_width_ == right.size_and_width_)
      return same_bytes(left.data_, right.data_, left.byte_size());
    return left.size() == right.size() && left.has_same_units(right);
  }

 private:
  bool has_same_units(Text other) const;

  const void *data_ = "";
  size_t size_and_width_ = 0;
};

bool is_ascii(std::string_view bytes);

}  // namespace graft
