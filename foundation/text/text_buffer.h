// Text that can be edited. It stays at a byte a character until it is given one outside ASCII.
// Edits at either end take amortised constant time; others move the shorter side.
#pragma once

#include "foundation/text/text.h"

namespace graft {

class TextBuffer {
 public:
  TextBuffer() = default;
  TextBuffer(const TextBuffer &) = delete;
  TextBuffer &operator=(const TextBuffer &) = delete;
  ~TextBuffer() {
    if (owns_data_) free_data();
  }

  // Valid until the next edit.
  Text text() const { return {data_, size_, wide_}; }
  size_t size() const { return size_; }

  // The text given to an edit may be a view of this buffer.
  void append(Text text) {
    if (wide_ || text.is_wide() || text.size() > capacity_ - size_) return append_otherwise(text);
    char *end = data_ + size_;
    size_ += text.size();
    copy_bytes(end, text.narrow());
  }
  // Makes room at once for text of about this many bytes that is to be appended in pieces.
  void expect(size_t byte_size);
  void append_code_point(char32_t code_point);
  void append_repeated(char ascii, size_t count);
  void replace(TextRange range, Text text);
  void clear();

 protected:
  TextBuffer(char *storage, size_t capacity) : data_(storage), capacity_(capacity) {}

 private:
  // memcpy(), without the call for short pieces.
  static void copy_bytes(char *to, std::string_view from) {
    size_t size = from.size();
    auto copy_ends = [=]<size_t kWidth>() {
      memcpy(to, from.data(), kWidth);
      memcpy(to + size - kWidth, from.data() + size - kWidth, kWidth);
    };
    if (size > 16) {
      memcpy(to, from.data(), size);
    } else if (size >= 8) {
      copy_ends.operator()<8>();
    } else if (size >= 4) {
      copy_ends.operator()<4>();
    } else if (size > 0) {
      copy_ends.operator()<1>();
      to[size / 2] = from[size / 2];
    }
  }

  void append_otherwise(Text text);
  void write(size_t index, Text text);
  bool move_head(TextRange range, size_t length);
  void rebuild(TextRange range, Text text, bool wide, size_t headroom = 0);
  void free_data();

  static inline char no_data_[1];

  char *data_ = no_data_;
  size_t size_ = 0;
  size_t capacity_ = 0;  // In bytes, from data_.
  size_t headroom_ = 0;  // The unused bytes of the allocation before data_.
  bool wide_ = false;
  bool owns_data_ = false;
};

// A buffer for the stack, which allocates nothing until the text is long.
class TextBuilder : public TextBuffer {
 public:
  TextBuilder() : TextBuffer(storage_, sizeof storage_) {}

 private:
  alignas(char16_t) char storage_[256];
};

}  // namespace graft
