// NSTimeZone, on ICU's copy of the time-zone database.
#import "foundation/dates/dates_internal.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#include <math.h>

#include "foundation/strings/shared_object.h"
#include "foundation/support/lock.h"
#include "foundation/support/ref.h"

static constinit graft::GlobalLock default_zone_lock;
static NSTimeZone *default_zone;

// Opening a zone is slow, so they are kept for good, up to a number that holds all of the regions.
static constexpr NSUInteger kMaxKeptZones = 1024;
static constinit graft::GlobalLock kept_zones_lock;
static NSMutableDictionary *kept_zones;

// Empty for a name that ICU does not know.
static std::u16string canonical_zone(std::u16string_view name, UBool &is_region) {
  UErrorCode status = U_ZERO_ERROR;
  return graft::icu_string(32, status, [&](UChar *buffer, int32_t capacity, UErrorCode *result) {
    return ICU(ucal_getCanonicalTimeZoneID)(name.data(), graft::icu_length(name.size()), buffer,
                                            capacity, &is_region, result);
  });
}

@implementation NSTimeZone {
  graft::Ref<NSString *> _name;
  std::u16string _identifier;
  // Only ever copied, so that threads can share the zone.
  std::optional<graft::Calendar> _prototype;
}

+ (instancetype)timeZoneWithName:(NSString *)name {
  if (self != [NSTimeZone class] || !graft::is_concrete_string(name))
    return graft::autoreleased([[self alloc] initWithName:name]);
  {
    std::lock_guard guard(kept_zones_lock);
    if (NSTimeZone *kept = kept_zones[name]) return kept;
  }
  NSTimeZone *zone = [[[self alloc] initWithName:name] autorelease];
  graft::Ref empty = graft::adopt([NSMutableDictionary new]);
  std::lock_guard guard(kept_zones_lock);
  if (!kept_zones) kept_zones = empty.detach();
  if (zone && !kept_zones[name] && kept_zones.count < kMaxKeptZones) kept_zones[name] = zone;
  return zone;
}

- (instancetype)init {
  return [self initWithName:@"GMT"];
}

