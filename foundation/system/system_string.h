// Strings from names and arguments that the system supplies.
#pragma once

#import <Foundation/NSString.h>

#include <string_view>

namespace graft {

// The bytes need not be UTF-8, and must not go missing for that.
inline NSString *string_from_system(std::string_view bytes) {
  auto decode = [&](NSStringEncoding encoding) {
    return [[NSString alloc] initWithBytes:bytes.data() length:bytes.size() encoding:encoding];
  };
  return [decode(NSUTF8StringEncoding) ?: decode(NSISOLatin1StringEncoding) autorelease];
}

}  // namespace graft
