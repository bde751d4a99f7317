// NSMutableData, and its concrete class.
#import "foundation/data/NSData+Internal.h"

#include <string.h>

#include <optional>

#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

// Whether growing the data could move `bytes`.
static bool points_into(std::string_view data, const void *bytes) {
  return reinterpret_cast<uintptr_t>(bytes) - reinterpret_cast<uintptr_t>(data.data()) <
         data.size();
}

// The range must start within the data, and may run past its end. Null bytes are zeros. `resize`
// makes a range within the data `length` bytes long, and returns the data's bytes.
template <typename Resize>
static void replace_bytes(NSData *data, SEL selector, std::string_view old, NSRange range,
                          const void *bytes, size_t length, Resize resize) {
  if (range.location > old.size() || NSMaxRange(range) < range.location) {
    graft::check_data_range(data, selector, range, old.size());
  }
  graft::check_data_size(length);
  std::optional<graft::ByteBuffer> own_bytes;
  if (points_into(old, bytes))
    bytes = own_bytes.emplace(std::string_view(static_cast<const char *>(bytes), length)).data();
  range.length = MIN(range.length, old.size() - range.location);
  char *start = resize(range) + range.location;
  if (length) bytes ? memcpy(start, bytes, length) : memset(start, 0, length);
}

@interface NSConcreteMutableData : NSMutableData
@end

@implementation NSMutableData

@dynamic length;

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableData class]) return [NSConcreteMutableData allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (void *)mutableBytes {
  graft::raise_abstract(self, _cmd);
}

- (void)setLength:(NSUInteger)length {
  graft::raise_abstract(self, _cmd);
}

+ (instancetype)dataWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

+ (instancetype)dataWithLength:(NSUInteger)length {
  return graft::autoreleased([[self alloc] initWithLength:length]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length {
  return [self initWithBytes:nullptr length:length];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  auto owner = graft::adopt([self initWithCapacity:length]);
  [owner.get() appendBytes:bytes length:length];
  if (deallocator) deallocator(bytes, length);
  return owner.detach();
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  [self replaceBytesInRange:{self.length, 0} withBytes:bytes length:length];
}

- (void)appendData:(NSData *)data {
  [self appendBytes:data.bytes length:data.length];
}

- (void)setData:(NSData *)data {
  [self replaceBytesInRange:{0, self.length} withBytes:data.bytes length:data.length];
}

- (void)increaseLengthBy:(NSUInteger)extra {
  graft::check_data_size(extra);
  self.length += extra;
}

- (void)resetBytesInRange:(NSRange)range {
  [self replaceBytesInRange:range withBytes:nullptr length:range.length];
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
  [self replaceBytesInRange:range withBytes:bytes length:range.length];
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
  std::string_view old = graft::bytes_of(self);
  replace_bytes(self, _cmd, old, range, bytes, length, [&](NSRange edited) {
    size_t tail = old.size() - NSMaxRange(edited);
    size_t new_size = edited.location + length + tail;
    if (new_size > old.size()) self.length = new_size;
    char *start = static_cast<char *>(self.mutableBytes) + edited.location;
    if (tail && new_size != old.size()) memmove(start + length, start + edited.length, tail);
    if (new_size < old.size()) self.length = new_size;
    return static_cast<char *>(self.mutableBytes);
  });
}

@end

@implementation NSConcreteMutableData {
  graft::ByteBuffer _buffer;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  auto owner = graft::adopt(self);
  _buffer.reserve(capacity);
  return owner.detach();
}

- (instancetype)initWithByteBuffer:(graft::ByteBuffer &)buffer {
  _buffer = std::move(buffer);
  return self;
}

- (NSUInteger)length {
  return _buffer.size();
}

- (void)setLength:(NSUInteger)length {
  _buffer.resize(length);
}

- (const void *)bytes {
  return _buffer.data();
}

- (void *)mutableBytes {
  return _buffer.data();
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
  replace_bytes(self, _cmd, {_buffer.data(), _buffer.size()}, range, bytes, length,
                [&](NSRange edited) {
                  _buffer.resize_range(edited.location, edited.length, length);
                  return _buffer.data();
                });
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  if (!bytes || points_into({_buffer.data(), _buffer.size()}, bytes)) {
    return [super appendBytes:bytes length:length];
  }
  _buffer.append({static_cast<const char *>(bytes), length});
}

@end
