// Moves the parts of a URL between C++ and objects.
#pragma once

#import <Foundation/NSURL.h>

#include "foundation/paths/url.h"

namespace graft {

// Each of these gives nil, or an absent part, for the other.
NSString *string_of_part(const Url::Part &part);
// Also nil if the escapes are not UTF-8.
NSString *decoded_string_of_part(const Url::Part &part);
NSString *percent_decoded_string(std::string_view text);
NSNumber *number_of_port(const Url::Part &port);
Url::Part encoded_part(NSString *string, NSCharacterSet *allowed);

}  // namespace graft
