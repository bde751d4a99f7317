// NSDate, and its concrete classes.
#import <Foundation/NSDate.h>

#import <Foundation/NSString.h>
#include <math.h>
#include <time.h>

#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/support/static_object.h"
#include "foundation/values/number.h"
#include "foundation/values/packed_double.h"

using TaggedDateDouble = graft::PackedDouble<60>;

@interface __NSTaggedDate : NSDate
@end

@interface __NSDate : NSDate {
 @public
  NSTimeInterval _seconds;
}
@end

@interface __NSPlaceholderDate : NSDate
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSDate);
GRAFT_DECLARE_CLASS_SYMBOL(__NSDate);
GRAFT_DECLARE_CLASS_SYMBOL(__NSTaggedDate);
GRAFT_DECLARE_CLASS_SYMBOL(__NSPlaceholderDate);

static constinit graft::StaticObject placeholder_date = {&graft_class___NSPlaceholderDate};

// As on macOS, a nil date is at no time, and so neither earlier nor later than any other.
static NSTimeInterval seconds_of(NSDate *date) {
  auto bits = reinterpret_cast<uintptr_t>(date);
  if (bits >> 60 == 8 + OBJC_TAG_NSDate) return TaggedDateDouble::unpack(bits);
  return date ? date.timeIntervalSinceReferenceDate : NAN;
}

static bool is_plain_date_class(const void *cls) {
  return cls == &graft_class_NSDate || cls == &graft_class___NSDate ||
         cls == &graft_class___NSTaggedDate;
}

// Returns a new reference.
static id make_date(NSTimeInterval seconds) {
  if (auto packed = TaggedDateDouble::pack(seconds)) {
    return (id)_objc_makeTaggedPointer(OBJC_TAG_NSDate, *packed);
  }
  __NSDate *date = class_createInstance([__NSDate class], 0);
  date->_seconds = seconds;
  return date;
}

@implementation NSDate

+ (void)initialize {
  if (self == [NSDate class]) {
    _objc_registerTaggedPointerClass(OBJC_TAG_NSDate, (Class)(void *)&graft_class___NSTaggedDate);
  }
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return is_plain_date_class(self) ? placeholder_date.get() : [super allocWithZone:zone];
}

+ (NSTimeInterval)timeIntervalSinceReferenceDate {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (now.tv_sec - NSTimeIntervalSince1970) + now.tv_nsec / 1e9;
}

+ (instancetype)date {
  return [self dateWithTimeIntervalSinceNow:0];
}

+ (NSDate *)now {
  return [self date];
}

+ (NSDate *)distantFuture {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:63113904000];
}

+ (NSDate *)distantPast {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:-63114076800];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  if (is_plain_date_class(self)) return graft::autoreleased(make_date(seconds));
  return graft::autoreleased([[self alloc] initWithTimeIntervalSinceReferenceDate:seconds]);
}

+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  return graft::autoreleased([[self alloc] initWithTimeIntervalSinceNow:seconds]);
}

+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  if (is_plain_date_class(self))
    return graft::autoreleased(make_date(seconds - NSTimeIntervalSince1970));
  return graft::autoreleased([[self alloc] initWithTimeIntervalSince1970:seconds]);
}

+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
  return graft::autoreleased([[self alloc] initWithTimeInterval:seconds sinceDate:date]);
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  graft::raise_abstract(self, _cmd);
}

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate];
  return [self initWithTimeIntervalSinceReferenceDate:now + seconds];
}

- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [self initWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
  return
      [self initWithTimeIntervalSinceReferenceDate:date.timeIntervalSinceReferenceDate + seconds];
}

- (instancetype)initWithString:(NSString *)text {
  std::string bytes = graft::utf8_of(text);
  tm fields = {};
  const char *end = strptime(bytes.c_str(), "%Y-%m-%d %H:%M:%S %z", &fields);
  if (!end || *end) {
    [self release];
    return nil;
  }
  long offset = fields.tm_gmtoff;
  return [self initWithTimeIntervalSince1970:timegm(&fields) - offset];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  graft::raise_abstract(self, _cmd);
}

- (NSTimeInterval)timeIntervalSinceNow {
  return seconds_of(self) - [NSDate timeIntervalSinceReferenceDate];
}

- (NSTimeInterval)timeIntervalSince1970 {
  return seconds_of(self) + NSTimeIntervalSince1970;
}

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other {
  return seconds_of(self) - seconds_of(other);
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
  return [[self class] dateWithTimeIntervalSinceReferenceDate:seconds_of(self) + seconds];
}

- (NSDate *)earlierDate:(NSDate *)other {
  return seconds_of(other) < seconds_of(self) ? other : self;
}

- (NSDate *)laterDate:(NSDate *)other {
  return seconds_of(other) > seconds_of(self) ? other : self;
}

- (NSComparisonResult)compare:(NSDate *)other {
  NSTimeInterval mine = seconds_of(self);
  NSTimeInterval theirs = seconds_of(other);
  return NSComparisonResult((mine > theirs) - (mine < theirs));
}

- (BOOL)isEqualToDate:(NSDate *)other {
  return seconds_of(self) == seconds_of(other);
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSDate class]] && [self isEqualToDate:other]);
}

- (NSUInteger)hash {
  return graft::Number::of(seconds_of(self)).hash();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  // Before October 1582 macOS uses the Julian calendar. That repeats every four years, so the
  // month and day are those of the matching moment from 2001 to 2004.
  static constexpr time_t kGregorianStart = -12219292800;
  static constexpr time_t kJulianYearOne = -62135769600;
  static constexpr time_t kFourYears = 1461 * 86400L;
  auto seconds = graft::Number::of(floor(self.timeIntervalSince1970)).as<time_t>();
  long years_moved = 0;
  if (seconds >= kJulianYearOne && seconds < kGregorianStart) {
    years_moved = 2000 - (seconds - kJulianYearOne) / kFourYears * 4;
    seconds = (seconds - kJulianYearOne) % kFourYears + time_t(NSTimeIntervalSince1970);
  }
  tm fields;
  if (isnan(seconds_of(self)) || !gmtime_r(&seconds, &fields)) return @"";
  return [NSString stringWithFormat:@"%04ld-%02d-%02d %02d:%02d:%02d +0000",
                                    fields.tm_year + 1900L - years_moved, fields.tm_mon + 1,
                                    fields.tm_mday, fields.tm_hour, fields.tm_min, fields.tm_sec];
}

@end

@implementation __NSTaggedDate

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
  return graft::autoreleased(make_date(seconds_of(self) + seconds));
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  return TaggedDateDouble::unpack(reinterpret_cast<uintptr_t>(self));
}

@end

@implementation __NSDate

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  return _seconds;
}

@end

@implementation __NSPlaceholderDate

- (instancetype)init {
  return [self initWithTimeIntervalSinceNow:0];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  return make_date(seconds);
}

@end
