// Case, normalization and transforms; characters, words, sentences and lines.
#import <Foundation/NSLocale.h>

#import "foundation/strings/string_support.h"
#include "foundation/unicode/search.h"
#include "foundation/unicode/segments.h"

using graft::autoreleased_string;
using graft::BorrowedText;
using graft::LetterCase;
using graft::Message;
using graft::NormalForm;
using graft::SegmentKind;
using graft::TextBuilder;
using graft::TextRange;

NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex = @"[^\\u0000-\\u007f]; Any-Hex/XML";
NSStringTransform const NSStringTransformToUnicodeName = @"[^\\u0020-\\u007e]; Any-Name";
NSStringTransform const NSStringTransformStripCombiningMarks = @"NFD; [:M:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics = @"NFD; [:Mn:] Remove; NFC";

namespace {

NSString *string_in_case(NSString *string, LetterCase letter_case, NSLocale *locale) {
  TextBuilder result;
  BorrowedText text(string);
  graft::map_case(text, letter_case, graft::identifier_of_locale(locale), result);
  return graft::string_derived_from(string, text, result.text());
}

NSString *string_in_form(graft::Text text, NormalForm form) {
  TextBuilder result;
  graft::normalize(text, form, result);
  return autoreleased_string(result.text());
}

graft::Segment lines_of_string(Message message, NSRange range, SegmentKind kind) {
  BorrowedText text(message.receiver);
  return graft::lines_around(text, message.within(range, text.size()), kind);
}

void store_line_bounds(graft::Segment lines, NSUInteger *start, NSUInteger *end,
                       NSUInteger *contents_end) {
  graft::store_if_wanted(start, lines.enclosing.begin);
  graft::store_if_wanted(end, lines.enclosing.end);
  graft::store_if_wanted(contents_end, lines.contents.end);
}

}  // namespace

@implementation NSString (NSStringMapping)

- (NSString *)uppercaseString {
  return string_in_case(self, LetterCase::kUpper, nil);
}

- (NSString *)lowercaseString {
  return string_in_case(self, LetterCase::kLower, nil);
}

- (NSString *)capitalizedString {
  return string_in_case(self, LetterCase::kCapitalized, nil);
}

- (NSString *)localizedUppercaseString {
  return [self uppercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedLowercaseString {
  return [self lowercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedCapitalizedString {
  return [self capitalizedStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
  return string_in_case(self, LetterCase::kUpper, locale);
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
  return string_in_case(self, LetterCase::kLower, locale);
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
  return string_in_case(self, LetterCase::kCapitalized, locale);
}

- (NSString *)decomposedStringWithCanonicalMapping {
  return string_in_form(BorrowedText(self), NormalForm::kNFD);
}

- (NSString *)precomposedStringWithCanonicalMapping {
  return string_in_form(BorrowedText(self), NormalForm::kNFC);
}

- (NSString *)decomposedStringWithCompatibilityMapping {
  return string_in_form(BorrowedText(self), NormalForm::kNFKD);
}

- (NSString *)precomposedStringWithCompatibilityMapping {
  return string_in_form(BorrowedText(self), NormalForm::kNFKC);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
  graft::Folding folding = graft::search_options(options | NSLiteralSearch).folding;
  TextBuilder result;
  graft::fold(BorrowedText(self), folding, result);
  return folding.diacritics ? string_in_form(result.text(), NormalForm::kNFC)
                            : autoreleased_string(result.text());
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse {
  BorrowedText name(Message{self, _cmd}.non_nil(transform));
  TextBuilder result;
  return graft::transliterate(BorrowedText(self), name, reverse != NO, result)
             ? autoreleased_string(result.text())
             : nil;
}

@end

@implementation NSString (NSStringBoundaries)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
  return graft::with_text(self, [=](graft::Text text) {
    if (index >= text.size()) graft::raise_invalid_argument("The index %lu is invalid", index);
    return graft::to_ns_range(graft::character_around(text, index));
  });
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
  BorrowedText text(self);
  TextRange given = Message{self, _cmd}.within(range, text.size());
  if (given.begin == text.size()) return range;
  TextRange whole = graft::character_around(text, given.begin);
  if (given.end > whole.end) whole.end = graft::character_around(text, given.end - 1).end;
  return graft::to_ns_range(whole);
}

- (NSRange)lineRangeForRange:(NSRange)range {
  return graft::to_ns_range(lines_of_string({self, _cmd}, range, SegmentKind::kLine).enclosing);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
  return graft::to_ns_range(
      lines_of_string({self, _cmd}, range, SegmentKind::kParagraph).enclosing);
}

- (void)getLineStart:(NSUInteger *)start
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range {
  store_line_bounds(lines_of_string({self, _cmd}, range, SegmentKind::kLine), start, end,
                    contentsEnd);
}

- (void)getParagraphStart:(NSUInteger *)start
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range {
  store_line_bounds(lines_of_string({self, _cmd}, range, SegmentKind::kParagraph), start, end,
                    contentsEnd);
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block {
  if (block == nil) Message{self, _cmd}.refuse("nil argument");
  [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                           options:NSStringEnumerationByLines
                        usingBlock:^(NSString *line, NSRange, NSRange, BOOL *stop) {
                          block(line, stop);
                        }];
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block {
  if (block == nil) Message{self, _cmd}.refuse("nil argument");
  NSUInteger kind = options & 0xff;
  if (kind > NSStringEnumerationBySentences)
    Message{self, _cmd}.refuse("unknown enumeration option");
  NSUInteger original_length = self.length;
  Message{self, _cmd}.within(range, original_length);

  // The block may edit a mutable receiver inside the enclosing range it is given, which moves what
  // follows.
  graft::Ref<NSString *> receiver(self);
  graft::Ref<NSString *> snapshot([self substringWithRange:range]);
  BorrowedText text(snapshot.get());
  NSLocale *locale = (options & NSStringEnumerationLocalized) != 0 ? NSLocale.currentLocale : nil;
  auto segments = graft::split_into_segments(text, static_cast<SegmentKind>(kind),
                                             graft::identifier_of_locale(locale));
  bool reverse = (options & NSStringEnumerationReverse) != 0;
  BOOL stop = NO;
  for (size_t i = 0; i < segments.size() && !stop; i++) {
    auto [contents, enclosing] = segments[reverse ? segments.size() - 1 - i : i];
    NSUInteger offset = reverse ? range.location : range.location + self.length - original_length;
    graft::Ref<NSString *> substring;
    if ((options & NSStringEnumerationSubstringNotRequired) == 0)
      substring = graft::adopt(graft::make_string(text.slice(contents)));
    block(substring.get(), NSMakeRange(offset + contents.begin, contents.size()),
          NSMakeRange(offset + enclosing.begin, enclosing.size()), &stop);
  }
}

@end
