// Membership, searching and editing of character sets.
#include "foundation/unicode/character_set.h"

#include "foundation/text/utf.h"
#include "foundation/unicode/icu.h"

#include <unicode/uset.h>

namespace graft {
namespace {

CodePointSet ascii_members(const CharacterClass &character_class) {
  CodePointSet members;
  std::string_view ranges = character_class.ascii_ranges;
  for (size_t i = 0; i < ranges.size(); i += 2) members.assign(ranges[i], ranges[i + 1] + 1, true);
  return members;
}

CodePointSet load_class_members(const CharacterClass &character_class) {
  CodePointSet members = ascii_members(character_class);
  if (character_class.icu_pattern == nullptr) return members;

  UErrorCode status = U_ZERO_ERROR;
  IcuOwner<USet> set(ICU(uset_openPattern)(character_class.icu_pattern, -1, &status),
                     ICU(uset_close));
  check_icu_status(status);
  // From the highest, so that the bits are allocated once.
  for (int32_t i = ICU(uset_getItemCount)(set.get()); i-- > 0;) {
    UChar32 first = 0;
    UChar32 last = 0;
    ICU(uset_getItem)(set.get(), i, &first, &last, nullptr, 0, &status);
    members.assign(first, last + 1, true);
  }
  return members;
}

[[gnu::noinline]] const CodePointSet &publish_class_members(CharacterClass &character_class) {
  const CodePointSet *members = nullptr;
  auto loaded = std::make_unique<CodePointSet>(load_class_members(character_class));
  return character_class.members.compare_exchange_strong(members, loaded.get()) ? *loaded.release()
                                                                                : *members;
}

const CodePointSet &class_members(CharacterClass &character_class) {
  const CodePointSet *members = character_class.members.load(std::memory_order_acquire);
  return members != nullptr ? *members : publish_class_members(character_class);
}

}  // namespace

CharacterSet::CharacterSet(CharacterClass &character_class)
    : class_(&character_class), members_(ascii_members(character_class)) {}

bool CharacterSet::load_and_test(char32_t code_point) const {
  return class_members(*class_).contains(code_point) != class_is_inverted_;
}

CodePointSet CharacterSet::members() const {
  if (class_ == nullptr) return members_;
  CodePointSet members = class_members(*class_);
  if (class_is_inverted_) members.invert();
  return members;
}

TextRange CharacterSet::find_first(Text text, bool member) const {
  // Most text is passed over a unit at a time, in one table.
  const CodePointSet *table = &members_;
  bool wanted = member;
  if (class_ != nullptr && text.is_wide()) {
    table = class_->members.load(std::memory_order_acquire);
    wanted = member != class_is_inverted_;
  }
  size_t end = table == nullptr ? 0 : table->first_plane().count_leading(text, !wanted);
  while (end < text.size()) {
    size_t begin = end;
    if (contains(next_code_point(text, end)) == member) return {begin, end};
  }
  return {text.size(), text.size()};
}

TextRange CharacterSet::find_last(Text text, bool member) const {
  for (size_t begin = text.size(); begin > 0;) {
    size_t end = begin;
    if (contains(previous_code_point(text, begin)) == member) return {begin, end};
  }
  return {0, 0};
}

void CharacterSet::leave_class() {
  members_ = members();
  class_ = nullptr;
}

void CharacterSet::assign(Text characters, bool member) {
  for (size_t index = 0; index < characters.size();) {
    char32_t code_point = next_code_point(characters, index);
    if (contains(code_point) != member) assign(code_point, code_point + 1, member);
  }
}

void CharacterSet::assign(const CharacterSet &other, bool member) {
  if (other.class_ != nullptr) return editable_members().assign(other.members(), member);
  editable_members().assign(other.members_, member);
}

void CharacterSet::invert() {
  members_.invert();
  class_is_inverted_ = !class_is_inverted_;
}

}  // namespace graft
