// NSCoding for Foundation's own classes, under the keys that macOS uses.
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSGeometry.h>
#import <objc/runtime.h>
#include <string.h>

#include <algorithm>
#include <string_view>

#include "foundation/coding/archive.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

// A cluster is archived by its public class: the first of these that the object is a kind of.
#define GRAFT_ARCHIVED_AS(Preferred, Otherwise)                                            \
  +(BOOL)supportsSecureCoding {                                                            \
    return YES;                                                                            \
  }                                                                                        \
  -(Class)classForCoder {                                                                  \
    return [self isKindOfClass:[Preferred class]] ? [Preferred class] : [Otherwise class]; \
  }

graft::ArchivedKind graft::archived_kind_of(Class cls) {
  const std::pair<Class, ArchivedKind> fronts[] = {
      {[NSMutableArray class], ArchivedKind::kMutableCollection},
      {[NSArray class], ArchivedKind::kImmutableCollection},
      {[NSMutableDictionary class], ArchivedKind::kMutableCollection},
      {[NSDictionary class], ArchivedKind::kImmutableCollection},
      {[NSMutableSet class], ArchivedKind::kMutableCollection},
      {[NSSet class], ArchivedKind::kImmutableCollection},
      {[NSMutableOrderedSet class], ArchivedKind::kMutableCollection},
      {[NSOrderedSet class], ArchivedKind::kImmutableCollection},
      {[NSError class], ArchivedKind::kContainer},
      {[NSMutableString class], ArchivedKind::kOther},
      {[NSString class], ArchivedKind::kOther},
      {[NSMutableData class], ArchivedKind::kOther},
      {[NSData class], ArchivedKind::kOther},
      {[NSDecimalNumber class], ArchivedKind::kOther},
      {[NSValue class], ArchivedKind::kOther},
      {[NSDate class], ArchivedKind::kOther},
  };
  for (Class each = cls; each; each = class_getSuperclass(each)) {
    for (auto [front, kind] : fronts) {
      if (each != front) continue;
      if (each == cls) return kind;
      const char *image = class_getImageName(cls);
      if (image && strcmp(image, class_getImageName(front)) == 0) return ArchivedKind::kPrivate;
      return std::min(kind, ArchivedKind::kContainer);
    }
  }
  return ArchivedKind::kOther;
}

// Decoding can raise, so each initializer holds its receiver in `owner` until it hands it on.
static id refuse_damaged(NSCoder *coder, const char *what) {
  return [coder graft_fail:@"The archive has a damaged %s", what];
}

@implementation NSArray (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableArray, NSArray)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodeMembers:self forKey:@"NS.objects"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSArray *members = [coder graft_decodeMembersForKey:@"NS.objects"];
  return members ? [owner.detach() initWithArray:members] : refuse_damaged(coder, "array");
}
@end

@implementation NSSet (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableSet, NSSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  [self.allObjects encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSArray *members = [coder graft_decodeMembersForKey:@"NS.objects"];
  if (!members || ![coder graft_checkComparable]) return refuse_damaged(coder, "set");
  return [owner.detach() initWithArray:members];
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
  auto owner = graft::adopt(self);
  NSMutableArray *members = [NSMutableArray array];
  while ([coder containsValueForKey:ordered_member_key(members.count)]) {
    id member = [coder decodeObjectForKey:ordered_member_key(members.count)];
    if (!member) return refuse_damaged(coder, "ordered set");
    [members addObject:member];
  }
  return [coder graft_checkComparable] ? [owner.detach() initWithArray:members] : nil;
}
@end

@implementation NSDictionary (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableDictionary, NSDictionary)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableArray *keys = [NSMutableArray array];
  NSMutableArray *objects = [NSMutableArray array];
  [self enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *) {
    [keys addObject:key];
    [objects addObject:object];
  }];
  [coder graft_encodeMembers:keys forKey:@"NS.keys"];
  [objects encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSArray *keys = [coder graft_decodeMembersForKey:@"NS.keys"];
  if (![coder graft_checkComparable]) return nil;
  for (id key in keys) {
    if (![key respondsToSelector:@selector(copyWithZone:)])
      return [coder graft_fail:@"A dictionary's key, of class %@, cannot be copied", [key class]];
  }
  NSArray *objects = [coder graft_decodeMembersForKey:@"NS.objects"];
  if (!objects || keys.count != objects.count) return refuse_damaged(coder, "dictionary");
  return [owner.detach() initWithObjects:objects forKeys:keys];
}
@end

