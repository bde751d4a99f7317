// Text in which each run of characters has a dictionary of attributes.
#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSAttributedStringKey;

typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
  NSAttributedStringEnumerationReverse = 1UL << 1,
  NSAttributedStringEnumerationLongestEffectiveRangeNotRequired = 1UL << 20,
};

// An effective range is always the longest one.
GRAFT_CLASS_EXPORT
@interface NSAttributedString : NSObject <NSCopying, NSMutableCopying>

- (instancetype)initWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string
                    attributes:(nullable NSDictionary<NSAttributedStringKey, id> *)attributes;
- (instancetype)initWithAttributedString:(NSAttributedString *)other;

// The text itself, which follows later edits.
@property(readonly, copy) NSString *string;
@property(readonly) NSUInteger length;
- (NSDictionary<NSAttributedStringKey, id> *)attributesAtIndex:(NSUInteger)index
                                                effectiveRange:(nullable NSRangePointer)range;
- (nullable id)attribute:(NSAttributedStringKey)name
                 atIndex:(NSUInteger)index
          effectiveRange:(nullable NSRangePointer)range;
- (NSDictionary<NSAttributedStringKey, id> *)attributesAtIndex:(NSUInteger)index
                                         longestEffectiveRange:(nullable NSRangePointer)range
                                                       inRange:(NSRange)limit;
- (nullable id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(nullable NSRangePointer)range
                  inRange:(NSRange)limit;

// The block may edit the range that it is given.
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(
                                       NSDictionary<NSAttributedStringKey, id> *attributes,
                                       NSRange range, BOOL *stop))block;
- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id _Nullable value, NSRange range, BOOL *stop))
                               block;

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range;
- (BOOL)isEqualToAttributedString:(NSAttributedString *)other;

@end

GRAFT_CLASS_EXPORT
@interface NSMutableAttributedString : NSAttributedString

// The new characters take the attributes of the first that they replace, or else of the one before.
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string;
- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)other;
- (void)setAttributedString:(NSAttributedString *)other;
- (void)appendAttributedString:(NSAttributedString *)other;
- (void)insertAttributedString:(NSAttributedString *)other atIndex:(NSUInteger)index;
- (void)deleteCharactersInRange:(NSRange)range;

- (void)setAttributes:(nullable NSDictionary<NSAttributedStringKey, id> *)attributes
                range:(NSRange)range;
- (void)addAttributes:(NSDictionary<NSAttributedStringKey, id> *)attributes range:(NSRange)range;
- (void)addAttribute:(NSAttributedStringKey)name value:(id)value range:(NSRange)range;
- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range;

// They do nothing, unless a subclass overrides them.
- (void)beginEditing;
- (void)endEditing;

@end

NS_ASSUME_NONNULL_END
