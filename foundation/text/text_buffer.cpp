// Editing text in place, and growing or widening it when that cannot be done.
#include "foundation/text/text_buffer.h"

#include <algorithm>

#include "foundation/support/allocator.h"
#include "foundation/text/utf.h"

namespace graft {

void TextBuffer::append_otherwise(Text text) {
  if (!wide_ || (size_ + text.size()) * sizeof(char16_t) > capacity_)
    return replace({size_, size_}, text);
  text.copy_to(reinterpret_cast<char16_t *>(data_) + size_);
  size_ += text.size();
}

void TextBuffer::expect(size_t byte_size) {
  // Short text may yet fit where it is, and is cheap to move if it does not.
  constexpr size_t kLongText = 4096;
  size_t needed = text().byte_size() + byte_size;
  if (byte_size < kLongText || needed <= capacity_) return;
  capacity_ = std::max(needed, 2 * capacity_);
  rebuild({}, {}, wide_);
}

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
  constexpr size_t kShortTail = 512;
  if (size_ - range.end > range.begin + kShortTail && owns_data_ && wide == wide_ && !overlaps) {
    if (!move_head(range, text.size())) return rebuild(range, text, wide, size / 2 * unit);
    return write(range.begin, text);
  }
  if (size * unit > capacity_ || overlaps) {
    rebuild(range, text, wide);
    return;
  }
  if (wide != wide_) {
    auto *units = reinterpret_cast<char16_t *>(data_);
    if (size_ * unit > capacity_ || headroom_ % unit != 0) {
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

// Resizes `range` to `length` by moving the text before it. False if there is no room to.
bool TextBuffer::move_head(TextRange range, size_t length) {
  ptrdiff_t unit = wide_ ? 2 : 1;
  auto growth = static_cast<ptrdiff_t>(length - range.size());
  ptrdiff_t shift = growth * unit;
  if (shift > static_cast<ptrdiff_t>(headroom_)) return false;
  if (shift != 0) memmove(data_ - shift, data_, range.begin * unit);
  data_ -= shift;
  headroom_ -= shift;
  capacity_ += shift;
  size_ += growth;
  return true;
}

void TextBuffer::rebuild(TextRange range, Text text, bool wide, size_t headroom) {
  constexpr size_t kLeastCapacity = 64;
  Text old = this->text();
  char *old_allocation = owns_data_ ? data_ - headroom_ : nullptr;
  size_ = size_ - range.size() + text.size();
  size_t needed = size_ * (wide ? 2 : 1);
  if (needed > capacity_) capacity_ = std::max({needed, 2 * capacity_, kLeastCapacity});
  // Text that is added at the front and removed at the back leaves ever more room behind it.
  if (headroom != 0) capacity_ = std::min(capacity_, 2 * needed);
  data_ = static_cast<char *>(allocate_buffer(headroom + capacity_)) + headroom;
  headroom_ = headroom;
  owns_data_ = true;
  wide_ = wide;
  write(0, old.slice(0, range.begin));
  write(range.begin, text);
  write(range.begin + text.size(), old.from(range.end));
  if (old_allocation != nullptr) graft_free(old_allocation);
}

void TextBuffer::free_data() { graft_free(data_ - headroom_); }

}  // namespace graft
