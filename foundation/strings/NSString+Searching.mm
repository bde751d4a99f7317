// Comparing, finding, splitting and replacing.
#import <Foundation/NSArray.h>
#import <Foundation/NSLocale.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>

#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/comparison.h"
#include "foundation/unicode/regex.h"
#include "foundation/unicode/search.h"

using graft::autoreleased_string;
using graft::BorrowedText;
using graft::Message;
using graft::Text;
using graft::TextRange;

namespace graft {
namespace {

using TextRanges = boost::container::small_vector<TextRange, 32>;

// Nothing if the pattern is malformed, which a search reports as no match.
std::optional<Regex> compile_search_pattern(Text pattern, NSStringCompareOptions options) {
  return Regex::compile(pattern, options & NSCaseInsensitiveSearch);
}

std::optional<TextRange> find_string(Message message, NSString *sought,
                                     NSStringCompareOptions options, NSRange range) {
  BorrowedText text(message.receiver);
  BorrowedText pattern(message.non_nil(sought));
  TextRange searched = message.within(range, text.size());
  if ((options & NSRegularExpressionSearch) == 0)
    return Searcher(pattern, search_options(options)).find(text, searched);
  std::optional<Regex> regex = compile_search_pattern(pattern, options);
  if (!regex) return std::nullopt;
  RegexMatcher matcher(*regex, text, searched, {.anchored = (options & NSAnchoredSearch) != 0});
  return matcher.next() ? std::optional(matcher.match()) : std::nullopt;
}

// In the order of the text, whichever way it was searched.
TextRanges find_all(Text text, TextRange range, Text sought, SearchOptions options) {
  Searcher searcher(sought, options);
  TextRanges matches;
  while (std::optional<TextRange> match = searcher.find(text, range)) {
    matches.push_back(*match);
    if (options.anchored) break;
    range =
        options.backwards ? TextRange{range.begin, match->begin} : TextRange{match->end, range.end};
  }
  if (options.backwards) std::reverse(matches.begin(), matches.end());
  return matches;
}

NSArray<NSString *> *components_between(Text text, const TextRanges &separators) {
  NSMutableArray<NSString *> *components = [NSMutableArray arrayWithCapacity:separators.size() + 1];
  size_t begin = 0;
  for (TextRange separator : separators) {
    [components addObject:adopt(make_string(text.slice(begin, separator.begin))).get()];
    begin = separator.end;
  }
  [components addObject:adopt(make_string(text.from(begin))).get()];
  return components;
}

NSComparisonResult compare_strings(Text left, NSString *other, NSStringCompareOptions options,
                                   id locale) {
  BorrowedText right(other);
  Ordering ordering{search_options(options).folding, (options & NSNumericSearch) != 0};
  auto compare = [&](Ordering by) {
    return locale == nil ? compare_text(left, right, by)
                         : collate_text(left, right, by, identifier_of_locale(locale));
  };
  int order = compare(ordering);
  if (order == 0 && (options & NSForcedOrderingSearch) != 0) {
    order = compare({});
    if (order == 0) order = compare_text(left, right, {});
  }
  return order == 0 ? NSOrderedSame : order < 0 ? NSOrderedAscending : NSOrderedDescending;
}

}  // namespace

SearchOptions search_options(NSStringCompareOptions options) {
  auto has = [=](NSStringCompareOptions option) { return (options & option) != 0; };
  return {.folding = {.composition = !has(NSLiteralSearch),
                      .letter_case = has(NSCaseInsensitiveSearch),
                      .diacritics = has(NSDiacriticInsensitiveSearch),
                      .width = has(NSWidthInsensitiveSearch)},
          .backwards = has(NSBackwardsSearch),
          .anchored = has(NSAnchoredSearch)};
}

size_t replace_occurrences(Text text, TextRange range, Text target, Text replacement,
                           NSStringCompareOptions options, TextBuffer &out) {
  TextRanges matches;
  if ((options & NSRegularExpressionSearch) == 0) {
    matches = find_all(text, range, target, search_options(options));
  } else if (std::optional<Regex> regex = compile_search_pattern(target, options)) {
    RegexMatcher matcher(
        *regex, text, range,
        {.anchored = (options & NSAnchoredSearch) != 0, .wants_every_match = true});
    return replace_matches(matcher, text, range, out,
                           [&] { expand_template(replacement, text, matcher.groups(), out); });
  }
  for (TextRange match : matches) {
    out.append(text.slice(range.begin, match.begin));
    out.append(replacement);
    range.begin = match.end;
  }
  out.append(text.slice(range));
  return matches.size();
}

}  // namespace graft

@implementation NSString (NSStringComparison)

- (NSComparisonResult)compare:(NSString *)other {
  return graft::compare_strings(BorrowedText(self), other, 0, nil);
}

