// Dates as years, months and days, and arithmetic in those units.
#pragma once

#import <Foundation/NSDate.h>
#import <Foundation/NSRange.h>

@class NSDateComponents, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSCalendarIdentifier;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierGregorian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierBuddhist;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierChinese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierCoptic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierHebrew;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierISO8601;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIndian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierJapanese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierPersian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina;
#define NSGregorianCalendar NSCalendarIdentifierGregorian

typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
  NSCalendarUnitEra = 1UL << 1,
  NSCalendarUnitYear = 1UL << 2,
  NSCalendarUnitMonth = 1UL << 3,
  NSCalendarUnitDay = 1UL << 4,
  NSCalendarUnitHour = 1UL << 5,
  NSCalendarUnitMinute = 1UL << 6,
  NSCalendarUnitSecond = 1UL << 7,
  NSCalendarUnitWeekday = 1UL << 9,
  NSCalendarUnitWeekdayOrdinal = 1UL << 10,
  NSCalendarUnitQuarter = 1UL << 11,
  NSCalendarUnitWeekOfMonth = 1UL << 12,
  NSCalendarUnitWeekOfYear = 1UL << 13,
  NSCalendarUnitYearForWeekOfYear = 1UL << 14,
  NSCalendarUnitNanosecond = 1UL << 15,
  NSCalendarUnitCalendar = 1UL << 20,
  NSCalendarUnitTimeZone = 1UL << 21,

  // Older names.
  NSEraCalendarUnit = NSCalendarUnitEra,
  NSYearCalendarUnit = NSCalendarUnitYear,
  NSMonthCalendarUnit = NSCalendarUnitMonth,
  NSDayCalendarUnit = NSCalendarUnitDay,
  NSHourCalendarUnit = NSCalendarUnitHour,
  NSMinuteCalendarUnit = NSCalendarUnitMinute,
  NSSecondCalendarUnit = NSCalendarUnitSecond,
  NSWeekdayCalendarUnit = NSCalendarUnitWeekday,
  NSWeekdayOrdinalCalendarUnit = NSCalendarUnitWeekdayOrdinal,
};

typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
  // Adding to a unit does not carry into the next larger one.
  NSCalendarWrapComponents = 1UL << 0,
};

enum : NSInteger {
  NSDateComponentUndefined = NSIntegerMax,
  NSUndefinedDateComponent = NSDateComponentUndefined,
};

GRAFT_CLASS_EXPORT
@interface NSCalendar : NSObject <NSCopying>

// A new Gregorian calendar with the current locale and the default time zone.
@property(class, readonly, copy) NSCalendar *currentCalendar;
@property(class, readonly, strong) NSCalendar *autoupdatingCurrentCalendar;
+ (nullable NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier;
- (nullable id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier;

@property(readonly, copy) NSCalendarIdentifier calendarIdentifier;
@property(nullable, copy) NSLocale *locale;
@property(copy) NSTimeZone *timeZone;
@property NSUInteger firstWeekday;
@property NSUInteger minimumDaysInFirstWeek;

@end

@interface NSCalendar (NSCalendarComponents)
- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)timeZone fromDate:(NSDate *)date;
- (nullable NSDate *)dateFromComponents:(NSDateComponents *)components;
- (nullable NSDate *)dateWithEra:(NSInteger)era
                            year:(NSInteger)year
                           month:(NSInteger)month
                             day:(NSInteger)day
                            hour:(NSInteger)hour
                          minute:(NSInteger)minute
                          second:(NSInteger)second
                      nanosecond:(NSInteger)nanosecond;
- (nullable NSDate *)dateBySettingHour:(NSInteger)hour
                                minute:(NSInteger)minute
                                second:(NSInteger)second
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)options;

- (nullable NSDate *)dateByAddingComponents:(NSDateComponents *)components
                                     toDate:(NSDate *)date
                                    options:(NSCalendarOptions)options;
- (nullable NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                                value:(NSInteger)value
                               toDate:(NSDate *)date
                              options:(NSCalendarOptions)options;
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options;
@end

@interface NSCalendar (NSCalendarPeriods)
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate *_Nullable *_Nullable)start
           interval:(nullable NSTimeInterval *)length
            forDate:(NSDate *)date;
// These two give NSNotFound for a pair of units that is not counted one within the other.
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;
- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first equalToDate:(NSDate *)second toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInWeekend:(NSDate *)date;
@end

// Each number starts as NSDateComponentUndefined.
GRAFT_CLASS_EXPORT
@interface NSDateComponents : NSObject <NSCopying>

@property(nullable, copy) NSCalendar *calendar;
@property(nullable, copy) NSTimeZone *timeZone;
@property NSInteger era;
@property NSInteger year;
@property NSInteger month;
@property NSInteger day;
@property NSInteger hour;
@property NSInteger minute;
@property NSInteger second;
@property NSInteger weekday;
@property NSInteger weekdayOrdinal;
@property NSInteger quarter;
@property NSInteger weekOfMonth;
@property NSInteger weekOfYear;
@property NSInteger yearForWeekOfYear;
@property NSInteger nanosecond;

- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;

@property(nullable, readonly, copy) NSDate *date;
@property(readonly, getter=isValidDate) BOOL validDate;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;

@end

NS_ASSUME_NONNULL_END
