// Editing text in place, and growing or widening it when that cannot be done.
#include "foundation/text/text_buffer.h"

#include <objc/graft.h>

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {

void TextBuffer::append_code_point(char32_t code_point) {
  char16_t units[2];
  append(std::u16string_view(units, write_utf16(code_point, units) - units));
}

void TextBuffer::append_repeated(char ascii, size_t count) {
  char block[64];
  memset(block, ascii, sizeof block);
  for (; count > sizeof block; count -= sizeof block) append(std::string_view(block, sizeof block));
  append(std::string_view(block, count));
}

void TextBuffer::replace(TextRange range, Text text) {
  bool wide = wide_ || !text.is_ascii();
  size_t unit = wide ? 2 : 1;
  size_t size = size_ - range.size() + text.size();
  bool overlaps =
      reinterpret_cast<uintptr_t>(text.data()) - reinterpret_cast<uintptr_t>(data_) < capacity_;
  if (size * unit > capacity_ || overlaps) {
    rebuild(range, text, wide);
    return;
  }
  if (wide != wide_) {
    auto *units = reinterpret_cast<char16_t *>(data_);
    if (size_ * unit > capacity_) {
      rebuild(range, text, wide);
      return;
    }
    for (size_t i = size_; i-- > 0;) units[i] = static_cast<unsigned char>(data_[i]);
    wide_ = true;
  }
  if (range.end != size_ && range.size() != text.size()) {
    memmove(data_ + (range.begin + text.size()) * unit, data_ + range.end * unit,
            (size_ - range.end) * unit);
  }
  write(range.begin, text);
  size_ = size;
}

void TextBuffer::clear() {
  size_ = 0;
  wide_ = false;
}

void TextBuffer::write(size_t index, Text text) {
  if (wide_) {
    text.copy_to(reinterpret_cast<char16_t *>(data_) + index);
  } else {
    text.copy_to(data_ + index);
  }
}

void TextBuffer::rebuild(TextRange range, Text text, bool wide) {
  constexpr size_t kLeastCapacity = 64;
  Text old = this->text();
  char *old_allocation = owns_data_ ? data_ : nullptr;
  size_ = size_ - range.size() + text.size();
  size_t needed = size_ * (wide ? 2 : 1);
  if (needed > capacity_) capacity_ = std::max({needed, 2 * capacity_, kLeastCapacity});
  data_ = static_cast<char *>(graft_allocate(capacity_));
  owns_data_ = true;
  wide_ = wide;
  write(0, old.slice(0, range.begin));
  write(range.begin, text);
  write(range.begin + text.size(), old.from(range.end));
  if (old_allocation != nullptr) graft_free(old_allocation);
}

void TextBuffer::free_data() { graft_free(data_); }

}  // namespace graft
