// The string classes: representations, subclasses, copying, equality and editing.
#include <objc/runtime.h>

#include "string_checks.h"

// Supplies only the primitive methods.
@interface Alphabet : NSString
@end

@implementation Alphabet
- (NSUInteger)length {
  return 26;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return (unichar)('a' + index);
}
@end

@interface CountingString : NSMutableString
@property NSString *contents;
@property int edits;
@end

@implementation CountingString
- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  self = [super init];
  _contents = [NSString stringWithCharacters:characters length:length];
  return self;
}
- (NSUInteger)length {
  return self.contents.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return [self.contents characterAtIndex:index];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  self.contents = [self.contents stringByReplacingCharactersInRange:range withString:string];
  self.edits++;
}
@end

@interface HollowString : NSString
@end

@implementation HollowString
@end

TEST(concrete_strings_have_apples_class_names) {
  CHECK_TEXT(object_getClassName([NSString alloc]), "NSPlaceholderString");
  CHECK_TEXT(object_getClassName(@"literal"), "__NSCFConstantString");
  CHECK_TEXT(object_getClassName([NSString stringWithFormat:@"tag%d", 1]), "NSTaggedPointerString");
  CHECK_TEXT(object_getClassName([NSString stringWithFormat:@"on the heap %d", 1]), "__NSCFString");
  CHECK_OBJECTS([NSString new], @"");
  CHECK([[NSMutableString new] isKindOfClass:NSMutableString.class]);
}

TEST(literals_count_utf16_units) {
  CHECK_EQUAL(@"é😀".length, 3);
  CHECK_EQUAL([@"é😀" characterAtIndex:1], 0xd83d);
  CHECK_EQUAL(@"a\0b".length, 3);
  CHECK_TEXT(@"é😀".UTF8String, "é😀");
}

TEST(equal_strings_hash_alike_in_every_representation) {
  for (NSString *literal in @[ @"", @"a", @"eight ch", @"nine char", @"a\0b", @"naïve 😀" ]) {
    NSMutableString *widened = [NSMutableString stringWithFormat:@"é%@", literal];
    [widened deleteCharactersInRange:NSMakeRange(0, 1)];
    NSArray *forms = @[
      literal, [literal mutableCopy], widened, [widened copy],
      [CountingString stringWithString:literal]
    ];
    for (NSString *left in forms) {
      CHECK_EQUAL(left.hash, literal.hash);
      CHECK(![left isEqualToString:[literal stringByAppendingString:@"!"]]);
      for (NSString *right in forms) CHECK([left isEqual:right] && [left isEqualToString:right]);
    }
  }
  CHECK(![@"1" isEqual:@1]);
  CHECK(![@"" isEqual:nil]);
  CHECK(![@"é" isEqualToString:@"e\u0301"]);
}

TEST(a_subclass_inherits_everything_from_its_primitives) {
  NSString *alphabet = [Alphabet new];
  CHECK_TEXT(alphabet.UTF8String, "abcdefghijklmnopqrstuvwxyz");
  CHECK_OBJECTS([alphabet.uppercaseString substringFromIndex:23], @"XYZ");
  CHECK_RANGE([alphabet rangeOfString:@"def"], 3, 3);
  CHECK_OBJECTS(@{alphabet : @1}[@"abcdefghijklmnopqrstuvwxyz"], @1);
}

TEST(a_mutable_subclass_sees_every_edit) {
  CountingString *string = [CountingString stringWithFormat:@"%d", 1];
  [string appendFormat:@"-%d", 2];
  [string insertString:@"0-" atIndex:0];
  CHECK_EQUAL(
      [string replaceOccurrencesOfString:@"-" withString:@"→" options:0 range:whole(string)], 2);
  CHECK_OBJECTS(string.contents, @"0→1→2");
  CHECK_EQUAL(string.edits, 3);
}

TEST(a_missing_primitive_raises) {
  CHECK_RAISES(NSInvalidArgumentException, (void)[HollowString new].length);
  CHECK_RAISES(NSInvalidArgumentException, [HollowString stringWithString:@"a"]);
}

TEST(copies_are_independent_of_a_mutable_original) {
  NSMutableString *original = [@"long enough for the heap" mutableCopy];
  NSString *copy = [original copy];
  const char *bytes = original.UTF8String;
  [original setString:@"changed"];
  CHECK_OBJECTS(copy, @"long enough for the heap");
  CHECK_TEXT(bytes, "long enough for the heap");
  CHECK([copy copy] == copy);
  CHECK_RAISES(NSInvalidArgumentException, [(NSMutableString *)copy appendString:@"!"]);
}

TEST(a_string_can_be_edited_with_itself) {
  NSMutableString *string = [@"ab" mutableCopy];
  [string appendString:string];
  [string insertString:string atIndex:1];
  CHECK_OBJECTS(string, @"aababbab");
  [string setString:@"é"];
  [string appendFormat:@"%@%@", string, string];
  [string setString:string];
  CHECK_OBJECTS(string, @"ééé");
}

TEST(a_refused_edit_changes_nothing) {
  NSMutableString *string = [@"abc" mutableCopy];
  NSString *nothing = nil;
  CHECK_RAISES(NSRangeException, [string insertString:@"x" atIndex:4]);
  CHECK_RAISES(NSRangeException, [string deleteCharactersInRange:NSMakeRange(2, NSUIntegerMax)]);
  CHECK_RAISES(NSInvalidArgumentException, [string appendString:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [string appendString:(id) @1]);
  CHECK_OBJECTS(string, @"abc");
}

TEST(bad_arguments_raise) {
  NSString *nothing = nil;
  const char *noBytes = NULL;
  CHECK_RAISES(NSRangeException, [@"abc" characterAtIndex:3]);
  CHECK_RAISES(NSRangeException, [@"abc" substringFromIndex:4]);
  CHECK_RAISES(NSRangeException, [@"abc" substringWithRange:NSMakeRange(NSNotFound, 0)]);
  CHECK_RAISES(NSInvalidArgumentException, [@"abc" stringByAppendingString:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [@"abc" rangeOfString:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [NSMutableString stringWithString:nothing]);
  CHECK_RAISES(NSInvalidArgumentException, [NSString stringWithUTF8String:noBytes]);
}

TEST(padding_extends_or_truncates) {
  CHECK_OBJECTS([@"abc" stringByPaddingToLength:9 withString:@". " startingAtIndex:1],
                @"abc . . .");
  CHECK_OBJECTS([@"abc" stringByPaddingToLength:2 withString:@"." startingAtIndex:0], @"ab");
  CHECK_RAISES(NSInvalidArgumentException, [@"a" stringByPaddingToLength:2
                                                              withString:@""
                                                         startingAtIndex:0]);
}

TEST(numeric_values_read_a_prefix) {
  CHECK_EQUAL(@"  -42abc".intValue, -42);
  CHECK_EQUAL(@"abc".intValue, 0);
  CHECK_EQUAL(@"99999999999".intValue, INT_MAX);
  CHECK_EQUAL(@"-99999999999999999999999".longLongValue, LLONG_MIN);
  CHECK(@" +1.5e2x".doubleValue == 150 && @".5".doubleValue == 0.5 && @"1e".doubleValue == 1);
  CHECK(@"0x10".doubleValue == 0 && @"nan".doubleValue == 0 && @"1e999".doubleValue == HUGE_VAL);
  CHECK(@"YES".boolValue && @" true".boolValue && @"-007".boolValue);
  CHECK(!@"no".boolValue && !@"0.9".boolValue && !@"".boolValue);
}
