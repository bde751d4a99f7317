// NSCoding for Foundation's own classes, under the keys that macOS uses.
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSGeometry.h>

#include <string_view>

#include "foundation/coding/archive.h"
#include "foundation/support/raise.h"

// A cluster is archived by its public class: the first of these that the object is a kind of.
#define GRAFT_ARCHIVED_AS(Preferred, Otherwise)                                            \
  +(BOOL)supportsSecureCoding {                                                            \
    return YES;                                                                            \
  }                                                                                        \
  -(Class)classForCoder {                                                                  \
    return [self isKindOfClass:[Preferred class]] ? [Preferred class] : [Otherwise class]; \
  }

static id abandon_decoding(id self, NSCoder *coder, const char *what) {
  [self release];
  return [coder graft_fail:@"The archive has a damaged %s", what];
}

@implementation NSArray (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableArray, NSArray)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodeMembers:self forKey:@"NS.objects"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *members = [coder graft_decodeMembersForKey:@"NS.objects"];
  return members ? [self initWithArray:members] : abandon_decoding(self, coder, "array");
}
@end

@implementation NSSet (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableSet, NSSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  [self.allObjects encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *members = [coder graft_decodeMembersForKey:@"NS.objects"];
  return members ? [self initWithArray:members] : abandon_decoding(self, coder, "set");
}
@end

@implementation NSCountedSet (NSCoding)
- (void)encodeWithCoder:(NSCoder *)coder {
  graft::raise_named(NSInvalidArchiveOperationException, "An NSCountedSet cannot be archived");
}
@end

static NSString *ordered_member_key(NSUInteger index) {
  return [NSString stringWithFormat:@"NS.object.%lu", index];
}

@implementation NSOrderedSet (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableOrderedSet, NSOrderedSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSUInteger index = 0;
  for (id member in self) [coder encodeObject:member forKey:ordered_member_key(index++)];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSMutableArray *members = [NSMutableArray array];
  while ([coder containsValueForKey:ordered_member_key(members.count)]) {
    id member = [coder decodeObjectForKey:ordered_member_key(members.count)];
    if (!member) return abandon_decoding(self, coder, "ordered set");
    [members addObject:member];
  }
  return [self initWithArray:members];
}
@end

@implementation NSDictionary (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableDictionary, NSDictionary)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSArray *keys = self.allKeys;
  [coder graft_encodeMembers:keys forKey:@"NS.keys"];
  [[self objectsForKeys:keys notFoundMarker:NSNull.null] encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *keys = [coder graft_decodeMembersForKey:@"NS.keys"];
  NSArray *objects = [coder graft_decodeMembersForKey:@"NS.objects"];
  if (!objects || keys.count != objects.count) return abandon_decoding(self, coder, "dictionary");
  return [self initWithObjects:objects forKeys:keys];
}
@end

@implementation NSString (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableString, NSString)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodePlain:[NSString stringWithString:self] forKey:@"NS.string"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *string = [coder graft_decodePlain:[NSString class] forKey:@"NS.string"];
  return string ? [self initWithString:string] : abandon_decoding(self, coder, "string");
}
@end

@implementation NSData (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableData, NSData)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodePlain:[NSData dataWithData:self] forKey:@"NS.data"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSData *data = [coder graft_decodePlain:[NSData class] forKey:@"NS.data"];
  return data ? [self initWithData:data] : abandon_decoding(self, coder, "data");
}
@end

@implementation NSDate (NSCoding)
GRAFT_ARCHIVED_AS(NSDate, NSDate)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeDouble:self.timeIntervalSinceReferenceDate forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithTimeIntervalSinceReferenceDate:[coder decodeDoubleForKey:@"NS.time"]];
}
@end

@implementation NSNull (NSCoding)
GRAFT_ARCHIVED_AS(NSNull, NSNull)

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self init];
}
@end

@implementation NSURL (NSCoding)
GRAFT_ARCHIVED_AS(NSURL, NSURL)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.baseURL forKey:@"NS.base"];
  [coder encodeObject:self.relativeString forKey:@"NS.relative"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSURL *base = [coder decodeObjectOfClass:[NSURL class] forKey:@"NS.base"];
  NSString *relative = [coder decodeObjectOfClass:[NSString class] forKey:@"NS.relative"];
  // A base with no text is still being decoded, and so is based on this URL in turn.
  bool has_sound_base = !base || ([base isKindOfClass:[NSURL class]] && base.relativeString);
  if (!has_sound_base || ![relative isKindOfClass:[NSString class]])
    return abandon_decoding(self, coder, "URL");
  return [self initWithString:relative relativeToURL:base];
}
@end

