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
