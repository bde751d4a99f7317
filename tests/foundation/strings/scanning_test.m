// NSScanner and regular expressions.
#include "string_checks.h"

static NSRegularExpression *regex(NSString *pattern, NSRegularExpressionOptions options) {
  return [NSRegularExpression regularExpressionWithPattern:pattern options:options error:NULL];
}

static NSString *replaced(NSString *string, NSString *pattern, NSString *replacement) {
  return [regex(pattern, 0) stringByReplacingMatchesInString:string
                                                     options:0
                                                       range:whole(string)
                                                withTemplate:replacement];
}

TEST(a_scanner_reads_numbers) {
  NSScanner *scanner = [NSScanner scannerWithString:@" -12 0xFF 1.5e1 0x1.8p1 99999999999 \n"];
  int integer = 0;
  unsigned hex = 0;
  double real = 0;
  CHECK(![scanner scanUnsignedLongLong:NULL]);
  CHECK([scanner scanInt:&integer] && integer == -12);
  CHECK([scanner scanHexInt:&hex] && hex == 255);
  CHECK([scanner scanDouble:&real] && real == 15);
  CHECK([scanner scanHexDouble:&real] && real == 3);
  CHECK(!scanner.atEnd);
  CHECK([scanner scanInt:&integer] && integer == INT_MAX);
  CHECK(scanner.atEnd);

  scanner = [NSScanner scannerWithString:@"2,5"];
  scanner.locale = [NSLocale localeWithLocaleIdentifier:@"fr_FR"];
  CHECK([scanner scanDouble:&real] && real == 2.5);
}

TEST(a_scanner_reads_text) {
  NSScanner *scanner = [NSScanner scannerWithString:@"Name: Zoë Lee ;rest"];
  NSString *found = nil;
  CHECK([scanner scanString:@"NAME:" intoString:&found]);
  CHECK_OBJECTS(found, @"Name:");
  CHECK([scanner scanCharactersFromSet:NSCharacterSet.letterCharacterSet intoString:&found]);
  CHECK_OBJECTS(found, @"Zoë");
  CHECK([scanner scanUpToString:@";" intoString:&found]);
  CHECK_OBJECTS(found, @"Lee ");
  CHECK(![scanner scanUpToString:@";" intoString:&found]);
  CHECK([scanner scanUpToCharactersFromSet:NSCharacterSet.newlineCharacterSet intoString:&found]);
  CHECK_OBJECTS(found, @";rest");
}

TEST(a_failed_scan_stays_where_it_was) {
  NSScanner *scanner = [NSScanner scannerWithString:@"  -x"];
  scanner.caseSensitive = YES;
  CHECK(![scanner scanInt:NULL] && ![scanner scanDouble:NULL] &&
        ![scanner scanString:@"-X" intoString:NULL]);
  CHECK_EQUAL(scanner.scanLocation, 0);
  scanner.charactersToBeSkipped = nil;
  CHECK(![scanner scanString:@"-x" intoString:NULL]);
  CHECK_RAISES(NSRangeException, scanner.scanLocation = 5);
}

TEST(matches_give_the_range_of_each_group) {
  NSString *text = @"😀 ab12 cd";
  NSArray<NSTextCheckingResult *> *matches = [regex(
      @"([A-Z]+)(?<digits>\\d+)?", NSRegularExpressionCaseInsensitive) matchesInString:text
                                                                               options:0
                                                                                 range:whole(text)];
  CHECK_EQUAL(matches.count, 2);
  CHECK_EQUAL(matches[0].numberOfRanges, 3);
  CHECK_RANGE(matches[0].range, 3, 4);
  CHECK_RANGE([matches[0] rangeWithName:@"digits"], 5, 2);
  CHECK_NOT_FOUND([matches[1] rangeAtIndex:2]);
  CHECK_RANGE([matches[1] resultByAdjustingRangesWithOffset:-8].range, 0, 2);
  CHECK_RAISES(NSRangeException, [matches[0] rangeAtIndex:3]);
}

