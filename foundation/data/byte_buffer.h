// Growable bytes on malloc(), so that they can come from or go to code that calls free().
#pragma once

#include <stdlib.h>

#include <string_view>
#include <utility>

namespace graft {

// Sizes come from callers, so one that cannot be met raises an exception and changes nothing.
class ByteBuffer {
 public:
  static constexpr size_t kMaxSize = size_t{1} << 40;

  ByteBuffer() = default;
  explicit ByteBuffer(std::string_view bytes) { append(bytes); }
  ByteBuffer(ByteBuffer &&other) noexcept { *this = std::move(other); }
  ByteBuffer &operator=(ByteBuffer &&other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }
  ~ByteBuffer() { free(data_); }

  char *data() const { return data_; }
  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }

  void reserve(size_t capacity);
  // New bytes are zero.
  void resize(size_t size);
  // Replaces `removed` bytes from `start` with `added` that the caller must fill in. The tail
  // moves even if it is the longer side: programs count on the data's address and alignment.
  void resize_range(size_t start, size_t removed, size_t added);
  // Takes the bytes that the caller has written past the end, within the capacity.
  void commit(size_t count) { size_ += count; }

  // The bytes must not be this buffer's own.
  void append(std::string_view bytes) {
    make_room(bytes.size());
    commit(bytes.copy(data_ + size_, bytes.size()));
  }
  void push_back(char byte) {
    make_room(1);
    data_[size_++] = byte;
  }
  void make_room(size_t count) {
    if (count > capacity_ - size_) [[unlikely]]
      grow(count);
  }

  // Hands the memory to the caller.
  char *release() {
    size_ = capacity_ = 0;
    return std::exchange(data_, nullptr);
  }

 private:
  void grow(size_t count);

  char *data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

// Raises NSInvalidArgumentException for a size past ByteBuffer::kMaxSize.
void check_data_size(size_t size);

}  // namespace graft
