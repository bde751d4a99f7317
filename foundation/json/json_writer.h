// Turns Foundation's objects into JSON text.
#pragma once

#import <Foundation/NSJSONSerialization.h>

#include "foundation/data/byte_buffer.h"

namespace graft {

struct JsonWriteError {
  // Nil on success.
  NSString *cause = nil;
  // Whether the object has a type or value that JSON lacks, rather than being past a limit.
  bool is_misuse = false;
};

JsonWriteError write_json(id object, NSJSONWritingOptions options, ByteBuffer &text);

}  // namespace graft