TEST(matching_options_control_the_bounds) {
  NSRange tail = NSMakeRange(1, 2);
  CHECK_RANGE([regex(@"^b", 0) rangeOfFirstMatchInString:@"abc" options:0 range:tail], 1, 1);
  CHECK_OBJECTS([regex(@"^b", 0) firstMatchInString:@"abc"
                                            options:NSMatchingWithoutAnchoringBounds
                                              range:tail],
                nil);
  CHECK_EQUAL([regex(@"c(?=d)", 0) numberOfMatchesInString:@"abcd" options:0 range:tail], 0);
  CHECK_EQUAL([regex(@"c(?=d)", 0) numberOfMatchesInString:@"abcd"
                                                   options:NSMatchingWithTransparentBounds
                                                     range:tail],
              1);
  CHECK_EQUAL([regex(@"a", 0) numberOfMatchesInString:@"aaba"
                                              options:NSMatchingAnchored
                                                range:NSMakeRange(0, 4)],
              2);
  CHECK_EQUAL(
      [regex(@"^", NSRegularExpressionAnchorsMatchLines) numberOfMatchesInString:@"a\nb"
                                                                         options:0
                                                                           range:NSMakeRange(0, 3)],
      2);
  CHECK_RAISES(NSRangeException, [regex(@"a", 0) matchesInString:@"a" options:0 range:tail]);
}

TEST(enumeration_reports_completion) {
  NSMutableArray *seen = [NSMutableArray array];
  [regex(@".", 0)
      enumerateMatchesInString:@"ab"
                       options:NSMatchingReportCompletion
                         range:NSMakeRange(0, 2)
                    usingBlock:^(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop) {
                      [seen addObject:(flags & NSMatchingCompleted) ? @"done"
                                                                    : @(result.range.location)];
                    }];
  CHECK_OBJECTS(seen, @[ @0, @1, @"done" ]);
}

TEST(templates_expand_groups) {
  CHECK_OBJECTS(replaced(@"é=1, b=2", @"(\\w)=(\\d)", @"$2\\$$10$9"), @"1$é0, 2$b0");
  CHECK_OBJECTS(replaced(@"abc", @"x*", @"-"), @"-a-b-c-");
  CHECK_OBJECTS(replaced(@"", @"^$", @"empty"), @"empty");
  CHECK_OBJECTS(replaced(@"a.b(", [NSRegularExpression escapedPatternForString:@".b("],
                         [NSRegularExpression escapedTemplateForString:@"$0\\"]),
                @"a$0\\");
}

TEST(a_malformed_pattern_is_an_error) {
  NSError *error = nil;
  CHECK_OBJECTS([NSRegularExpression regularExpressionWithPattern:@"(" options:0 error:&error],
                nil);
  CHECK_EQUAL(error.code, NSFormattingError);
  CHECK_NOT_FOUND([@"(" rangeOfString:@"(" options:NSRegularExpressionSearch]);
}

TEST(strings_search_by_regular_expression) {
  NSStringCompareOptions options = NSRegularExpressionSearch | NSCaseInsensitiveSearch;
  CHECK_RANGE([@"to Bee" rangeOfString:@"be+" options:options], 3, 3);
  CHECK_OBJECTS([@"a1b22c3" stringByReplacingOccurrencesOfString:@"\\d+"
                                                      withString:@"<$0>"
                                                         options:options
                                                           range:NSMakeRange(0, 6)],
                @"a<1>b<22>c3");
}

TEST(an_expression_keeps_its_own_pattern_and_options_among_many) {
  NSMutableArray<NSRegularExpression *> *expressions = [NSMutableArray array];
  for (NSUInteger i = 0; i < 60; i++) {
    NSString *pattern = [NSString stringWithFormat:@"a{%lu}", i / 3 + 1];
    NSRegularExpressionOptions options = i % 3 == 1 ? NSRegularExpressionCaseInsensitive : 0;
    [expressions addObject:[NSRegularExpression regularExpressionWithPattern:pattern
                                                                     options:options
                                                                       error:NULL]];
  }
  NSString *text = @"AAAAAAAAAAAAAAAAAAAAaaaaaaaaaaaaaaaaaaaa";
  for (NSUInteger i = 0; i < expressions.count; i++) {
    CHECK_RANGE([expressions[i] rangeOfFirstMatchInString:text options:0 range:NSMakeRange(0, 40)],
                i % 3 == 1 ? 0 : 20, i / 3 + 1);
  }
}

