// Character sets.
#include "string_checks.h"

static NSString *members_among(NSString *candidates, NSCharacterSet *set) {
  return [[candidates componentsSeparatedByCharactersInSet:set.invertedSet]
      componentsJoinedByString:@""];
}

TEST(standard_sets_follow_unicode_categories) {
  NSString *sample = @"aZéÉǅ7٣½ \t\n\u00a0.«+€𐐀\u0301";
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.letterCharacterSet), @"aZéÉǅ𐐀\u0301");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.lowercaseLetterCharacterSet), @"aé");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.uppercaseLetterCharacterSet), @"ZÉǅ𐐀");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.capitalizedLetterCharacterSet), @"ǅ");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.decimalDigitCharacterSet), @"7٣");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.alphanumericCharacterSet), @"aZéÉǅ7٣½𐐀\u0301");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.whitespaceCharacterSet), @" \t\u00a0");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.newlineCharacterSet), @"\n");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.controlCharacterSet), @"\t\n");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.punctuationCharacterSet), @".«");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.symbolCharacterSet), @"+€");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.nonBaseCharacterSet), @"\u0301");
  CHECK_OBJECTS(members_among(sample, NSCharacterSet.decomposableCharacterSet), @"éÉ");
  CHECK([NSCharacterSet.illegalCharacterSet characterIsMember:0xffff]);
}

TEST(ascii_marks_are_punctuation_or_symbols) {
  NSString *marks = @"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
  CHECK_OBJECTS(members_among(marks, NSCharacterSet.symbolCharacterSet), @"$+<=>^`|~");
  CHECK_OBJECTS(members_among(marks, NSCharacterSet.punctuationCharacterSet),
                @"!\"#%&'()*,-./:;?@[\\]_{}");
  CHECK_OBJECTS(members_among(marks, NSCharacterSet.URLQueryAllowedCharacterSet),
                @"!$&'()*+,-./:;=?@_~");
}

TEST(editing_a_set_leaves_its_source_and_copies_alone) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet decimalDigitCharacterSet];
  NSCharacterSet *before = [set copy];
  [set addCharactersInString:@"x😀"];
  [set removeCharactersInRange:NSMakeRange('0', 5)];
  CHECK_OBJECTS(members_among(@"x😀😁45٣", set), @"x😀5٣");
  CHECK_OBJECTS(before, NSCharacterSet.decimalDigitCharacterSet);
  [set formIntersectionWithCharacterSet:before];
  CHECK([before isSupersetOfSet:set] && ![set isSupersetOfSet:before]);
  CHECK([set hasMemberInPlane:1] && ![set hasMemberInPlane:2]);
  CHECK_RAISES(NSInvalidArgumentException, [set addCharactersInRange:NSMakeRange(0x10ffff, 2)]);
}

TEST(a_member_is_found_from_either_end) {
  NSCharacterSet *set = [NSCharacterSet characterSetWithCharactersInString:@"b😀"];
  CHECK_RANGE([@"ab😀" rangeOfCharacterFromSet:set], 1, 1);
  CHECK_RANGE([@"ab😀" rangeOfCharacterFromSet:set options:NSBackwardsSearch | NSAnchoredSearch], 2,
              2);
  CHECK_NOT_FOUND([@"ab😀" rangeOfCharacterFromSet:set options:NSAnchoredSearch]);
  CHECK_NOT_FOUND([@"ab😀" rangeOfCharacterFromSet:set options:0 range:NSMakeRange(0, 1)]);
}

@interface VowelSet : NSCharacterSet
@end

@implementation VowelSet
- (BOOL)characterIsMember:(unichar)character {
  return character == 'a' || character == u'é';
}
@end

@interface AstralSet : NSCharacterSet
@end

@implementation AstralSet
- (BOOL)longCharacterIsMember:(uint32_t)character {
  return character > 0xffff;
}
@end

TEST(a_subclass_defines_its_own_membership) {
  NSCharacterSet *vowels = [VowelSet new];
  CHECK_OBJECTS([@"abcé" stringByTrimmingCharactersInSet:vowels], @"bc");
  CHECK_OBJECTS(vowels, [NSCharacterSet characterSetWithCharactersInString:@"aé"]);
  CHECK([vowels longCharacterIsMember:'a']);
  CHECK(![vowels.invertedSet characterIsMember:'a']);
  CHECK([[vowels mutableCopy] characterIsMember:'a']);
  CHECK_OBJECTS([@"😀a" stringByTrimmingCharactersInSet:[AstralSet new]], @"a");
}

TEST(ranges_cross_planes_and_end_with_them) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet new];
  [set addCharactersInRange:NSMakeRange(0xfff0, 0x30000 - 0xfff0)];
  [set removeCharactersInRange:NSMakeRange(0x10000, 0x10001)];
  CHECK([set hasMemberInPlane:0] && ![set hasMemberInPlane:1] && ![set hasMemberInPlane:3]);
  CHECK(![set longCharacterIsMember:0xffef] && [set longCharacterIsMember:0xffff]);
  CHECK(![set longCharacterIsMember:0x20000] && [set longCharacterIsMember:0x20001]);
  CHECK([set longCharacterIsMember:0x2ffff] && ![set longCharacterIsMember:0x30000]);
  [set formUnionWithCharacterSet:set.invertedSet];
  NSCharacterSet *everything = [NSCharacterSet characterSetWithRange:NSMakeRange(0, 0x110000)];
  CHECK_OBJECTS(set, everything);
  CHECK_EQUAL(set.hash, everything.hash);
  CHECK([set hasMemberInPlane:16] && ![set hasMemberInPlane:17]);
}
