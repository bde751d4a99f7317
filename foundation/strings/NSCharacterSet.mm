// Character sets, immutable and mutable.
#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/support/static_object.h"
#include "foundation/text/utf.h"

using graft::BorrowedText;
using graft::characters_of;
using graft::CharacterSet;
using graft::Message;

@interface NSCharacterSet () {
 @package
  CharacterSet characters_;
}
- (const CharacterSet &)graftCharacters;
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSCharacterSet);
GRAFT_DECLARE_CLASS_SYMBOL(NSMutableCharacterSet);

namespace {

NSCharacterSet *make_character_set(Class cls, CharacterSet characters) {
  NSCharacterSet *set = [[cls alloc] init];
  set->characters_ = std::move(characters);
  return set;
}

[[gnu::always_inline]] inline void assign_code_points(Message message, CharacterSet &characters,
                                                      NSRange range, bool member) {
  if (range.location > graft::kCodePointLimit ||
      range.length > graft::kCodePointLimit - range.location) {
    message.refuse("range goes past U+10FFFF");
  }
  characters.assign(range.location, NSMaxRange(range), member);
}

bool is_plain_character_set(NSCharacterSet *set) {
  if (_objc_isTaggedPointer(set)) return false;
  const void *cls = graft_classOfHeapObject(set);
  return cls == &graft_class_NSCharacterSet || cls == &graft_class_NSMutableCharacterSet;
}

bool overrides(NSCharacterSet *set, SEL selector) {
  return !is_plain_character_set(set) &&
         class_getMethodImplementation(object_getClass(set), selector) !=
             class_getMethodImplementation([NSCharacterSet class], selector);
}

[[gnu::noinline]] bool overrides_only_short_test(NSCharacterSet *set) {
  return overrides(set, @selector(characterIsMember:)) &&
         !overrides(set, @selector(longCharacterIsMember:));
}

// Asks a subclass that defines its own membership about every character that it can answer for.
NSCharacterSet *tabulate(NSCharacterSet *set) {
  bool knows_all_planes = overrides(set, @selector(longCharacterIsMember:));
  char32_t limit = knows_all_planes ? graft::kCodePointLimit : graft::PlaneSet::kSize;
  auto is_member = [&](char32_t each) {
    return knows_all_planes ? [set longCharacterIsMember:each] : [set characterIsMember:each];
  };
  CharacterSet characters;
  for (char32_t end = 0; end < limit; end++) {
    char32_t begin = end;
    while (end < limit && is_member(end)) end++;
    if (begin < end) characters.assign(begin, end, true);
  }
  return graft::autoreleased(make_character_set([NSCharacterSet class], std::move(characters)));
}

}  // namespace

const CharacterSet &graft::characters_of(NSCharacterSet *set) {
  return is_plain_character_set(set) ? set->characters_ : [set graftCharacters];
}

NSCharacterSet *graft::StandardSet::for_class(Class cls) {
  auto make = [&] { return make_character_set(cls, CharacterSet(characters)); };
  return cls == [NSCharacterSet class] ? shared.get(make) : autoreleased(make());
}

@implementation NSCharacterSet

