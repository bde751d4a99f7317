// Dates to and from text, by Unicode's patterns such as "yyyy-MM-dd'T'HH:mm:ssZ".
#pragma once

#import <Foundation/NSDate.h>
#import <Foundation/NSFormatter.h>

@class NSArray<__covariant ObjectType>, NSCalendar, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
  NSDateFormatterNoStyle,
  NSDateFormatterShortStyle,
  NSDateFormatterMediumStyle,
  NSDateFormatterLongStyle,
  NSDateFormatterFullStyle,
};

GRAFT_CLASS_EXPORT
@interface NSDateFormatter : NSFormatter <NSCopying>

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;
// The locale's pattern for the fields in a template such as "yMMMd".
+ (nullable NSString *)dateFormatFromTemplate:(NSString *)fields
                                      options:(NSUInteger)options
                                       locale:(nullable NSLocale *)locale;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;

// Setting a style drops the pattern.
@property(null_resettable, copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle;
@property NSDateFormatterStyle timeStyle;
@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSTimeZone *timeZone;
@property(null_resettable, copy) NSCalendar *calendar;
@property(getter=isLenient) BOOL lenient;
// Supplies the fields that a parsed string lacks. Without it they are those of 1 January 2000.
@property(nullable, copy) NSDate *defaultDate;

@property(readonly, copy) NSArray<NSString *> *monthSymbols;
@property(readonly, copy) NSArray<NSString *> *shortMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *weekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *shortWeekdaySymbols;

- (NSString *)stringFromDate:(NSDate *)date;
// Nil unless the whole string is a date.
- (nullable NSDate *)dateFromString:(NSString *)string;

@end

NS_ASSUME_NONNULL_END
