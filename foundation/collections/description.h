// The descriptions of collections, in macOS's property-list style.
#pragma once

#import <Foundation/NSDictionary.h>

namespace graft {

// Collections nested deeper than this, as one that contains itself is, raise when described.
constexpr size_t kMaxDescriptionDepth = 256;

NSString *describe_array(id<NSFastEnumeration> array, id locale, size_t level);
NSString *describe_set(id<NSFastEnumeration> set, id locale, size_t level);
NSString *describe_dictionary(NSDictionary *dictionary, id locale, size_t level);

NSString *join_descriptions(id<NSFastEnumeration> objects, NSString *separator);

}  // namespace graft
