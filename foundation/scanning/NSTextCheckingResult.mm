// The ranges of one match.
#import "foundation/scanning/regex_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/support/allocator.h"

@implementation NSTextCheckingResult {
  graft::Buffer<NSRange> ranges_;
  graft::Ref<NSRegularExpression *> expression_;
}

+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)expression {
  if (count == 0 || ranges == nullptr)
    graft::Message{self, _cmd}.refuse("must have at least one range");
  NSTextCheckingResult *result = [[self alloc] initWithGraftGroups:graft::RegexGroups()
                                                        expression:expression];
  result->ranges_.assign(ranges, ranges + count);
  return graft::autoreleased(result);
}

- (instancetype)initWithGraftGroups:(const graft::RegexGroups &)groups
                         expression:(NSRegularExpression *)expression {
  self = [super init];
  if (self == nil) return nil;
  ranges_.reserve(groups.size());
  for (const auto &group : groups) ranges_.push_back(graft::to_ns_range(group));
  expression_ = graft::Ref(expression);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSTextCheckingType)resultType {
  return NSTextCheckingTypeRegularExpression;
}

- (NSRegularExpression *)regularExpression {
  return expression_.get();
}

- (NSRange)range {
  return [self rangeAtIndex:0];
}

- (NSUInteger)numberOfRanges {
  return ranges_.size();
}

- (NSRange)rangeAtIndex:(NSUInteger)index {
  if (index >= ranges_.size()) {
    graft::raise_range("*** -[NSTextCheckingResult rangeAtIndex:]: index %lu out of bounds", index);
  }
  return ranges_[index];
}

- (NSRange)rangeWithName:(NSString *)name {
  graft::BorrowedText text(graft::Message{self, _cmd}.non_nil(name));
  auto group = expression_ ? [expression_.get() graftRegex].group_named(text) : std::nullopt;
  return group ? [self rangeAtIndex:*group] : NSMakeRange(NSNotFound, 0);
}

- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset {
  graft::Buffer<NSRange> ranges = ranges_;
  for (NSRange &range : ranges) {
    if (range.location == NSNotFound) continue;
    range.location += offset;
    if (range.location >= NSNotFound) graft::Message{self, _cmd}.refuse("invalid offset");
  }
  return [NSTextCheckingResult regularExpressionCheckingResultWithRanges:ranges.data()
                                                                   count:ranges.size()
                                                       regularExpression:expression_.get()];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@%@{%@}", [super description], NSStringFromRange(self.range),
                                    expression_.get()];
}

@end
