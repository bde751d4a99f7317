// A recursive-descent reader of type encodings. It allocates nothing.
#include "foundation/invocation/type_encoding.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "foundation/support/raise.h"

namespace graft {
namespace {

constexpr size_t kSummarizedBytes = 16;
constexpr const char *kTooLarge = "type is too large";
constexpr const char *kEndsEarly = "type encoding ends too soon";

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }

uint16_t first_bytes(size_t count) { return static_cast<uint16_t>((1U << count) - 1); }

EncodedType integer_of_size(size_t size) {
  return {.size = size,
          .alignment = size,
          .scalars = {.integer_bytes = first_bytes(size), .has_integers = true}};
}

EncodedType floating_of_size(uint8_t size) {
  return {.size = size,
          .alignment = size,
          .scalars = {.floating_bytes = first_bytes(size), .floating_sizes = size}};
}

void add_member(EncodedType &whole, const EncodedType &member, size_t offset) {
  whole.size = std::max(whole.size, offset + member.size);
  whole.alignment = std::max(whole.alignment, member.alignment);
  whole.scalars.floating_sizes |= member.scalars.floating_sizes;
  whole.scalars.has_integers |= member.scalars.has_integers;
  if (offset >= kSummarizedBytes) return;
  whole.scalars.integer_bytes |= member.scalars.integer_bytes << offset;
  whole.scalars.floating_bytes |= member.scalars.floating_bytes << offset;
}

// Places a bit-field at or after bit `start`, and returns the bit after it.
size_t add_bit_field(EncodedType &whole, size_t width, size_t start) {
  const size_t unit_bits = std::max(std::bit_ceil(width), sizeof(int) * CHAR_BIT);
  if (width == 0) return round_up_to(unit_bits, start);
  if (start % unit_bits + width > unit_bits) start = round_up_to(unit_bits, start);
  EncodedType bytes = integer_of_size(round_up_to(CHAR_BIT, start % CHAR_BIT + width) / CHAR_BIT);
  bytes.alignment = unit_bits / CHAR_BIT;
  add_member(whole, bytes, start / CHAR_BIT);
  return start + width;
}

// A bit-field's size is only a guess.
bool has_bit_field(std::string_view type) {
  return std::adjacent_find(type.begin(), type.end(), [](char code, char next) {
           return code == 'b' && is_decimal_digit(next);
         }) != type.end();
}

class TypeReader {
 public:
  explicit TypeReader(const char *encoding) : next_(encoding) {}

  EncodedType read() {
    EncodedType type = read_type(false);
    type.end = next_;
    type.error = error_;
    return type;
  }

 private:
  // `among_names` is true inside a struct whose members have quoted names.
  EncodedType read_type(bool among_names) {
    if (depth_ > kMaxTypeNesting) return fail("type is nested too deeply");
    const char *qualifiers = next_;
    next_ = skip_type_qualifiers(next_);
    const bool is_atomic = std::find(qualifiers, next_, 'A') != next_;
    const char code = *next_;
    if (!code) return fail(kEndsEarly);

    ++next_;
    ++depth_;
    EncodedType type = read_after_code(code, among_names);
    --depth_;
    type.code = code;
    if (is_atomic && type.size <= sizeof(__int128)) {
      type.size = type.alignment = std::bit_ceil(type.size);
    }
    return type;
  }

  EncodedType read_after_code(char code, bool among_names) {
    switch (code) {
      case 'c':
      case 'C':
      case 'B':
        return integer_of_size(1);
      case 's':
      case 'S':
        return integer_of_size(2);
      case 'i':
      case 'I':
      case 'l':  // A 64-bit long is encoded as 'q'.
      case 'L':
        return integer_of_size(4);
      case 'q':
      case 'Q':
      case '*':
      case '#':
      case ':':
        return integer_of_size(8);
      case 't':
      case 'T':
        return integer_of_size(16);
      case 'f':
        return floating_of_size(sizeof(float));
      case 'd':
        return floating_of_size(sizeof(double));
      case 'D':
        return floating_of_size(sizeof(long double));
      case 'v':
      case '?':
        return {};
      case '@':
        return read_object(among_names);
      case '^':
        // Clang writes nothing for a vector type, so a pointer to one is a bare '^'.
        if (!is_decimal_digit(*next_) && *next_ != '}' && *next_ != '"') read_type(among_names);
        return integer_of_size(sizeof(void *));
      case 'j':
        return repeat(read_type(false), 2);
      case '[':
        return read_array();
      case '{':
        return read_record('{', '}');
      case '(':
        return read_record('(', ')');
      case 'b':
        return read_lone_bit_field();
      default:
        --next_;
        return fail("unsupported type encoding spec");
    }
  }

  EncodedType read_object(bool among_names) {
    EncodedType type = integer_of_size(sizeof(void *));
    if (accept('?')) {
      type.is_block = true;
      if (accept('<')) {
        while (!error_ && !accept('>')) read_type(false);
      }
      return type;
    }
    // Among names, what follows may be the next member's name, and then a type comes after it.
    const char *quote = next_;
    if (accept_quoted() && among_names && !std::strchr("\"})", *next_)) next_ = quote;
    return type;
  }

