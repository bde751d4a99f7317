// A region's offsets from UTC over time.
#pragma once

#import <Foundation/NSDate.h>

@class NSArray<__covariant ObjectType>, NSDictionary<__covariant KeyType, __covariant ObjectType>;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSTimeZone : NSObject <NSCopying>

// A name such as "Europe/Lisbon" or "GMT+0530".
+ (nullable instancetype)timeZoneWithName:(NSString *)name;
- (nullable instancetype)initWithName:(NSString *)name;
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
// Rounds to a minute. Nil past 18 hours.
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;

// From TZ or /etc/localtime, when first asked for.
@property(class, readonly, copy) NSTimeZone *systemTimeZone;
// The system's, unless the program sets another.
@property(class, copy) NSTimeZone *defaultTimeZone;
@property(class, readonly, copy) NSTimeZone *localTimeZone;
@property(class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property(class, readonly, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;

@property(readonly, copy) NSString *name;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;

// The same, for the present.
@property(readonly) NSInteger secondsFromGMT;
@property(nullable, readonly, copy) NSString *abbreviation;
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property(readonly) NSTimeInterval daylightSavingTimeOffset;
@property(nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;

@end

NS_ASSUME_NONNULL_END
