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

void ByteBuffer::reserve(size_t capacity) {
  if (capacity <= capacity_) return;
  check_data_size(capacity);
  void *moved = realloc(data_, capacity);
  if (!moved) raise_named(NSMallocException, "*** unable to allocate %zu bytes of data", capacity);
  data_ = static_cast<char *>(with_suitable_pages(moved, capacity));
  capacity_ = capacity;
}

void ByteBuffer::grow(size_t count) {
  check_data_size(count);
  reserve(MAX(size_ + count, MIN(capacity_ * 2, kMaxSize)));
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
  if (added > removed) make_room(added - removed);
  memmove(data_ + start + added, data_ + start + removed, size_ - start - removed);
  size_ += added - removed;
}

}  // namespace graft
