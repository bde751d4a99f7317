// Comparing, searching, mapping and dividing text in all of Unicode.
#include <dlfcn.h>
#include <unicode/uvernum.h>

#include "string_checks.h"

static NSArray<NSString *> *segments(NSString *string, NSStringEnumerationOptions options) {
  NSMutableArray *found = [NSMutableArray array];
  [string
      enumerateSubstringsInRange:whole(string)
                         options:options
                      usingBlock:^(NSString *part, NSRange range, NSRange enclosing, BOOL *stop) {
                        CHECK_OBJECTS([string substringWithRange:range], part);
                        [found addObject:part];
                      }];
  return found;
}

static bool icu_is_loaded(void) {
  return dlopen("libicuuc.so." U_ICU_VERSION_SHORT, RTLD_LAZY | RTLD_NOLOAD) != NULL;
}

TEST(icu_is_loaded_only_for_text_beyond_ascii) {
  NSString *trimmed = [@" hello world "
      stringByTrimmingCharactersInSet:NSCharacterSet.letterCharacterSet.invertedSet];
  CHECK_OBJECTS([trimmed.capitalizedString componentsSeparatedByString:@" "],
                @[ @"Hello", @"World" ]);
  CHECK_RANGE([trimmed rangeOfString:@"WORLD" options:NSCaseInsensitiveSearch], 6, 5);
  CHECK_EQUAL(segments(trimmed, NSStringEnumerationByComposedCharacterSequences).count, 11);
  CHECK_TEXT([NSString stringWithUTF8String:"é"].UTF8String, "é");
  CHECK(!icu_is_loaded());
  CHECK_OBJECTS(@"é".uppercaseString, @"É");
  CHECK(icu_is_loaded());
}

TEST(case_mapping_follows_context_and_language) {
  CHECK_OBJECTS(@"straße 𐐨".uppercaseString, @"STRASSE 𐐀");
  CHECK_OBJECTS(@"ΟΔΟΣ".lowercaseString, @"οδος");
  CHECK_OBJECTS(@"don't SHOUT-out".capitalizedString, @"Don't Shout-Out");
  CHECK_OBJECTS(@"éCOLE d'ÉTÉ ǆ".capitalizedString, @"École D'été ǅ");
  CHECK_OBJECTS([@"i" uppercaseStringWithLocale:[NSLocale localeWithLocaleIdentifier:@"tr"]], @"İ");
  NSString *sharps = [@"" stringByPaddingToLength:500 withString:@"ß" startingAtIndex:0];
  CHECK_OBJECTS(sharps.uppercaseString, [@"" stringByPaddingToLength:1000
                                                          withString:@"S"
                                                     startingAtIndex:0]);
}

TEST(case_mapping_of_every_unit_agrees_with_a_locale_that_has_no_rules) {
  NSLocale *english = [NSLocale localeWithLocaleIdentifier:@"en"];
  NSMutableString *text = [NSMutableString string];
  for (unichar unit = 1; unit != 0; unit++) {
    if (unit != u'Σ' && (unit < 0xd800 || unit > 0xdfff)) [text appendFormat:@"%C", unit];
  }
  CHECK([text.uppercaseString isEqualToString:[text uppercaseStringWithLocale:english]]);
  CHECK([text.lowercaseString isEqualToString:[text lowercaseStringWithLocale:english]]);
}

TEST(each_regular_expression_search_uses_its_own_pattern_and_options) {
  const NSStringCompareOptions regex = NSRegularExpressionSearch;
  CHECK_RANGE([@"xAab" rangeOfString:@"a+" options:regex], 2, 1);
  CHECK_RANGE([@"xAab" rangeOfString:@"a+" options:regex | NSCaseInsensitiveSearch], 1, 2);
  CHECK_NOT_FOUND([@"xAab" rangeOfString:@"(" options:regex]);
  CHECK_RANGE([@"xAab" rangeOfString:@"b+" options:regex], 3, 1);
}