- (instancetype)initWithName:(NSString *)name {
  auto owner = graft::adopt([super init]);
  if ([name isEqualToString:@"UTC"]) name = @"GMT";
  if ([name hasPrefix:@"UTC+"] || [name hasPrefix:@"UTC-"]) {
    name = [@"GMT" stringByAppendingString:[name substringFromIndex:3]];
  }
  UBool is_region = false;
  _identifier = graft::utf16_copy_of(name);
  std::u16string canonical = canonical_zone(_identifier, is_region);
  if (canonical.empty()) return nil;
  if (!is_region) {
    std::erase(canonical, u':');
    name = graft::string_from_utf16(canonical);
  }
  _name = graft::adopt<NSString *>([name copy]);
  _prototype.emplace(_identifier, "en_US_POSIX");
  return owner.detach();
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds {
  if (seconds < -18 * 3600 || seconds > 18 * 3600) return nil;
  long minutes = (labs(seconds) + 30) / 60;
  if (minutes == 0) return [self timeZoneWithName:@"GMT"];
  return
      [self timeZoneWithName:[NSString stringWithFormat:@"GMT%c%02ld%02ld", seconds < 0 ? '-' : '+',
                                                        minutes / 60, minutes % 60]];
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation {
  bool is_offset = [abbreviation hasPrefix:@"GMT"] || [abbreviation hasPrefix:@"UTC"];
  return
      [self timeZoneWithName:is_offset ? abbreviation : self.abbreviationDictionary[abbreviation]];
}

+ (NSDictionary *)abbreviationDictionary {
  NSDictionary *abbreviations = @{
    @"GMT" : @"GMT",
    @"UTC" : @"UTC",
    @"America/Halifax" : @"AST ADT",
    @"America/Juneau" : @"AKST AKDT",
    @"America/Chicago" : @"CST CDT",
    @"America/New_York" : @"EST EDT",
    @"America/Denver" : @"MDT",
    @"America/Phoenix" : @"MST",
    @"America/Los_Angeles" : @"PST PDT",
    @"America/Sao_Paulo" : @"BRT BRST",
    @"Pacific/Honolulu" : @"HST",
    @"Pacific/Auckland" : @"NZST NZDT",
    @"Europe/London" : @"BST",
    @"Europe/Lisbon" : @"WET WEST",
    @"Europe/Paris" : @"CET CEST",
    @"Europe/Athens" : @"EET EEST",
    @"Europe/Moscow" : @"MSK MSD",
    @"Africa/Lagos" : @"WAT",
    @"Africa/Harare" : @"CAT",
    @"Africa/Addis_Ababa" : @"EAT",
    @"Asia/Dubai" : @"GST",
    @"Asia/Karachi" : @"PKT",
    @"Asia/Kolkata" : @"IST",
    @"Asia/Bangkok" : @"ICT",
    @"Asia/Singapore" : @"SGT",
    @"Asia/Hong_Kong" : @"HKT",
    @"Asia/Manila" : @"PHT",
    @"Asia/Seoul" : @"KST",
    @"Asia/Tokyo" : @"JST",
  };
  NSMutableDictionary *names = [NSMutableDictionary dictionary];
  for (NSString *name in abbreviations) {
    for (NSString *each in [abbreviations[name] componentsSeparatedByString:@" "])
      names[each] = name;
  }
  return names;
}

+ (NSArray *)knownTimeZoneNames {
  UErrorCode status = U_ZERO_ERROR;
  graft::IcuOwner<UEnumeration> zones(
      ICU(ucal_openTimeZoneIDEnumeration)(UCAL_ZONE_TYPE_CANONICAL_LOCATION, nullptr, nullptr,
                                          &status),
      ICU(uenum_close));
  NSMutableArray *names = [NSMutableArray arrayWithObject:@"GMT"];
  while (const char *name = ICU(uenum_next)(zones.get(), nullptr, &status))
    [names addObject:@(name)];
  graft::check_icu_status(status);
  return [names sortedArrayUsingSelector:@selector(compare:)];
}

+ (NSTimeZone *)systemTimeZone {
  // ICU too reads the system's zone only once.
  static constinit graft::SharedObject system;
  return system.get([] {
    std::u16string name = graft::icu_string(32, ICU(ucal_getDefaultTimeZone));
    return [[NSTimeZone alloc] initWithName:graft::string_from_utf16(name)] ?: [NSTimeZone new];
  });
}

+ (NSTimeZone *)defaultTimeZone {
  {
    std::lock_guard guard(default_zone_lock);
    if (default_zone) return objc_autorelease(_objc_rootRetain(default_zone));
  }
  return self.systemTimeZone;
}

+ (void)setDefaultTimeZone:(NSTimeZone *)zone {
  [zone retain];
  {
    std::lock_guard guard(default_zone_lock);
    std::swap(zone, default_zone);
  }
  [zone release];
}

+ (NSTimeZone *)localTimeZone {
  return self.defaultTimeZone;
}

- (NSString *)name {
  return _name.get();
}

- (std::u16string_view)graft_identifier {
  return _identifier;
}

- (graft::Calendar)graft_calendarAtDate:(NSDate *)date {
  graft::Calendar calendar = *_prototype;
  calendar.move_to(date.timeIntervalSinceReferenceDate);
  return calendar;
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
  auto offset = graft::modern_zone_offset(_identifier, date.timeIntervalSinceReferenceDate);
  return offset ? offset->from_gmt : [self graft_calendarAtDate:date].zone_offset();
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date {
  auto offset = graft::modern_zone_offset(_identifier, date.timeIntervalSinceReferenceDate);
  return offset ? static_cast<double>(offset->daylight_saving)
                : [self graft_calendarAtDate:date].field(UCAL_DST_OFFSET) / 1000.0;
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date {
  return [self daylightSavingTimeOffsetForDate:date] != 0;
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date {
  return graft::date_at([self graft_calendarAtDate:date].transition(UCAL_TZ_TRANSITION_NEXT));
}

- (NSString *)abbreviationForDate:(NSDate *)date {
  NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
  formatter.dateFormat = @"z";
  formatter.timeZone = self;
  return [formatter stringFromDate:date];
}

- (NSInteger)secondsFromGMT {
  return [self secondsFromGMTForDate:[NSDate date]];
}

- (NSString *)abbreviation {
  return [self abbreviationForDate:[NSDate date]];
}

- (BOOL)isDaylightSavingTime {
  return [self isDaylightSavingTimeForDate:[NSDate date]];
}

- (NSTimeInterval)daylightSavingTimeOffset {
  return [self daylightSavingTimeOffsetForDate:[NSDate date]];
}

- (NSDate *)nextDaylightSavingTimeTransition {
  return [self nextDaylightSavingTimeTransitionAfterDate:[NSDate date]];
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other {
  return [self.name isEqual:other.name];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSTimeZone class]] && [self isEqualToTimeZone:other];
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"%@ (%@) offset %ld%s", self.name, self.abbreviation,
                                 self.secondsFromGMT, self.daylightSavingTime ? " (Daylight)" : ""];
}

@end
