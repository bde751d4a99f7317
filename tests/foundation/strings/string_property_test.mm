// Strings against std::u16string, formats against snprintf(), and character sets against a bitset.
#include <rapidcheck.h>

#include <bitset>

#include "tests/support/foundation_test.h"

namespace {

using Model = std::u16string;

size_t pick_below(size_t limit) {
  return *rc::gen::resize(100, rc::gen::inRange<size_t>(0, limit));
}

template <typename T>
T pick(std::initializer_list<T> choices) {
  return choices.begin()[pick_below(choices.size())];
}

// Few letters, so that searches succeed, and lengths on both sides of each change of
// representation.
Model any_model() {
  bool ascii = pick_below(2) == 0;
  Model model;
  for (size_t count = pick_below(pick<size_t>({3, 12, 90})); count > 0; count--) {
    model += ascii ? pick({u"a", u"b", u"A"}) : pick({u"a", u"b", u"é", u"e\u0301", u"😀", u"한"});
  }
  return model;
}

NSRange any_range(size_t length) {
  size_t location = pick_below(length + 1);
  return NSMakeRange(location, pick_below(length - location + 1));
}

NSString *string_of(const Model &model) {
  return [NSString stringWithCharacters:reinterpret_cast<const unichar *>(model.data())
                                 length:model.size()];
}

Model model_of(NSString *string) {
  Model model;
  for (NSUInteger i = 0; i < string.length; i++) model.push_back([string characterAtIndex:i]);
  return model;
}

template <typename Value>
void assert_formats_as_printf(const char *length, char letter, Value value) {
  std::string format = "<%";
  for (char flag : {'-', '+', ' ', '0', '#'}) {
    if (pick_below(3) == 0) format += flag;
  }
  format += std::string(pick({"", "1", "9", "30"})) + pick({"", ".", ".1", ".7", ".25"}) + length +
            letter + '>';
  char expected[512];
  (void)snprintf(expected, sizeof expected, format.c_str(), value);
  RC_ASSERT(std::string([NSString stringWithFormat:@(format.c_str()), value].UTF8String) ==
            expected);
}

// The last bit of the model stands for every code point from there on.
using SetModel = std::bitset<200>;

NSMutableCharacterSet *any_character_set(SetModel &model) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet new];
  for (size_t step = pick_below(8); step > 0; step--) {
    NSRange range = any_range(pick<size_t>({64, 128, model.size() - 1}));
    if (range.length > 1 && pick_below(3) == 0) range.length = 1;
    bool adding = pick_below(2) == 0;
    adding ? [set addCharactersInRange:range] : [set removeCharactersInRange:range];
    for (size_t i = range.location; i < NSMaxRange(range); i++) model[i] = adding;
    if (pick_below(4) == 0) {
      [set invert];
      model.flip();
    }
  }
  return set;
}

void assert_has_members(NSCharacterSet *set, const SetModel &model) {
  SetModel members;
  for (size_t i = 0; i < model.size(); i++) members[i] = [set characterIsMember:i] != NO;
  RC_ASSERT(members == model);
  bool has_rest = model[model.size() - 1];
  RC_ASSERT(([set longCharacterIsMember:0x10ffff] != NO) == has_rest);
  RC_ASSERT(([set hasMemberInPlane:16] != NO) == has_rest);
  RC_ASSERT(([set hasMemberInPlane:0] != NO) == model.any());
  RC_ASSERT_FALSE([set longCharacterIsMember:0x110000] || [set hasMemberInPlane:17]);
}

}  // namespace

TEST(edits_match_the_model) {
  CHECK(rc::check([] {
    NSMutableString *string = [NSMutableString string];
    Model model;
    for (int step = 0; step < 6; step++) {
      Model added = any_model();
      NSRange range = any_range(model.size());
      if (pick_below(2) == 0) {
        [string appendString:string_of(added)];
        model += added;
      } else {
        [string replaceCharactersInRange:range withString:string_of(added)];
        model.replace(range.location, range.length, added);
      }
      RC_ASSERT_FALSE(model_of(string) != model);
      RC_ASSERT(string.hash == string_of(model).hash);
    }
  }));
}

TEST(long_text_edited_near_its_ends_matches_the_model) {
  CHECK(rc::check([] {
    Model model(pick<size_t>({600, 2001}), u'x');
    NSMutableString *string = [string_of(model) mutableCopy];
    for (int edit = 0; edit < 12; edit++) {
      NSRange range = any_range(std::min<size_t>(model.size(), 40));
      if (pick_below(4) == 0) range.location = model.size() - NSMaxRange(range);
      Model replacement = pick_below(4) == 0 ? any_model() : Model(pick<size_t>({0, 7, 700}), u'y');
      [string replaceCharactersInRange:range withString:string_of(replacement)];
      model.replace(range.location, range.length, replacement);
      RC_ASSERT([string isEqualToString:string_of(model)] == YES);
    }
  }));
}

TEST(literal_search_and_order_match_the_model) {
  CHECK(rc::check([] {
    Model text = any_model();
    NSRange part = any_range(text.size());
    Model sought = pick_below(4) == 0 ? any_model() : text.substr(part.location, part.length % 5);
    auto location = [&](NSStringCompareOptions options) {
      NSRange found = [string_of(text) rangeOfString:string_of(sought)
                                             options:options | NSLiteralSearch];
      return found.length == 0 ? Model::npos : found.location;
    };
    if (!sought.empty()) {
      RC_ASSERT(location(0) == text.find(sought));
      RC_ASSERT(location(NSBackwardsSearch) == text.rfind(sought));
      RC_ASSERT((location(NSAnchoredSearch) != Model::npos) == text.starts_with(sought));
      RC_ASSERT((location(NSAnchoredSearch | NSBackwardsSearch) != Model::npos) ==
                text.ends_with(sought));
    }
    long order = [string_of(text) compare:string_of(sought) options:NSLiteralSearch];
    RC_ASSERT(order == std::clamp(text.compare(sought), -1, 1));
  }));
}