@implementation NSString (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableString, NSString)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodePlain:[NSString stringWithString:self] forKey:@"NS.string"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSString *string = [coder graft_decodePlain:[NSString class] forKey:@"NS.string"];
  return string ? [owner.detach() initWithString:string] : refuse_damaged(coder, "string");
}
@end

@implementation NSData (NSCoding)
GRAFT_ARCHIVED_AS(NSMutableData, NSData)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder graft_encodePlain:[NSData dataWithData:self] forKey:@"NS.data"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSData *data = [coder graft_decodePlain:[NSData class] forKey:@"NS.data"];
  return data ? [owner.detach() initWithData:data] : refuse_damaged(coder, "data");
}
@end

@implementation NSDate (NSCoding)
GRAFT_ARCHIVED_AS(NSDate, NSDate)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeDouble:self.timeIntervalSinceReferenceDate forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSTimeInterval time = [coder decodeDoubleForKey:@"NS.time"];
  return [owner.detach() initWithTimeIntervalSinceReferenceDate:time];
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
  auto owner = graft::adopt(self);
  NSURL *base = [coder decodeObjectOfClass:[NSURL class] forKey:@"NS.base"];
  NSString *relative = [coder decodeObjectOfClass:[NSString class] forKey:@"NS.relative"];
  // A base with no text is still being decoded, and so is based on this URL in turn.
  bool has_sound_base = !base || ([base isKindOfClass:[NSURL class]] && base.relativeString);
  if (!has_sound_base || ![relative isKindOfClass:[NSString class]])
    return refuse_damaged(coder, "URL");
  return [owner.detach() initWithString:relative relativeToURL:base];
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
  auto owner = graft::adopt(self);
  NSUInteger length = 0;
  const uint8_t *bytes = [coder decodeBytesForKey:@"NS.uuidbytes" returnedLength:&length];
  if (length != sizeof(uuid_t)) return refuse_damaged(coder, "UUID");
  self = owner.detach();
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
  auto owner = graft::adopt(self);
  NSString *domain = [coder decodeObjectOfClass:[NSString class] forKey:@"NSDomain"];
  NSSet *classes = [NSSet setWithObjects:[NSDictionary class], [NSArray class], [NSString class],
                                         [NSDate class], [NSURL class], [NSError class], nil];
  if (NSSet *named = coder.allowedClasses) classes = [classes setByAddingObjectsFromSet:named];
  NSDictionary *info = [coder decodeObjectOfClasses:classes forKey:@"NSUserInfo"];
  NSInteger code = [coder decodeIntegerForKey:@"NSCode"];
  if (![domain isKindOfClass:[NSString class]] ||
      (info && ![info isKindOfClass:[NSDictionary class]])) {
    return refuse_damaged(coder, "error");
  }
  self = owner.detach();
  return [self initWithDomain:domain code:code userInfo:info];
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
  auto owner = graft::adopt(self);
  NSValue *value = [self isKindOfClass:[NSNumber class]] ? nil : decode_structure(coder);
  return value ? [value retain] : refuse_damaged(coder, "value");
}
@end

// As text, which macOS does not read.
@implementation NSDecimalNumber (NSCoding)
GRAFT_ARCHIVED_AS(NSDecimalNumber, NSDecimalNumber)

- (void)encodeWithCoder:(NSCoder *)coder {
  [self.stringValue encodeWithCoder:coder];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  auto owner = graft::adopt(self);
  NSString *text = [coder graft_decodePlain:[NSString class] forKey:@"NS.string"];
  return text ? [owner.detach() initWithString:text] : refuse_damaged(coder, "decimal number");
}
@end