- (NSComparisonResult)compare:(NSString *)other options:(NSStringCompareOptions)options {
  return graft::compare_strings(BorrowedText(self), other, options, nil);
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range {
  return [self compare:other options:options range:range locale:nil];
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(id)locale {
  BorrowedText text(self);
  return graft::compare_strings(text.slice(Message{self, _cmd}.within(range, text.size())), other,
                                options, locale);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other {
  return [self compare:other options:NSCaseInsensitiveSearch];
}

- (NSComparisonResult)localizedCompare:(NSString *)other {
  return graft::compare_strings(BorrowedText(self), other, 0, NSLocale.currentLocale);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other {
  return graft::compare_strings(BorrowedText(self), other, NSCaseInsensitiveSearch,
                                NSLocale.currentLocale);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
  NSStringCompareOptions options =
      NSCaseInsensitiveSearch | NSNumericSearch | NSWidthInsensitiveSearch | NSForcedOrderingSearch;
  return graft::compare_strings(BorrowedText(self), other, options, NSLocale.currentLocale);
}

- (NSString *)commonPrefixWithString:(NSString *)other options:(NSStringCompareOptions)options {
  BorrowedText text(self);
  size_t length = graft::common_prefix_length(text, BorrowedText(other),
                                              graft::search_options(options).folding);
  return autoreleased_string(text.slice(0, length));
}

@end

@implementation NSString (NSStringSearching)

- (BOOL)hasPrefix:(NSString *)prefix {
  BorrowedText sought(Message{self, _cmd}.non_nil(prefix));
  return !sought.empty() && BorrowedText(self).starts_with(sought);
}

- (BOOL)hasSuffix:(NSString *)suffix {
  BorrowedText sought(Message{self, _cmd}.non_nil(suffix));
  return !sought.empty() && BorrowedText(self).ends_with(sought);
}

- (BOOL)containsString:(NSString *)string {
  return [self rangeOfString:string options:0].length != 0;
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
  return [self rangeOfString:string options:NSCaseInsensitiveSearch].length != 0;
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
  return [self localizedStandardRangeOfString:string].length != 0;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string {
  return [self rangeOfString:string options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch];
}

- (NSRange)rangeOfString:(NSString *)string {
  return [self rangeOfString:string options:0];
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options {
  return [self rangeOfString:string options:options range:NSMakeRange(0, self.length) locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range {
  return [self rangeOfString:string options:options range:range locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale {
  return graft::to_ns_range(graft::find_string({self, _cmd}, string, options, range));
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set {
  return [self rangeOfCharacterFromSet:set options:0];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSStringCompareOptions)options {
  return [self rangeOfCharacterFromSet:set options:options range:NSMakeRange(0, self.length)];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range {
  Message message{self, _cmd};
  const graft::CharacterSet &characters = graft::characters_of(message.non_nil(set));
  BorrowedText text(self);
  TextRange searched = message.within(range, text.size());
  bool backwards = (options & NSBackwardsSearch) != 0;
  if ((options & NSAnchoredSearch) != 0 && searched.size() > 0) {
    size_t other_edge = backwards ? searched.size() : 0;
    if (backwards) {
      graft::previous_code_point(text.slice(searched), other_edge);
    } else {
      graft::next_code_point(text.slice(searched), other_edge);
    }
    (backwards ? searched.begin : searched.end) = range.location + other_edge;
  }
  TextRange found = backwards ? characters.find_last(text.slice(searched), true)
                              : characters.find_first(text.slice(searched), true);
  return NSMakeRange(found.size() == 0 ? NSNotFound : searched.begin + found.begin, found.size());
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
  BorrowedText text(self);
  BorrowedText sought(Message{self, _cmd}.non_nil(separator));
  return graft::components_between(
      text, graft::find_all(text, {0, text.size()}, sought, graft::search_options(0)));
}

- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separators {
  const graft::CharacterSet &characters =
      graft::characters_of(Message{self, _cmd}.non_nil(separators));
  BorrowedText text(self);
  graft::TextRanges found;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    if (characters.contains(graft::next_code_point(text, end))) found.push_back({begin, end});
  }
  return graft::components_between(text, found);
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
  const graft::CharacterSet &characters = graft::characters_of(Message{self, _cmd}.non_nil(set));
  BorrowedText text(self);
  Text rest = text.from(characters.find_first(text, false).begin);
  return graft::string_derived_from(self, text,
                                    rest.slice(0, characters.find_last(rest, false).end));
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement {
  return [self stringByReplacingOccurrencesOfString:target
                                         withString:replacement
                                            options:0
                                              range:NSMakeRange(0, self.length)];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range {
  Message message{self, _cmd};
  BorrowedText text(self);
  TextRange searched = message.within(range, text.size());
  graft::TextBuilder result;
  result.append(text.slice(0, searched.begin));
  graft::replace_occurrences(text, searched, BorrowedText(message.non_nil(target)),
                             BorrowedText(message.non_nil(replacement)), options, result);
  result.append(text.from(searched.end));
  return autoreleased_string(result.text());
}

@end
