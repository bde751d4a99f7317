// NSUUID.
#import <Foundation/NSUUID.h>

#import <Foundation/NSString.h>
#include <stdlib.h>

#include <charconv>

#include "foundation/strings/string_access.h"
#include "foundation/support/ref.h"

static constexpr std::string_view kZeroUUID = "00000000-0000-0000-0000-000000000000";
// Where each byte's two digits start in the text.
static constexpr uint8_t kUUIDDigitOffsets[] = {0,  2,  4,  6,  9,  11, 14, 16,
                                                19, 21, 24, 26, 28, 30, 32, 34};

static bool parse_uuid(std::string text, uuid_t bytes) {
  if (text.size() != kZeroUUID.size()) return false;
  for (size_t offset : kUUIDDigitOffsets) {
    char *digits = &text[offset];
    if (std::from_chars(digits, digits + 2, *bytes++, 16).ptr != digits + 2) return false;
    digits[0] = digits[1] = '0';
  }
  return text == kZeroUUID;
}

@implementation NSUUID {
  uuid_t _bytes;
}

+ (instancetype)UUID {
  return graft::autoreleased([[self alloc] init]);
}

- (instancetype)init {
  uuid_t bytes;
  arc4random_buf(bytes, sizeof bytes);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;  // Version 4.
  bytes[8] = (bytes[8] & 0x3f) | 0x80;  // RFC 4122's variant.
  return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDString:(NSString *)string {
  uuid_t bytes;
  if (parse_uuid(graft::utf8_of(string), bytes)) return [self initWithUUIDBytes:bytes];
  [self release];
  return nil;
}

- (instancetype)initWithUUIDBytes:(const uuid_t)bytes {
  self = [super init];
  if (bytes) memcpy(_bytes, bytes, sizeof _bytes);
  return self;
}

- (void)getUUIDBytes:(uuid_t)bytes {
  memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSString *)UUIDString {
  std::string text(kZeroUUID);
  for (size_t i = 0; i < sizeof _bytes; i++) {
    text[kUUIDDigitOffsets[i]] = "0123456789ABCDEF"[_bytes[i] >> 4];
    text[kUUIDDigitOffsets[i] + 1] = "0123456789ABCDEF"[_bytes[i] & 15];
  }
  return graft::autoreleased(graft::make_ascii_string(text));
}

- (NSString *)description {
  return self.UUIDString;
}

- (NSComparisonResult)compare:(NSUUID *)other {
  uuid_t theirs = {};
  [other getUUIDBytes:theirs];
  int order = memcmp(_bytes, theirs, sizeof _bytes);
  return NSComparisonResult((order > 0) - (order < 0));
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSUUID class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
  return std::hash<std::string_view>()({reinterpret_cast<char *>(_bytes), sizeof _bytes});
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