// clang-format off
GRAFT_STANDARD_SET(controlCharacterSet, "\0\x1f\x7f\x7f", u"[[:Cc:][:Cf:]]")
GRAFT_STANDARD_SET(whitespaceCharacterSet, "\t\t  ", u"[[:Zs:]\\u200b]")
GRAFT_STANDARD_SET(whitespaceAndNewlineCharacterSet, "\t\r  ", u"[[:Z:]\\u0085\\u200b]")
GRAFT_STANDARD_SET(newlineCharacterSet, "\n\r", u"[\\u0085\\u2028\\u2029]")
GRAFT_STANDARD_SET(decimalDigitCharacterSet, "09", u"[:Nd:]")
GRAFT_STANDARD_SET(letterCharacterSet, "AZaz", u"[[:L:][:M:]]")
GRAFT_STANDARD_SET(lowercaseLetterCharacterSet, "az", u"[:Ll:]")
GRAFT_STANDARD_SET(uppercaseLetterCharacterSet, "AZ", u"[[:Lu:][:Lt:]]")
GRAFT_STANDARD_SET(capitalizedLetterCharacterSet, "", u"[:Lt:]")
GRAFT_STANDARD_SET(nonBaseCharacterSet, "", u"[:M:]")
GRAFT_STANDARD_SET(alphanumericCharacterSet, "09AZaz", u"[[:L:][:M:][:N:]]")
GRAFT_STANDARD_SET(decomposableCharacterSet, "", u"[:NFD_QC=N:]")
GRAFT_STANDARD_SET(illegalCharacterSet, "", u"[:Cn:]")
GRAFT_STANDARD_SET(punctuationCharacterSet, "!#%*,/:;?@[]__{{}}", u"[:P:]")
GRAFT_STANDARD_SET(symbolCharacterSet, "$$++<>^^``||~~", u"[:S:]")
// clang-format on

+ (NSCharacterSet *)characterSetWithRange:(NSRange)range {
  CharacterSet characters;
  assign_code_points({self, _cmd}, characters, range, true);
  return graft::autoreleased(make_character_set(self, std::move(characters)));
}

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
  CharacterSet characters;
  characters.assign(BorrowedText(Message{self, _cmd}.non_nil(string)), true);
  return graft::autoreleased(make_character_set(self, std::move(characters)));
}

// Reached by a message, so that another kind of object is refused and a proxy is followed.
- (const CharacterSet &)graftCharacters {
  bool is_redefined = overrides(self, @selector(characterIsMember:)) ||
                      overrides(self, @selector(longCharacterIsMember:));
  return is_redefined ? tabulate(self)->characters_ : characters_;
}

- (NSCharacterSet *)invertedSet {
  NSCharacterSet *set = make_character_set([NSCharacterSet class], characters_of(self));
  set->characters_.invert();
  return graft::autoreleased(set);
}

- (BOOL)characterIsMember:(unichar)character {
  return characters_.contains(character);
}

- (BOOL)longCharacterIsMember:(uint32_t)character {
  if (!is_plain_character_set(self) && character < graft::PlaneSet::kSize &&
      overrides_only_short_test(self))
    return [self characterIsMember:character];
  return character < graft::kCodePointLimit && characters_.contains(character);
}

- (BOOL)isSupersetOfSet:(NSCharacterSet *)other {
  return other == nil || characters_of(self).members().includes(characters_of(other).members());
}

- (BOOL)hasMemberInPlane:(uint8_t)plane {
  return characters_of(self).members().has_member_in_plane(plane);
}

- (BOOL)isEqual:(id)other {
  return self == other || ([other isKindOfClass:[NSCharacterSet class]] &&
                           characters_of(self).members() == characters_of(other).members());
}

- (NSUInteger)hash {
  return characters_of(self).members().hash();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return make_character_set([NSMutableCharacterSet class], characters_of(self));
}

@end

@implementation NSMutableCharacterSet

- (void)addCharactersInRange:(NSRange)range {
  assign_code_points({self, _cmd}, characters_, range, true);
}

- (void)removeCharactersInRange:(NSRange)range {
  assign_code_points({self, _cmd}, characters_, range, false);
}

- (void)addCharactersInString:(NSString *)string {
  characters_.assign(BorrowedText(Message{self, _cmd}.non_nil(string)), true);
}

- (void)removeCharactersInString:(NSString *)string {
  characters_.assign(BorrowedText(Message{self, _cmd}.non_nil(string)), false);
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other {
  characters_.assign(characters_of(Message{self, _cmd}.non_nil(other)), true);
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other {
  characters_.assign(characters_of(Message{self, _cmd}.non_nil(other).invertedSet), false);
}

- (void)invert {
  characters_.invert();
}

- (id)copyWithZone:(NSZone *)zone {
  return make_character_set([NSCharacterSet class], characters_of(self));
}

@end
