// Attributed strings, against a model that keeps one value for each character.
#include "tests/support/foundation_test.h"

static void check_against_model(NSAttributedString *string, NSArray *model) {
  CHECK_EQUAL(string.length, model.count);
  for (NSUInteger index = 0; index < model.count; ++index) {
    NSRange run;
    CHECK_OBJECTS([string attributesAtIndex:index effectiveRange:&run], model[index]);
    CHECK(NSLocationInRange(index, run));
    CHECK(run.location == 0 || ![model[run.location - 1] isEqual:model[index]]);
    CHECK(NSMaxRange(run) == model.count || ![model[NSMaxRange(run)] isEqual:model[index]]);
  }
}

TEST(edits_keep_each_characters_attributes_and_the_longest_runs) {
  NSMutableAttributedString *string = [NSMutableAttributedString new];
  NSMutableArray *model = [NSMutableArray array];
  unsigned seed = 1;
  for (int step = 0; step < 500; ++step) {
    NSUInteger start = rand_r(&seed) % (model.count + 1);
    NSRange range = {start, MIN(model.count - start, rand_r(&seed) % 4UL)};
    NSDictionary *attributes = @{@"size" : @(rand_r(&seed) % 3)};
    NSUInteger length = step % 2 ? range.length : rand_r(&seed) % 5UL;
    if (step % 2) {
      [string addAttributes:attributes range:range];
    } else {
      NSAttributedString *added =
          [[NSAttributedString alloc] initWithString:[@"abcd" substringToIndex:length]
                                          attributes:attributes];
      [string replaceCharactersInRange:range withAttributedString:added];
    }
    [model removeObjectsInRange:range];
    while (length--) [model insertObject:attributes atIndex:start];
    check_against_model(string, model);
  }
  NSRange middle = {3, model.count - 6};
  check_against_model([string attributedSubstringFromRange:middle],
                      [model subarrayWithRange:middle]);
}

TEST(plain_text_takes_its_neighbours_attributes) {
  NSAttributedString *bold = [[NSAttributedString alloc] initWithString:@"ab"
                                                             attributes:@{
                                                               @"bold" : @YES
                                                             }];
  NSMutableAttributedString *string = [bold mutableCopy];
  [string replaceCharactersInRange:NSMakeRange(2, 0) withString:@"c"];
  [string addAttribute:@"size" value:@9 range:NSMakeRange(1, 1)];
  NSRange range;
  CHECK_OBJECTS([string attribute:@"bold" atIndex:1 effectiveRange:&range], @YES);
  CHECK(NSEqualRanges(range, NSMakeRange(0, 3)));
  CHECK_RAISES(NSRangeException, [string deleteCharactersInRange:NSMakeRange(2, 2)]);
  [string deleteCharactersInRange:NSMakeRange(2, 1)];
  CHECK(![string isEqual:bold]);
  [string removeAttribute:@"size" range:NSMakeRange(0, 2)];
  CHECK_OBJECTS(string, bold);
}

TEST(wide_edits_among_thousands_of_runs_keep_the_rest) {
  NSMutableAttributedString *string = [NSMutableAttributedString new];
  NSMutableArray *model = [NSMutableArray array];
  unsigned seed = 1;
  for (int step = 1; step <= 6000; ++step) {
    NSUInteger start = rand_r(&seed) % (model.count + 1);
    NSUInteger widest = step % 2000 == 0 ? 1500 : step % 10 == 0 ? 5 : 0;
    NSRange range = {start, MIN(model.count - start, widest)};
    NSDictionary *attributes = @{@"size" : @(rand_r(&seed) % 5)};
    NSString *text = step % 20 ? @"a" : @"";
    [string replaceCharactersInRange:range
                withAttributedString:[[NSAttributedString alloc] initWithString:text
                                                                     attributes:attributes]];
    [model removeObjectsInRange:range];
    if (text.length) [model insertObject:attributes atIndex:start];
    if (step % 1000 == 0) check_against_model(string, model);
  }
  [string appendAttributedString:string];
  check_against_model([string copy], [model arrayByAddingObjectsFromArray:model]);
}

TEST(enumeration_gives_the_longest_ranges_and_allows_edits) {
  NSMutableAttributedString *string = [[NSMutableAttributedString alloc] initWithString:@"abcdef"];
  NSString *text = string.string;
  [string addAttribute:@"bold" value:@YES range:NSMakeRange(1, 3)];
  [string addAttribute:@"size" value:@9 range:NSMakeRange(2, 1)];
  NSMutableArray *parts = [NSMutableArray array];
  [string enumerateAttributesInRange:NSMakeRange(2, 3)
                             options:NSAttributedStringEnumerationReverse
                          usingBlock:^(NSDictionary *attributes, NSRange range, BOOL *stop) {
                            [parts addObject:@(attributes.count)];
                          }];
  CHECK_OBJECTS(parts, @[ @0, @1, @2 ]);
  [string enumerateAttribute:@"bold"
                     inRange:NSMakeRange(0, 5)
                     options:0
                  usingBlock:^(id value, NSRange range, BOOL *stop) {
                    [string replaceCharactersInRange:range withString:value ? @"B" : @"__"];
                  }];
  CHECK_OBJECTS(text, @"__B__f");
  NSRange range;
  [string attributesAtIndex:4 longestEffectiveRange:&range inRange:NSMakeRange(0, 5)];
  CHECK(NSEqualRanges(range, NSMakeRange(3, 2)));
}

@interface StripedText : NSAttributedString
@end

@implementation StripedText
- (NSString *)string {
  return @"abc";
}
- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  if (range) *range = NSMakeRange(index, 1);
  return @{@"stripe" : @(index / 2)};
}
@end

TEST(a_subclass_needs_only_the_primitives) {
  NSAttributedString *copy = [[StripedText new] copy];
  check_against_model(copy, @[ @{@"stripe" : @0}, @{@"stripe" : @0}, @{@"stripe" : @1} ]);
  CHECK_OBJECTS(copy, [StripedText new]);
}