  EncodedType read_array() {
    const size_t count = read_number(kMaxTypeSize);
    const EncodedType array = repeat(read_type(false), count);
    return error_ || accept(']') ? array : fail("array type lacks its ']'");
  }

  EncodedType read_lone_bit_field() {
    EncodedType type;
    add_bit_field(type, read_bit_width(), 0);
    type.size = round_up_to(type.alignment, type.size);
    return type;
  }

  EncodedType read_record(char opener, char closer) {
    // The name of a C++ template can have brackets of its own.
    for (size_t open = 0; *next_ && *next_ != '=' && (*next_ != closer || open > 0); ++next_) {
      if (*next_ == opener) ++open;
      if (*next_ == closer) --open;
    }
    accept('=');

    EncodedType record;
    size_t next_bit = 0;
    while (!error_ && !accept(closer)) {
      const bool named = accept_quoted();
      if (opener == '(') next_bit = 0;
      if (accept('b')) {
        next_bit = add_bit_field(record, read_bit_width(), next_bit);
      } else {
        const EncodedType member = read_type(named);
        const size_t offset = round_up_to(member.alignment * CHAR_BIT, next_bit) / CHAR_BIT;
        add_member(record, member, offset);
        next_bit = (offset + member.size) * CHAR_BIT;
      }
      if (record.size > kMaxTypeSize) return fail(kTooLarge);
    }
    record.size = round_up_to(record.alignment, std::max(record.size, next_bit / CHAR_BIT));
    return record;
  }

  EncodedType repeat(const EncodedType &element, size_t count) {
    EncodedType array{.alignment = element.alignment};
    if (element.size == 0) return array;
    if (count > kMaxTypeSize / element.size) return fail(kTooLarge);
    for (size_t i = 0; i < std::min(count, kSummarizedBytes); ++i) {
      add_member(array, element, i * element.size);
    }
    array.size = count * element.size;
    return array;
  }

  size_t read_bit_width() { return read_number(sizeof(__int128) * CHAR_BIT); }

  size_t read_number(size_t limit) {
    if (!is_decimal_digit(*next_)) fail("type lacks its length");
    size_t number = 0;
    for (; !error_ && is_decimal_digit(*next_); ++next_) {
      number = number * 10 + static_cast<size_t>(*next_ - '0');
      if (number > limit) fail(kTooLarge);
    }
    return error_ ? 0 : number;
  }

  bool accept(char c) {
    if (*next_ != c) return false;
    ++next_;
    return true;
  }

  bool accept_quoted() {
    if (!accept('"')) return false;
    next_ += std::strcspn(next_, "\"");
    if (!accept('"')) fail(kEndsEarly);
    return true;
  }

  EncodedType fail(const char *error) {
    if (!error_) error_ = error;
    return {};
  }

  const char *next_;
  const char *error_ = nullptr;
  int depth_ = 0;
};

}  // namespace

EncodedType parse_type(const char *encoding) { return TypeReader(encoding).read(); }

EncodedType parse_type_or_raise(const char *encoding, const char *caller) {
  if (!encoding) raise_invalid_argument("%s: type encoding is NULL", caller);
  const EncodedType type = parse_type(encoding);
  if (type.error) {
    raise_invalid_argument("%s: %s at '%.20s' in '%.200s'", caller, type.error, type.end, encoding);
  }
  return type;
}

bool misdescribes_arguments(const char *method_encoding) {
  const EncodedType result = parse_type(method_encoding);
  char *next = nullptr;
  const size_t frame_size = std::strtoul(result.end, &next, 10);
  // Encodings written by hand often have no offsets, or those of a 32-bit processor.
  if (result.error || frame_size == 0 || !std::string_view(next).starts_with("@0:8")) return false;

  for (const char *text = next; *text; text = next) {
    const EncodedType type = parse_type(text);
    if (type.error) return false;
    const size_t offset = std::strtoul(type.end, &next, 10);
    // With nothing written for a vector, two offsets run together: 8 and 16 at the least.
    constexpr size_t kLeastJoinedOffsets = 816;
    if (offset > frame_size && offset >= kLeastJoinedOffsets) return true;
    if (type.code != '{' || type.size > kSummarizedBytes || has_bit_field({text, type.end}))
      continue;

    // The next offset says how large the compiler took the struct to be.
    const size_t end = *next ? std::strtoul(parse_type(next).end, nullptr, 10) : frame_size;
    if (end > offset && end - offset < type.size) return true;
  }
  return false;
}

const char *skip_type_qualifiers(const char *encoding) {
  return encoding + std::strspn(encoding, "rnNoORVA");
}

const char *skip_frame_offset(const char *encoding) {
  return encoding + std::strspn(encoding, "+-0123456789");
}

}  // namespace graft
