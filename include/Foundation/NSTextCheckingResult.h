// One match of a regular expression.
#pragma once

#import <Foundation/NSString.h>

@class NSRegularExpression;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
  NSTextCheckingTypeRegularExpression = 1ULL << 10,
};

GRAFT_CLASS_EXPORT
@interface NSTextCheckingResult : NSObject <NSCopying>
+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)expression;
@property(readonly) NSTextCheckingType resultType;
@property(nullable, readonly, copy) NSRegularExpression *regularExpression;
@property(readonly) NSRange range;
@property(readonly) NSUInteger numberOfRanges;
// The location is NSNotFound for a group that took no part in the match.
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

NS_ASSUME_NONNULL_END
