// Membership, searching and editing of character sets.
#include "foundation/unicode/character_set.h"

#include "foundation/text/utf.h"
#include "foundation/unicode/icu.h"

#include <unicode/uset.h>

namespace graft {

// A class has hundreds of ranges, so the first plane, where most text is, is also kept as bits.
struct ClassMembers {
  explicit ClassMembers(CodePointSet members) : all(std::move(members)) {
    all.for_each_range([this](char32_t begin, char32_t end) {
      for (; begin < end && begin < first_plane.size(); begin++) first_plane[begin] = true;
    });
  }

  bool contains(char32_t code_point) const {
    return code_point < first_plane.size() ? first_plane[code_point] : all.contains(code_point);
  }

  CodePointSet all;
  std::bitset<0x10000> first_plane;
};

namespace {

CodePointSet load_class_members(const CharacterClass &character_class) {
  CodePointSet members;
  std::string_view ranges = character_class.ascii_ranges;
  for (size_t i = 0; i < ranges.size(); i += 2) members.assign(ranges[i], ranges[i + 1] + 1, true);
  if (character_class.icu_pattern == nullptr) return members;

  UErrorCode status = U_ZERO_ERROR;
  IcuOwner<USet> set(ICU(uset_openPattern)(character_class.icu_pattern, -1, &status),
                     ICU(uset_close));
  check_icu_status(status);
  for (int32_t i = 0; i < ICU(uset_getItemCount)(set.get()); i++) {
    UChar32 first = 0;
    UChar32 last = 0;
    ICU(uset_getItem)(set.get(), i, &first, &last, nullptr, 0, &status);
    members.assign(first, last + 1, true);
  }
  return members;
}

[[gnu::noinline]] const ClassMembers &publish_class_members(CharacterClass &character_class) {
  const ClassMembers *members = nullptr;
  auto loaded = std::make_unique<ClassMembers>(load_class_members(character_class));
  return character_class.members.compare_exchange_strong(members, loaded.get()) ? *loaded.release()
                                                                                : *members;
}

const ClassMembers &class_members(CharacterClass &character_class) {
  const ClassMembers *members = character_class.members.load(std::memory_order_acquire);
  return members != nullptr ? *members : publish_class_members(character_class);
}

}  // namespace

CharacterSet::CharacterSet(CharacterClass &character_class) : class_(&character_class) {
  std::string_view ranges = character_class.ascii_ranges;
  for (size_t i = 0; i < ranges.size(); i += 2) {
    for (size_t unit = static_cast<uint8_t>(ranges[i]); unit <= static_cast<uint8_t>(ranges[i + 1]);
         unit++)
      ascii_.set(unit);
  }
}

bool CharacterSet::contains_beyond_ascii(char32_t code_point) const {
  if (class_ == nullptr) return members_.contains(code_point);
  return code_point < kCodePointLimit &&
         class_members(*class_).contains(code_point) != class_is_inverted_;
}

CodePointSet CharacterSet::members() const {
  if (class_ == nullptr) return members_;
  CodePointSet members = class_members(*class_).all;
  if (class_is_inverted_) members.invert();
  return members;
}

TextRange CharacterSet::find_first(Text text, bool member) const {
  for (size_t end = 0; end < text.size();) {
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

CodePointSet &CharacterSet::editable_members() {
  if (class_ != nullptr) members_ = members();
  class_ = nullptr;
  return members_;
}

void CharacterSet::assign(char32_t begin, char32_t end, bool member) {
  editable_members().assign(begin, end, member);
  for (char32_t unit = begin; unit < end && unit < ascii_.size(); unit++) ascii_[unit] = member;
}

void CharacterSet::assign(Text characters, bool member) {
  for (size_t index = 0; index < characters.size();) {
    char32_t code_point = next_code_point(characters, index);
    if (contains(code_point) != member) assign(code_point, code_point + 1, member);
  }
}

void CharacterSet::assign(const CharacterSet &other, bool member) {
  editable_members().assign(other.members(), member);
  ascii_ = member ? ascii_ | other.ascii_ : ascii_ & ~other.ascii_;
}

void CharacterSet::invert() {
  ascii_.flip();
  class_is_inverted_ = !class_is_inverted_;
  if (class_ == nullptr) members_.invert();
}

}  // namespace graft