TEST(equivalent_spellings_compare_and_search_alike) {
  CHECK(rc::check([] {
    NSString *string = string_of(any_model() + u"é");
    for (NSString *other in @[
           string.decomposedStringWithCanonicalMapping, string.precomposedStringWithCanonicalMapping
         ]) {
      RC_ASSERT([string compare:other] == NSOrderedSame);
      RC_ASSERT(
          [string rangeOfString:other.uppercaseString options:NSCaseInsensitiveSearch].length ==
          string.length);
    }
  }));
}

TEST(order_is_that_of_the_decomposed_text) {
  CHECK(rc::check([] {
    Model start = any_model();
    NSString *left = string_of(start + pick({u"", u"\u0323", u"é"}) + any_model());
    NSString *right = string_of(start + any_model());
    int expected = model_of(left.decomposedStringWithCanonicalMapping)
                       .compare(model_of(right.decomposedStringWithCanonicalMapping));
    RC_ASSERT(static_cast<int>([left compare:right]) == std::clamp(expected, -1, 1));
  }));
}

TEST(unicode_encodings_round_trip) {
  CHECK(rc::check([] {
    NSString *string = string_of(any_model());
    auto encoding = pick<NSStringEncoding>({NSUTF8StringEncoding, NSUTF16StringEncoding,
                                            NSUTF32StringEncoding, NSNonLossyASCIIStringEncoding});
    RC_ASSERT([[[NSString alloc] initWithData:[string dataUsingEncoding:encoding]
                                     encoding:encoding] isEqual:string]);
  }));
}

TEST(long_text_converts_to_utf8_as_its_pieces_do) {
  CHECK(rc::check([] {
    Model model(pick_below(4), u'x');
    std::string expected(model.size(), 'x');
    for (size_t runs = 0; runs < 4; runs++) {
      auto [units, bytes] = pick<std::pair<Model, std::string>>(
          {{u"a", "a"}, {u"é", "é"}, {u"한", "한"}, {u"😀", "😀"}});
      for (size_t count = pick_below(700); count > 0; count--) {
        model += units;
        expected += bytes;
      }
    }
    NSString *string = string_of(model);
    RC_ASSERT(expected == string.UTF8String);
    RC_ASSERT([[string dataUsingEncoding:NSUTF8StringEncoding]
        isEqual:[NSData dataWithBytes:expected.data() length:expected.size()]]);
    RC_ASSERT([@(expected.c_str()) isEqual:string]);
    NSString *broken = string_of(model + pick<char16_t>({0xd800, 0xdc00}) + pick({u"", u"z"}));
    RC_ASSERT(!broken.UTF8String && ![broken dataUsingEncoding:NSUTF8StringEncoding]);
  }));
}

TEST(numbers_format_as_printf_does) {
  CHECK(rc::check([](long integer, double real) {
    for (char letter : std::string("diuoxX")) {
      assert_formats_as_printf(pick({"", "h", "hh"}), letter, static_cast<int>(integer));
      assert_formats_as_printf("l", letter, integer);
    }
    for (char letter : std::string("feEgGaA"))
      assert_formats_as_printf("", letter, real / pick({1.0, 1e9, 1e20}));
  }));
}

TEST(character_sets_match_the_model) {
  CHECK(rc::check([] {
    SetModel model;
    SetModel other_model;
    NSMutableCharacterSet *set = any_character_set(model);
    NSCharacterSet *other = any_character_set(other_model);
    assert_has_members(set, model);
    RC_ASSERT(([set isSupersetOfSet:other] != NO) == (other_model & ~model).none());
    RC_ASSERT(([set isEqual:other] != NO) == (model == other_model));
    bool unites = pick_below(2) == 0;
    unites ? [set formUnionWithCharacterSet:other] : [set formIntersectionWithCharacterSet:other];
    assert_has_members(set, unites ? model | other_model : model & other_model);
  }));
}

TEST(a_search_for_members_agrees_with_asking_about_each) {
  CHECK(rc::check([] {
    NSCharacterSet *set = pick<NSCharacterSet *>(
        {NSCharacterSet.lowercaseLetterCharacterSet, NSCharacterSet.symbolCharacterSet,
         [NSCharacterSet characterSetWithCharactersInString:string_of(any_model().substr(0, 3))]});
    if (pick_below(2) == 0) set = set.invertedSet;
    Model text = any_model();
    size_t expected = 0;
    while (expected < text.size()) {
      bool is_pair = text[expected] == u"😀"[0];
      if ([set longCharacterIsMember:is_pair ? U'😀' : static_cast<char32_t>(text[expected])])
        break;
      expected += is_pair ? 2 : 1;
    }
    RC_ASSERT(std::min<size_t>([string_of(text) rangeOfCharacterFromSet:set].location,
                               text.size()) == expected);
  }));
}

TEST(equal_character_sets_hash_alike_however_they_were_made) {
  CHECK(rc::check([] {
    SetModel model;
    NSCharacterSet *set = any_character_set(model);
    NSMutableCharacterSet *same = [set mutableCopy];
    NSRange rest = NSMakeRange(model.size(), pick<size_t>({1, 56, 1000, 0x110000 - model.size()}));
    model[model.size() - 1] ? [same addCharactersInRange:rest]
                            : [same removeCharactersInRange:rest];
    RC_ASSERT([same isEqual:set] && same.hash == set.hash);
  }));
}
