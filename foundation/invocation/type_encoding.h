// Reads @encode strings: where a type ends, how large it is, and what a calling convention needs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace graft {

// Pointers, arrays, structs, unions and block signatures each count as a level.
inline constexpr int kMaxTypeNesting = 128;
inline constexpr size_t kMaxTypeSize = size_t{1} << 47;

// Which kinds of scalar a type is made of.
struct ScalarSummary {
  // One bit for each of the first 16 bytes. Pointers are integers, and padding is neither.
  uint16_t integer_bytes = 0;
  uint16_t floating_bytes = 0;
  // The sizes of the floating-point types found anywhere, or-ed together: 4, 8 and 16.
  uint8_t floating_sizes = 0;
  bool has_integers = false;
};

struct EncodedType {
  // The first character after any qualifiers: 'i', '@', '{' and so on.
  char code = 0;
  bool is_block = false;
  size_t size = 0;
  size_t alignment = 1;
  ScalarSummary scalars{};
  // Just past the type, with its class name or block signature. On error, where reading stopped.
  const char *end = nullptr;
  // What is wrong with the encoding, or null.
  const char *error = nullptr;
};

// Reads the first type in an encoding. An encoding omits a bit-field's type, so this assumes int,
// or long for more than 32 bits.
EncodedType parse_type(const char *encoding);

// The same, but raises NSInvalidArgumentException in the name of `caller` instead of setting error.
EncodedType parse_type_or_raise(const char *encoding, const char *caller);

// Whether a method's frame offsets show that its encoding leaves out a vector argument, or hides
// the packing of a struct that would otherwise travel in registers.
bool misdescribes_arguments(const char *method_encoding);

// Skips const, in, out, oneway and the like.
const char *skip_type_qualifiers(const char *encoding);

// Skips the number that follows each type in a method's encoding.
const char *skip_frame_offset(const char *encoding);

constexpr size_t round_up_to(size_t alignment, size_t size) {
  return (size + alignment - 1) / alignment * alignment;
}

}  // namespace graft
