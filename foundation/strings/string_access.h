// Making and reading strings without sending messages. Usable from C++ and Objective-C++.
#pragma once

#include <objc/graft.h>

#include <string>

#include "foundation/text/packed_text.h"
#include "foundation/text/text.h"

#ifdef __OBJC__
@class NSString;
#endif

// The addresses of the two classes whose instances are a StringObject.
extern "C" [[gnu::visibility("hidden")]] char graft_heap_string_class[];
extern "C" [[gnu::visibility("hidden")]] char graft_constant_string_class[];

namespace graft {

#ifdef __OBJC__
using StringPointer = NSString *;
#else
using StringPointer = id;
#endif

// An immutable string in memory: clang's layout for a literal, which strings on the heap share.
struct StringObject {
  static constexpr uint32_t kWide = 0x10;

  Class isa;
  uint32_t flags;
  // Padding to clang. Zero until first asked for; threads that race store the same value.
  uint32_t cached_hash;
  const void *units;  // Followed by a zero.
  size_t length;

  Text text() const { return {units, length, (flags & kWide) != 0}; }

  uint32_t hash() {
    uint32_t hash = __atomic_load_n(&cached_hash, __ATOMIC_RELAXED);
    if (hash == 0) [[unlikely]] {
      hash = text().hash();
      __atomic_store_n(&cached_hash, hash, __ATOMIC_RELAXED);
    }
    return hash;
  }
};

inline StringObject &string_object(id string) { return *reinterpret_cast<StringObject *>(string); }

inline bool is_string_object(id object) {
  if (reinterpret_cast<intptr_t>(object) <= 0) return false;
  const void *cls = graft_classOfHeapObject(object);
  return cls == graft_heap_string_class || cls == graft_constant_string_class;
}

inline bool is_tagged_string(id object) {
  return reinterpret_cast<uintptr_t>(object) >> 60 == 8 + OBJC_TAG_NSString;
}

inline uint64_t tagged_string_payload(id string) {
  return reinterpret_cast<uintptr_t>(string) << 4 >> 4;
}

// Whether the object, which may be nil, is one of Foundation's own immutable strings.
inline bool is_concrete_string(id object) {
  return is_string_object(object) || is_tagged_string(object);
}

// What -hash returns. Only its low 32 bits are used.
inline size_t hash_of_concrete_string(id string) {
  return _objc_isTaggedPointer(string) ? packed_hash(tagged_string_payload(string))
                                       : string_object(string).hash();
}

// The characters of any string, valid while both this and the string live and the string is not
// edited. Only those of a user's subclass are copied. Nil reads as empty.
class BorrowedText : public Text {
 public:
  explicit BorrowedText(id string) {
    if (is_string_object(string)) {
      Text::operator=(string_object(string).text());
    } else if (is_tagged_string(string)) {
      uint64_t packed = tagged_string_payload(string);
      unpacked_ = unpack_text(packed);
      Text::operator=({&unpacked_, packed_length(packed), false});
    } else {
      borrow_other(string);
    }
  }
  BorrowedText(const BorrowedText &) = delete;
  BorrowedText &operator=(const BorrowedText &) = delete;

 private:
  struct Copy {
    void *units = nullptr;
    ~Copy() {
      if (units != nullptr) graft_free(units);
    }
  };

  void borrow_other(id string);

  uint64_t unpacked_ = 0;
  Copy copy_;
};

// Returns use(BorrowedText(string)), for a job so short that making one would be much of its cost.
template <typename Use>
[[gnu::always_inline]] inline auto with_text(id string, Use use) {
  if (is_string_object(string)) [[likely]]
    return use(string_object(string).text());
  return [](id other, Use use)
             __attribute__((noinline)) { return use(BorrowedText(other)); }(string, use);
}

// What -isEqual: returns.
inline bool concrete_strings_equal(id left, id right) {
  if (left == right) return true;
  bool left_is_tagged = _objc_isTaggedPointer(left);
  if (left_is_tagged != _objc_isTaggedPointer(right)) {
    uint64_t packed = tagged_string_payload(left_is_tagged ? left : right);
    uint64_t bytes = unpack_text(packed);
    return Text(&bytes, packed_length(packed), false) ==
           string_object(left_is_tagged ? right : left).text();
  }
  return !left_is_tagged && string_object(left).text() == string_object(right).text();
}

// A copy of any string as UTF-8, with U+FFFD for an unpaired surrogate. Nil reads as empty.
std::string utf8_of(id string);

// These return a new reference.
StringPointer make_string(Text text);
// Nil if the bytes are not UTF-8. A leading U+FEFF is kept.
StringPointer make_utf8_string(std::string_view bytes);

inline StringPointer make_ascii_string(std::string_view ascii) { return make_string(ascii); }

}  // namespace graft