TEST(all_matches_are_those_that_enumeration_finds) {
  NSRegularExpression *expression =
      [NSRegularExpression regularExpressionWithPattern:@"(?<=a)b+|^b|c$" options:0 error:NULL];
  NSString *text = @"abb cab bc abbbc ab";
  for (NSUInteger cut = 0; cut < 8; cut++) {
    NSMatchingOptions options = cut % 2 ? NSMatchingWithTransparentBounds : 0;
    NSRange range = NSMakeRange(cut, text.length - 2 * cut);
    NSArray<NSTextCheckingResult *> *all = [expression matchesInString:text
                                                               options:options
                                                                 range:range];
    __block NSUInteger found = 0;
    [expression
        enumerateMatchesInString:text
                         options:options
                           range:range
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                        CHECK(NSEqualRanges(match.range, all[found++].range));
                      }];
    CHECK_EQUAL(found, all.count);
  }
}

TEST(the_start_of_a_line_is_sought_in_empty_text_and_not_past_an_empty_range) {
  NSRegularExpression *filledLine = [NSRegularExpression regularExpressionWithPattern:@"(?m)^(?!$)"
                                                                              options:0
                                                                                error:NULL];
  CHECK_EQUAL([filledLine numberOfMatchesInString:@"" options:0 range:NSMakeRange(0, 0)], 0);
  CHECK_EQUAL([@"" rangeOfString:filledLine.pattern options:NSRegularExpressionSearch].location,
              NSNotFound);
  NSRegularExpression *beforeLetter =
      [NSRegularExpression regularExpressionWithPattern:@"(?m)^(?=\\w)" options:0 error:NULL];
  for (NSString *text in @[ @"\na", @"\né" ]) {
    CHECK(![beforeLetter firstMatchInString:text
                                    options:NSMatchingWithTransparentBounds
                                      range:NSMakeRange(0, 0)]);
  }
}

TEST(a_word_boundary_at_the_end_can_be_tested_twice) {
  CHECK_EQUAL([@"one" rangeOfString:@"e\\b\\b" options:NSRegularExpressionSearch].location, 2);
  CHECK_EQUAL([@"a b" rangeOfString:@"\\b\\B" options:NSRegularExpressionSearch].location,
              NSNotFound);
}

TEST(a_search_from_inside_a_surrogate_pair_starts_after_it) {
  NSString *text = @"\n😀ab";
  NSRange range = NSMakeRange(2, 3);
  CHECK_EQUAL([text rangeOfString:@".*\\R" options:NSRegularExpressionSearch range:range].location,
              NSNotFound);
  CHECK_OBJECTS([text stringByReplacingOccurrencesOfString:@".+"
                                                withString:@"-"
                                                   options:NSRegularExpressionSearch
                                                     range:range],
                @"\n😀-");
}

TEST(searches_of_long_ascii_text_agree_with_those_of_wide_text) {
  NSString *padding = [@"" stringByPaddingToLength:3000 withString:@"ab \n" startingAtIndex:0];
  NSString *narrow = [padding stringByAppendingString:@"one\r\ntwo"];
  NSString *wide = [@"é" stringByAppendingString:[narrow substringFromIndex:1]];
  NSMatchingOptions choices[] = {0, NSMatchingWithTransparentBounds,
                                 NSMatchingWithoutAnchoringBounds};
  NSRange ranges[] = {{2, 3006}, {2, 3001}, {2999, 4}, {3000, 8}, {3005, 3}};
  for (NSString *pattern in
       @[ @"[eo]\\b\\b", @"\\b\\B", @"(?<=\\w\\w)\\b", @"\\w+$", @"(?m)^\\w" ]) {
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:pattern
                                                                                options:0
                                                                                  error:NULL];
    for (int i = 0; i < 15; i++) {
      NSMutableArray *found[2] = {[NSMutableArray array], [NSMutableArray array]};
      for (int is_wide = 0; is_wide < 2; is_wide++) {
        NSMutableArray *matches = found[is_wide];
        [expression enumerateMatchesInString:is_wide ? wide : narrow
                                     options:choices[i % 3]
                                       range:ranges[i / 3]
                                  usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags,
                                               BOOL *stop) {
                                    [matches addObject:NSStringFromRange(match.range)];
                                  }];
      }
      CHECK_OBJECTS(found[0], found[1]);
    }
  }
  CHECK_EQUAL([narrow rangeOfString:@"o\\b\\b" options:NSRegularExpressionSearch].location, 3007);
}
