// NSData's bytes as C++ sees them.
#pragma once

#import <Foundation/NSData.h>

#include "foundation/data/byte_buffer.h"

namespace graft {

// Nil reads as empty.
inline std::string_view bytes_of(NSData *data) {
  return {static_cast<const char *>(data.bytes), data.length};
}

// Raises NSRangeException unless the range is within `length`.
void check_data_range(NSData *data, SEL selector, NSRange range, size_t length);

}  // namespace graft

@interface NSData ()
// Takes the buffer's bytes, without a copy where the class allows.
- (instancetype)initWithByteBuffer:(graft::ByteBuffer &)buffer;
@end
