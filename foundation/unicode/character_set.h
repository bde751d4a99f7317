// A set of characters that may stand for a Unicode class, which is fetched from ICU only once it is
// asked about something outside ASCII or is edited.
#pragma once

#include <atomic>

#include "foundation/text/code_point_set.h"
#include "foundation/text/text.h"

namespace graft {

// Lives for good. Threads race to fill `members`; the first wins, and it is never freed.
struct CharacterClass {
  std::string_view ascii_ranges;  // The first and last character of each.
  const char16_t *icu_pattern;    // Null if the class has only ASCII.
  std::atomic<const CodePointSet *> members = nullptr;
};

class CharacterSet {
 public:
  CharacterSet() = default;
  explicit CharacterSet(CharacterClass &character_class);

  // The code point must be below kCodePointLimit.
  [[gnu::always_inline]] bool contains(char32_t code_point) const {
    if (class_ == nullptr) return members_.contains(code_point);
    const CodePointSet *loaded = class_->members.load(std::memory_order_acquire);
    if (loaded != nullptr) return loaded->contains(code_point) != class_is_inverted_;
    return code_point < 0x80 ? members_.contains(code_point) : load_and_test(code_point);
  }
  CodePointSet members() const;

  // The first or last character that is a member, or that is not. Empty if there is none.
  TextRange find_first(Text text, bool member) const;
  TextRange find_last(Text text, bool member) const;

  // These add the characters, or remove them.
  void assign(char32_t begin, char32_t end, bool member) {
    editable_members().assign(begin, end, member);
  }
  void assign(Text characters, bool member);
  void assign(const CharacterSet &other, bool member);
  void invert();

 private:
  bool load_and_test(char32_t code_point) const;
  void leave_class();
  CodePointSet &editable_members() {
    if (class_ != nullptr) leave_class();
    return members_;
  }

  CharacterClass *class_ = nullptr;  // While there is one, members_ is right only for ASCII.
  bool class_is_inverted_ = false;
  CodePointSet members_;
};

}  // namespace graft
