// Regular expressions.
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>

#import "foundation/scanning/regex_access.h"
#import "foundation/strings/string_support.h"

using graft::BorrowedText;
using graft::Message;

namespace {

enum class MatchesWanted : bool { kPerhapsFew, kAll };

// A search of an immutable copy of a string, so that callers' blocks may edit the original.
class StringMatcher {
 public:
  StringMatcher(Message message, NSString *string, NSMatchingOptions options, NSRange range,
                MatchesWanted wanted = MatchesWanted::kPerhapsFew)
      : expression_(message.receiver),
        string_(graft::adopt<NSString *>([message.non_nil(string) copy])),
        text_(string_.get()),
        matcher_([expression_ graftRegex], text_, message.within(range, text_.size()),
                 {.anchored = (options & NSMatchingAnchored) != 0,
                  .transparent_bounds = (options & NSMatchingWithTransparentBounds) != 0,
                  .anchoring_bounds = (options & NSMatchingWithoutAnchoringBounds) == 0,
                  .wants_every_match = wanted == MatchesWanted::kAll}) {}

  bool next() { return matcher_.next(); }
  NSRange range() const { return graft::to_ns_range(matcher_.match()); }

  graft::Ref<NSTextCheckingResult *> result() const {
    return graft::adopt([[NSTextCheckingResult alloc] initWithGraftGroups:matcher_.groups()
                                                               expression:expression_]);
  }

  NSMatchingFlags flags() const {
    NSMatchingFlags flags = 0;
    if (matcher_.hit_end()) flags |= NSMatchingHitEnd;
    if (matcher_.required_end()) flags |= NSMatchingRequiredEnd;
    return flags;
  }

  // Appends `range` of the string with each match replaced, and returns how many there were.
  size_t replace(NSRange range, NSString *pattern, graft::TextBuffer &out) {
    return graft::replace_matches(matcher_, text_, {range.location, NSMaxRange(range)}, out, [&] {
      graft::with_autorelease_pool([&] {
        out.append(BorrowedText([expression_ replacementStringForResult:result().get()
                                                               inString:string_.get()
                                                                 offset:0
                                                               template:pattern]));
      });
    });
  }

 private:
  NSRegularExpression *expression_;
  graft::Ref<NSString *> string_;
  BorrowedText text_;
  graft::RegexMatcher matcher_;
};

NSString *with_backslashes_before(std::u16string_view special, NSString *string) {
  BorrowedText text(string);
  graft::TextBuilder result;
  for (size_t i = 0; i < text.size(); i++) {
    if (special.contains(text[i])) result.append("\\");
    result.append(text.slice(i, i + 1));
  }
  return graft::autoreleased_string(result.text());
}

}  // namespace

@implementation NSRegularExpression {
  graft::Ref<NSString *> pattern_;
  std::optional<graft::Regex> regex_;
}

+ (NSRegularExpression *)regularExpressionWithPattern:(NSString *)pattern
                                              options:(NSRegularExpressionOptions)options
                                                error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithPattern:pattern options:options error:error]);
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error {
  self = [super init];
  if (self == nil) return nil;
  auto owner = graft::adopt(self);
  Message{self, _cmd}.non_nil(pattern);
  pattern_ = graft::adopt<NSString *>([pattern copy]);
  _options = options;
  regex_ = graft::Regex::compile(BorrowedText(pattern), options);
  if (regex_) return owner.detach();
  NSString *description = [NSString stringWithFormat:@"The value “%@” is invalid.", pattern];
  NSDictionary *details =
      @{@"NSInvalidValue" : pattern_.get(), NSLocalizedDescriptionKey : description};
  graft::store_if_wanted(error, [NSError errorWithDomain:NSCocoaErrorDomain
                                                    code:NSFormattingError
                                                userInfo:details]);
  return nil;
}

+ (NSString *)escapedPatternForString:(NSString *)string {
  return with_backslashes_before(u"*?+[(){}^$|\\./", string);
}

+ (NSString *)escapedTemplateForString:(NSString *)string {
  return with_backslashes_before(u"\\$", string);
}

- (const graft::Regex &)graftRegex {
  if (!regex_)
    graft::raise_invalid_argument("%s was made without a pattern", object_getClassName(self));
  return *regex_;
}

- (NSString *)pattern {
  return pattern_.get();
}

- (NSUInteger)numberOfCaptureGroups {
  return [self graftRegex].capture_count();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSRegularExpression class]]) return NO;
  NSRegularExpression *expression = other;
  return self.options == expression.options && [self.pattern isEqual:expression.pattern];
}

- (NSUInteger)hash {
  return self.pattern.hash ^ self.options;
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"%@ %@ 0x%lx", [super description], self.pattern, self.options];
}

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(void(NS_NOESCAPE ^)(NSTextCheckingResult *, NSMatchingFlags,
                                                      BOOL *))block {
  if (block == nil) Message{self, _cmd}.refuse("nil argument");
  StringMatcher matcher({self, _cmd}, string, options, range);
  BOOL stop = NO;
  while (!stop && matcher.next()) block(matcher.result().get(), matcher.flags(), &stop);
  if (!stop && (options & NSMatchingReportCompletion) != 0)
    block(nil, matcher.flags() | NSMatchingCompleted, &stop);
}

- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string
                                             options:(NSMatchingOptions)options
                                               range:(NSRange)range {
  NSMutableArray *matches = [NSMutableArray array];
  for (StringMatcher matcher({self, _cmd}, string, options, range, MatchesWanted::kAll);
       matcher.next();)
    [matches addObject:matcher.result().get()];
  return matches;
}

- (NSUInteger)numberOfMatchesInString:(NSString *)string
                              options:(NSMatchingOptions)options
                                range:(NSRange)range {
  NSUInteger count = 0;
  for (StringMatcher matcher({self, _cmd}, string, options, range, MatchesWanted::kAll);
       matcher.next();)
    count++;
  return count;
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range {
  StringMatcher matcher({self, _cmd}, string, options, range);
  return matcher.next() ? graft::autoreleased(matcher.result().detach()) : nil;
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range {
  StringMatcher matcher({self, _cmd}, string, options, range);
  return matcher.next() ? matcher.range() : NSMakeRange(NSNotFound, 0);
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)options
                                         range:(NSRange)range
                                  withTemplate:(NSString *)replacement {
  auto result = graft::adopt<NSMutableString *>([string mutableCopy]);
  [self replaceMatchesInString:result.get() options:options range:range withTemplate:replacement];
  return graft::autoreleased([result.get() copy]);
}

- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
                        withTemplate:(NSString *)replacement {
  Message message{self, _cmd};
  graft::TextBuilder result;
  size_t count = StringMatcher(message, string, options, range, MatchesWanted::kAll)
                     .replace(range, message.non_nil(replacement), result);
  if (count > 0)
    [string replaceCharactersInRange:range
                          withString:graft::adopt(graft::make_string(result.text())).get()];
  return count;
}

- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)replacement {
  Message message{self, _cmd};
  BorrowedText text(message.non_nil(string));
  graft::RegexGroups groups(message.non_nil(result).numberOfRanges);
  for (size_t i = 0; i < groups.size(); i++) {
    NSRange range = [result rangeAtIndex:i];
    if (range.location != NSNotFound)
      groups[i] = message.within({range.location + offset, range.length}, text.size());
  }
  graft::TextBuilder expanded;
  graft::expand_template(BorrowedText(message.non_nil(replacement)), text, groups, expanded);
  return graft::autoreleased_string(expanded.text());
}

@end
