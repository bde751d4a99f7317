// NSData, and its concrete class.
#import "foundation/data/NSData+Internal.h"

#import <Foundation/NSString.h>
#include <string.h>

#include <string>

#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

using graft::bytes_of;
using DataDeallocator = void (^)(void *, NSUInteger);

static DataDeallocator const kFreeBytes = ^(void *bytes, NSUInteger) {
  free(bytes);
};

void graft::check_data_range(NSData *data, SEL selector, NSRange range, size_t length) {
  if (range.location > length || range.length > length - range.location) {
    raise_range("*** -[%s %s]: range {%lu, %lu} exceeds data length %zu", object_getClassName(data),
                sel_getName(selector), range.location, range.length, length);
  }
}

// Groups of four bytes, or one run if `grouped` is false.
static NSString *hex_of(std::string_view bytes, bool grouped) {
  std::string text;
  for (size_t i = 0; i < bytes.size(); i++) {
    if (grouped && i && i % 4 == 0) text += ' ';
    text += "0123456789abcdef"[bytes[i] >> 4 & 15];
    text += "0123456789abcdef"[bytes[i] & 15];
  }
  return [NSString stringWithUTF8String:text.c_str()];
}

static size_t find_bytes(std::string_view bytes, std::string_view sought, bool backwards) {
  if (backwards) {
    // Searching reversed copies keeps memmem()'s linear worst case, which rfind() lacks.
    size_t found = find_bytes(std::string(bytes.rbegin(), bytes.rend()),
                              std::string(sought.rbegin(), sought.rend()), false);
    return found == bytes.npos ? found : bytes.size() - sought.size() - found;
  }
  const void *found = memmem(bytes.data(), bytes.size(), sought.data(), sought.size());
  return found ? static_cast<const char *>(found) - bytes.data() : bytes.npos;
}

@interface NSConcreteData : NSData
@end

@implementation NSData

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == [NSData class] ? [NSConcreteData allocWithZone:zone] : [super allocWithZone:zone];
}

- (NSUInteger)length {
  graft::raise_abstract(self, _cmd);
}

- (const void *)bytes {
  graft::raise_abstract(self, _cmd);
}

+ (instancetype)data {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length {
  return graft::autoreleased([[self alloc] initWithBytes:bytes length:length]);
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [self dataWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)frees {
  return graft::autoreleased([[self alloc] initWithBytesNoCopy:bytes
                                                        length:length
                                                  freeWhenDone:frees]);
}

+ (instancetype)dataWithData:(NSData *)data {
  return graft::autoreleased([[self alloc] initWithData:data]);
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  auto owner = graft::adopt(self);
  graft::ByteBuffer buffer;
  if (bytes) {
    buffer.append({static_cast<const char *>(bytes), length});
  } else {
    buffer.resize(length);
  }
  return [owner.detach() initWithByteBuffer:buffer];
}

- (instancetype)initWithByteBuffer:(graft::ByteBuffer &)buffer {
  size_t length = buffer.size();
  return [self initWithBytesNoCopy:buffer.release() length:length deallocator:kFreeBytes];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [self initWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)frees {
  return [self initWithBytesNoCopy:bytes
                            length:length
                       deallocator:frees ? kFreeBytes : DataDeallocator()];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(DataDeallocator)deallocator {
  if (deallocator) deallocator(bytes, length);
  graft::raise_abstract([self autorelease], _cmd);
}

- (instancetype)initWithData:(NSData *)data {
  return [self initWithBytes:data.bytes length:data.length];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableData alloc] initWithData:self];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length {
  bytes_of(self).copy(static_cast<char *>(buffer), length);
}

- (void)getBytes:(void *)buffer range:(NSRange)range {
  graft::check_data_range(self, _cmd, range, self.length);
  bytes_of(self).copy(static_cast<char *>(buffer), range.length, range.location);
}

- (NSData *)subdataWithRange:(NSRange)range {
  graft::check_data_range(self, _cmd, range, self.length);
  return [NSData dataWithBytes:bytes_of(self).data() + range.location length:range.length];
}

- (NSRange)rangeOfData:(NSData *)sought options:(NSDataSearchOptions)options range:(NSRange)range {
  if (!sought) {
    graft::raise_invalid_argument("*** -[%s %s]: nil data", object_getClassName(self),
                                  sel_getName(_cmd));
  }
  graft::check_data_range(self, _cmd, range, self.length);
  size_t length = sought.length;
  if (length == 0 || length > range.length) return {NSNotFound, 0};
  bool backwards = options & NSDataSearchBackwards;
  if (options & NSDataSearchAnchored) {
    range = {backwards ? NSMaxRange(range) - length : range.location, length};
  }
  std::string_view bytes = bytes_of(self).substr(range.location, range.length);
  size_t found = find_bytes(bytes, bytes_of(sought), backwards);
  return found == bytes.npos ? NSRange{NSNotFound, 0} : NSRange{range.location + found, length};
}

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
  BOOL stop = NO;
  if (self.length) block(self.bytes, {0, self.length}, &stop);
}

- (BOOL)isEqualToData:(NSData *)other {
  return other && bytes_of(self) == bytes_of(other);
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSData class]] && [self isEqualToData:other]);
}

- (NSUInteger)hash {
  return std::hash<std::string_view>()(bytes_of(self));
}

- (NSString *)description {
  std::string_view bytes = bytes_of(self);
  if (bytes.size() <= 24) {
    return [NSString
        stringWithFormat:@"{length = %zu, bytes = 0x%@}", bytes.size(), hex_of(bytes, false)];
  }
  return [NSString stringWithFormat:@"{length = %zu, bytes = 0x%@ ... %@ }", bytes.size(),
                                    hex_of(bytes.substr(0, 16), true),
                                    hex_of(bytes.substr(bytes.size() - 8), true)];
}

- (NSString *)debugDescription {
  return [NSString stringWithFormat:@"<%@>", hex_of(bytes_of(self), true)];
}

@end

@implementation NSConcreteData {
  void *_bytes;
  NSUInteger _length;
  DataDeallocator _deallocator;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(DataDeallocator)deallocator {
  _bytes = bytes;
  _length = length;
  _deallocator = [deallocator copy];
  return self;
}

- (void)dealloc {
  if (_deallocator) _deallocator(_bytes, _length);
  [_deallocator release];
  [super dealloc];
}

- (NSUInteger)length {
  return _length;
}

- (const void *)bytes {
  return _bytes;
}

// Borrowed bytes may change or go away, so only bytes that this owns are shared.
- (id)copyWithZone:(NSZone *)zone {
  return _deallocator || !_length ? [self retain] : [super copyWithZone:zone];
}

@end
