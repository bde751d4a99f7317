// The paths of ByteBuffer that allocate.
#include "foundation/data/byte_buffer.h"

#import <Foundation/NSException.h>
#include <string.h>

#include "foundation/support/allocator.h"
#include "foundation/support/raise.h"

namespace graft {

void check_data_size(size_t size) {
  if (size > ByteBuffer::kMaxSize) {
    raise_invalid_argument("*** absurd length: %zu, maximum size: %zu bytes", size,
                           ByteBuffer::kMaxSize);
  }
}

void ByteBuffer::set_headroom(size_t headroom) {
  data_ = static_cast<char *>(memmove(data_ - headroom_ + headroom, data_, size_));
  capacity_ += headroom_ - headroom;
  headroom_ = headroom;
}

void ByteBuffer::reserve(size_t capacity) {
  if (capacity > capacity_ && headroom_ != 0) set_headroom(0);
  if (capacity <= capacity_) return;
  check_data_size(capacity);
  void *moved = realloc(data_, capacity);
  if (!moved) raise_named(NSMallocException, "*** unable to allocate %zu bytes of data", capacity);
  data_ = static_cast<char *>(with_suitable_pages(moved, capacity));
  capacity_ = capacity;
}

void ByteBuffer::grow(size_t count) {
  check_data_size(count);
  reserve(MAX(size_ + count, MIN(size_ * 2, kMaxSize)));
}

void ByteBuffer::resize(size_t size) {
  if (size > size_) {
    make_room(size - size_);
    memset(data_ + size_, 0, size - size_);
  }
  size_ = size;
}

void ByteBuffer::resize_range(size_t start, size_t removed, size_t added) {
  if (added == removed) return;
  auto growth = static_cast<ptrdiff_t>(added - removed);
  size_t tail = size_ - start - removed;
  // Moving a short tail is cheap, and leaves the data where it was and aligned.
  constexpr size_t kShortTail = 1024;
  if (tail <= start + kShortTail) {
    if (growth > 0) make_room(growth);
    memmove(data_ + start + added, data_ + start + removed, tail);
    size_ += growth;
    return;
  }
  if (added > removed + headroom_) {
    // The spare room is shared between the ends, in steps that keep malloc()'s alignment.
    size_t headroom = (added + size_ / 2 + 15) / 16 * 16;
    reserve(headroom + size_ + size_ / 2);
    set_headroom(headroom);
  }
  data_ = static_cast<char *>(memmove(data_ - growth, data_, start));
  headroom_ -= growth;
  capacity_ += growth;
  size_ += growth;
}

}  // namespace graft