TEST(comparison_honours_its_options) {
  CHECK_EQUAL([@"é" compare:@"e\u0301"], NSOrderedSame);
  CHECK_EQUAL([@"a\u0323\u0307" compare:@"a\u0307\u0323"], NSOrderedSame);
  CHECK_EQUAL([@"é" compare:@"e\u0301" options:NSLiteralSearch], NSOrderedDescending);
  CHECK_EQUAL([@"Z" compare:@"a"], NSOrderedAscending);
  CHECK_EQUAL([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
  CHECK_EQUAL([@"résumé" compare:@"resume" options:NSDiacriticInsensitiveSearch], NSOrderedSame);
  CHECK_EQUAL([@"ａｂ" compare:@"ab" options:NSWidthInsensitiveSearch], NSOrderedSame);
  CHECK_EQUAL([@"file9" compare:@"file10" options:NSNumericSearch], NSOrderedAscending);
  CHECK_EQUAL([@"A" compare:@"a" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch],
              NSOrderedAscending);
  CHECK_EQUAL([@"xaby" compare:@"ab" options:0 range:NSMakeRange(1, 2)], NSOrderedSame);
}

TEST(localized_comparison_sorts_as_a_dictionary) {
  setenv("LC_ALL", "C", 1);
  CHECK_OBJECTS(([@[ @"b10", @"Z", @"B9", @"é" ]
                    sortedArrayUsingSelector:@selector(localizedStandardCompare:)]),
                @[ @"B9", @"b10", @"é", @"Z" ]);
  CHECK_EQUAL([@"É" localizedCaseInsensitiveCompare:@"é"], NSOrderedSame);
}

TEST(search_matches_whole_equivalent_characters) {
  CHECK_RANGE([@"cafe\u0301s" rangeOfString:@"é"], 3, 2);
  CHECK_RANGE([@"한글" rangeOfString:@"\u1100\u1173\u11af"], 1, 1);
  CHECK_NOT_FOUND([@"cafe\u0301" rangeOfString:@"cafe"]);
  CHECK_RANGE([@"cafe\u0301" rangeOfString:@"cafe" options:NSLiteralSearch], 0, 4);
  CHECK_RANGE([@"cafe\u0301" rangeOfString:@"FE"
                                   options:NSDiacriticInsensitiveSearch | NSCaseInsensitiveSearch],
              2, 3);
  CHECK_RANGE([@"Maße" rangeOfString:@"SS" options:NSCaseInsensitiveSearch], 2, 1);
  CHECK_RANGE([@"éaé" rangeOfString:@"e\u0301" options:NSBackwardsSearch | NSAnchoredSearch], 2, 1);
  CHECK_NOT_FOUND([@"abc" rangeOfString:@""]);
  CHECK(![@"abc" hasPrefix:@""] && [@"é😀" hasSuffix:@"😀"] &&
        [@"Crème" localizedStandardContainsString:@"CREM"]);
}

TEST(common_prefixes_end_between_characters) {
  CHECK_OBJECTS([@"Interest" commonPrefixWithString:@"INTERN" options:NSCaseInsensitiveSearch],
                @"Inter");
  CHECK_OBJECTS([@"a😀" commonPrefixWithString:@"a😁" options:NSLiteralSearch], @"a");
  CHECK_OBJECTS([@"cafe" commonPrefixWithString:@"café" options:0], @"caf");
}

TEST(splitting_trimming_and_replacing) {
  CHECK_OBJECTS([@",a,,é," componentsSeparatedByString:@","], @[ @"", @"a", @"", @"é", @"" ]);
  CHECK_OBJECTS([@"" componentsSeparatedByString:@","], @[ @"" ]);
  CHECK_OBJECTS([@"a😀b" componentsSeparatedByCharactersInSet:NSCharacterSet.symbolCharacterSet],
                @[ @"a", @"b" ]);
  CHECK_OBJECTS(
      [@"\u00a0\n a b\u2028"
          stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet],
      @"a b");
  CHECK_OBJECTS([@"aaa" stringByReplacingOccurrencesOfString:@"aa"
                                                  withString:@"b"
                                                     options:NSBackwardsSearch
                                                       range:NSMakeRange(0, 3)],
                @"ab");
  CHECK_OBJECTS([@"aAaA" stringByReplacingOccurrencesOfString:@"a"
                                                   withString:@"é"
                                                      options:NSCaseInsensitiveSearch
                                                        range:NSMakeRange(1, 2)],
                @"aééA");
}

TEST(normalization_folding_and_transforms) {
  CHECK_OBJECTS(@"éﬁ".decomposedStringWithCanonicalMapping, @"e\u0301ﬁ");
  CHECK_OBJECTS(@"éﬁ".decomposedStringWithCompatibilityMapping, @"e\u0301fi");
  CHECK_OBJECTS(@"e\u0301ﬁ".precomposedStringWithCanonicalMapping, @"éﬁ");
  CHECK_OBJECTS(@"e\u0301ﬁ".precomposedStringWithCompatibilityMapping, @"éfi");
  CHECK_OBJECTS([@"Crème 한が" stringByFoldingWithOptions:NSCaseInsensitiveSearch |
                                                          NSDiacriticInsensitiveSearch
                                                   locale:nil],
                @"creme 한が");
  CHECK_OBJECTS([@"Crème" stringByApplyingTransform:NSStringTransformStripDiacritics reverse:NO],
                @"Creme");
  CHECK_OBJECTS([@"é" stringByApplyingTransform:NSStringTransformToUnicodeName reverse:NO],
                @"\\N{LATIN SMALL LETTER E WITH ACUTE}");
  CHECK_OBJECTS([@"a&#xE9;" stringByApplyingTransform:NSStringTransformToXMLHex reverse:YES],
                @"aé");
  CHECK_OBJECTS([@"a" stringByApplyingTransform:@"No-Such" reverse:NO], nil);
}

TEST(composed_characters_stay_whole) {
  NSString *text = @"e\u0301🇸🇪👩‍👩‍👧\r\n";
  CHECK_OBJECTS(
      segments(text, NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse),
      @[ @"\n", @"\r", @"👩‍👩‍👧", @"🇸🇪", @"e\u0301" ]);
  CHECK_RANGE([text rangeOfComposedCharacterSequenceAtIndex:5], 2, 4);
  CHECK_RANGE([text rangeOfComposedCharacterSequencesForRange:NSMakeRange(1, 2)], 0, 6);
  CHECK_RAISES(NSInvalidArgumentException,
               [text rangeOfComposedCharacterSequenceAtIndex:text.length]);
}

TEST(lines_words_and_sentences) {
  NSString *text = @"a\r\n\nb\u2028c\n";
  CHECK_OBJECTS(segments(text, NSStringEnumerationByLines), @[ @"a", @"", @"b", @"c" ]);
  CHECK_OBJECTS(segments(text, NSStringEnumerationByParagraphs), @[ @"a", @"", @"b\u2028c" ]);
  CHECK_RANGE([text lineRangeForRange:NSMakeRange(2, 0)], 0, 3);
  CHECK_RANGE([text paragraphRangeForRange:NSMakeRange(6, 1)], 4, 4);
  CHECK_RANGE([text lineRangeForRange:NSMakeRange(8, 0)], 8, 0);
  CHECK_OBJECTS(segments(@" Don't stop, 3.5 naïve!", NSStringEnumerationByWords),
                @[ @"Don't", @"stop", @"3.5", @"naïve" ]);
  CHECK_OBJECTS(segments(@"One. Two?", NSStringEnumerationBySentences), @[ @"One. ", @"Two?" ]);

  __block int count = 0;
  [text enumerateLinesUsingBlock:^(NSString *line, BOOL *stop) {
    *stop = ++count == 2;
  }];
  CHECK_EQUAL(count, 2);
}

TEST(a_mutable_string_can_be_edited_while_it_is_enumerated) {
  NSMutableString *text = [@"one two three" mutableCopy];
  [text enumerateSubstringsInRange:whole(text)
                           options:NSStringEnumerationByWords
                        usingBlock:^(NSString *word, NSRange range, NSRange enclosing, BOOL *stop) {
                          [text replaceCharactersInRange:range
                                              withString:[word substringToIndex:2]];
                        }];
  CHECK_OBJECTS(text, @"on tw th");
}
