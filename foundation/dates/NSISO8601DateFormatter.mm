// NSISO8601DateFormatter: an NSDateFormatter whose pattern comes from options.
#import <Foundation/NSISO8601DateFormatter.h>

#import <Foundation/NSArray.h>
#import <Foundation/NSCalendar.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>

#include "foundation/support/ref.h"

static NSString *iso_date_pattern(NSISO8601DateFormatOptions options) {
  bool has_week = options & NSISO8601DateFormatWithWeekOfYear;
  bool has_month = options & NSISO8601DateFormatWithMonth;
  NSMutableArray *fields = [NSMutableArray array];
  if (options & NSISO8601DateFormatWithYear) [fields addObject:has_week ? @"YYYY" : @"yyyy"];
  if (has_month) [fields addObject:@"MM"];
  if (has_week) [fields addObject:@"'W'ww"];
  if (options & NSISO8601DateFormatWithDay)
    [fields addObject:has_week ? @"ee" : has_month ? @"dd" : @"DDD"];
  return [fields
      componentsJoinedByString:options & NSISO8601DateFormatWithDashSeparatorInDate ? @"-" : @""];
}

static NSString *iso_pattern(NSISO8601DateFormatOptions options) {
  NSMutableString *pattern = [NSMutableString stringWithString:iso_date_pattern(options)];
  if (options & NSISO8601DateFormatWithTime) {
    if (pattern.length)
      [pattern
          appendString:options & NSISO8601DateFormatWithSpaceBetweenDateAndTime ? @" " : @"'T'"];
    [pattern appendString:options & NSISO8601DateFormatWithColonSeparatorInTime ? @"HH:mm:ss"
                                                                                : @"HHmmss"];
    if (options & NSISO8601DateFormatWithFractionalSeconds) [pattern appendString:@".SSS"];
  }
  if (options & NSISO8601DateFormatWithTimeZone) {
    [pattern appendString:options & NSISO8601DateFormatWithColonSeparatorInTimeZone ? @"XXXXX"
                                                                                    : @"XXXX"];
  }
  return pattern;
}

@implementation NSISO8601DateFormatter {
  graft::Ref<NSDateFormatter *> _formatter;
  NSISO8601DateFormatOptions _options;
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)timeZone
               formatOptions:(NSISO8601DateFormatOptions)options {
  NSISO8601DateFormatter *formatter = [[self new] autorelease];
  formatter.timeZone = timeZone;
  formatter.formatOptions = options;
  return [formatter stringFromDate:date];
}

- (instancetype)init {
  self = [super init];
  _formatter = graft::adopt([NSDateFormatter new]);
  _formatter.get().locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
  _formatter.get().calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
  self.timeZone = nil;
  self.formatOptions = NSISO8601DateFormatWithInternetDateTime;
  return self;
}

- (NSTimeZone *)timeZone {
  return _formatter.get().timeZone;
}

- (void)setTimeZone:(NSTimeZone *)zone {
  _formatter.get().timeZone = zone ?: [NSTimeZone timeZoneForSecondsFromGMT:0];
}

- (NSISO8601DateFormatOptions)formatOptions {
  return _options;
}

- (void)setFormatOptions:(NSISO8601DateFormatOptions)options {
  _options = options;
  _formatter.get().dateFormat = iso_pattern(options);
}

- (NSString *)stringFromDate:(NSDate *)date {
  return [_formatter.get() stringFromDate:date];
}

- (NSDate *)dateFromString:(NSString *)string {
  return [_formatter.get() dateFromString:string];
}

@end
