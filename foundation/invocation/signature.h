// A method's type encoding, parsed: each value's type and its place in the image of a call.
#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "foundation/invocation/calling_convention.h"

namespace graft {

// The most that a call's arguments and result may take together. They end up on a thread's stack.
inline constexpr size_t kMaxImageSize = size_t{1} << 20;

// An argument or a result.
class Slot {
 public:
  Slot(std::string encoding, const EncodedType &type)
      : encoding_(std::move(encoding)), type_(type) {}

  const std::string &encoding() const { return encoding_; }
  const EncodedType &type() const { return type_; }
  size_t offset() const { return placement_.offsets[0]; }
  bool is_pointer_sized_integer() const {
    return word_size_ == kWordSize && !type_.scalars.floating_sizes;
  }

  void place(const Placement &placement);

  void load(const std::byte *image, void *value) const {
    if (word_size_ == sizeof(uint64_t)) {
      std::memcpy(value, image + offset(), sizeof(uint64_t));
    } else if (word_size_ == sizeof(uint32_t)) {
      std::memcpy(value, image + offset(), sizeof(uint32_t));
    } else {
      load_pieces(image, static_cast<std::byte *>(value));
    }
  }

  void store(std::byte *image, const void *value) const {
    if (word_size_ == sizeof(uint64_t)) return store_widened<uint64_t>(image, value);
    if (word_size_ == sizeof(uint32_t)) return store_widened<uint32_t>(image, value);
    store_pieces(image, static_cast<const std::byte *>(value));
  }

 private:
  // Clang's callees count on small integers having been widened.
  template <typename Integer>
  void store_widened(std::byte *image, const void *value) const {
    Integer narrow;
    std::memcpy(&narrow, value, sizeof narrow);
    const auto word = static_cast<int64_t>(narrow);  // NOLINT(bugprone-signed-char-misuse)
    std::memcpy(image + offset(), &word, sizeof word);
  }

  void load_pieces(const std::byte *image, std::byte *value) const;
  void store_pieces(std::byte *image, const std::byte *value) const;

  // The value's size if it lies within one word, or else zero.
  size_t word_size_ = 0;
  Placement placement_;
  std::string encoding_;
  EncodedType type_;
};

// An argument that the image holds a copy of, and where the callee looks for that copy's address.
struct ReferencedArgument {
  size_t value_offset;
  size_t address_offset;
  size_t size;
};

class Signature {
 public:
  // Raises NSInvalidArgumentException if the encoding is malformed or the values are too large.
  explicit Signature(const char *encoding);

  const std::string &encoding() const { return encoding_; }

  // The result, then the arguments.
  const std::vector<Slot> &slots() const { return slots_; }
  const Slot &result() const { return slots_.front(); }
  size_t argument_count() const { return slots_.size() - 1; }
  const std::vector<ReferencedArgument> &referenced_arguments() const { return referenced_; }

  ResultKind result_kind() const { return result_kind_; }
  size_t stack_size() const { return stack_size_; }
  size_t image_size() const { return image_size_; }

  // Whether it begins as a method's does, with an object that is not a block and then a selector.
  bool is_for_method() const { return is_for_method_; }

  bool has_same_types(const Signature &other) const;

 private:
  void read_slots();
  void place_slots();
  size_t reserve(size_t size);

  std::string encoding_;
  std::vector<Slot> slots_;
  std::vector<ReferencedArgument> referenced_;
  size_t stack_size_ = 0;
  size_t image_size_ = 0;
  ResultKind result_kind_{};
  bool is_for_method_ = false;
};

}  // namespace graft