@implementation NSUUID (NSCoding)
GRAFT_ARCHIVED_AS(NSUUID, NSUUID)

- (void)encodeWithCoder:(NSCoder *)coder {
  uuid_t bytes;
  [self getUUIDBytes:bytes];
  [coder encodeBytes:bytes length:sizeof bytes forKey:@"NS.uuidbytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger length = 0;
  const uint8_t *bytes = [coder decodeBytesForKey:@"NS.uuidbytes" returnedLength:&length];
  if (length != sizeof(uuid_t)) return abandon_decoding(self, coder, "UUID");
  return [self initWithUUIDBytes:bytes];
}
@end

@implementation NSError (NSCoding)
+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.domain forKey:@"NSDomain"];
  [coder encodeInteger:self.code forKey:@"NSCode"];
  [coder encodeObject:self.userInfo forKey:@"NSUserInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *domain = [coder decodeObjectOfClass:[NSString class] forKey:@"NSDomain"];
  NSSet *classes = [NSSet setWithObjects:[NSDictionary class], [NSArray class], [NSString class],
                                         [NSDate class], [NSURL class], [NSError class], nil];
  NSDictionary *info = [coder decodeObjectOfClasses:classes forKey:@"NSUserInfo"];
  if (![domain isKindOfClass:[NSString class]] ||
      (info && ![info isKindOfClass:[NSDictionary class]])) {
    return abandon_decoding(self, coder, "error");
  }
  return [self initWithDomain:domain code:[coder decodeIntegerForKey:@"NSCode"] userInfo:info];
}
@end

// What "NS.special" says that a value holds.
enum ArchivedValueKind { kArchivedPoint = 1, kArchivedSize, kArchivedRect, kArchivedRange };

static NSValue *decode_structure(NSCoder *coder) {
  auto field = [coder](Class cls, NSString *key) {
    id object = [coder decodeObjectOfClass:cls forKey:key];
    return [object isKindOfClass:cls] ? object : nil;
  };
  switch ([coder decodeIntegerForKey:@"NS.special"]) {
    case kArchivedPoint:
      return @(NSPointFromString(field([NSString class], @"NS.pointval")));
    case kArchivedSize:
      return @(NSSizeFromString(field([NSString class], @"NS.sizeval")));
    case kArchivedRect:
      return @(NSRectFromString(field([NSString class], @"NS.rectval")));
    case kArchivedRange:
      return @(NSMakeRange([field([NSNumber class], @"NS.rangeval.location") unsignedLongValue],
                           [field([NSNumber class], @"NS.rangeval.length") unsignedLongValue]));
    default:
      return nil;
  }
}

@implementation NSValue (NSCoding)
GRAFT_ARCHIVED_AS(NSNumber, NSValue)

- (void)encodeWithCoder:(NSCoder *)coder {
  auto encode = [coder](ArchivedValueKind kind, NSString *key, id field) {
    [coder encodeInteger:kind forKey:@"NS.special"];
    [coder encodeObject:field forKey:key];
  };
  std::string_view type = self.objCType;
  if (type == @encode(NSPoint)) {
    encode(kArchivedPoint, @"NS.pointval", NSStringFromPoint(self.pointValue));
  } else if (type == @encode(NSSize)) {
    encode(kArchivedSize, @"NS.sizeval", NSStringFromSize(self.sizeValue));
  } else if (type == @encode(NSRect)) {
    encode(kArchivedRect, @"NS.rectval", NSStringFromRect(self.rectValue));
  } else if (type == @encode(NSRange)) {
    encode(kArchivedRange, @"NS.rangeval.location", @(self.rangeValue.location));
    encode(kArchivedRange, @"NS.rangeval.length", @(self.rangeValue.length));
  } else {
    graft::raise_invalid_argument("An NSValue of type %s cannot be archived", self.objCType);
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSValue *value = [self isKindOfClass:[NSNumber class]] ? nil : decode_structure(coder);
  if (!value) return abandon_decoding(self, coder, "value");
  [self release];
  return [value retain];
}
@end

// As text, which macOS does not read.
@implementation NSDecimalNumber (NSCoding)
GRAFT_ARCHIVED_AS(NSDecimalNumber, NSDecimalNumber)

- (void)encodeWithCoder:(NSCoder *)coder {
  [self.stringValue encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *text = [coder graft_decodePlain:[NSString class] forKey:@"NS.string"];
  return text ? [self initWithString:text] : abandon_decoding(self, coder, "decimal number");
}
@end
