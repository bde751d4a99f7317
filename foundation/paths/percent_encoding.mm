// Percent-encoding of strings, and the characters that each part of a URL allows.
#import <Foundation/NSData.h>
#import <Foundation/NSValue.h>

#import "foundation/paths/url_access.h"
#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"
#include "foundation/text/numbers.h"

namespace graft {

NSString *string_of_part(const Url::Part &part) {
  return part ? autoreleased_string(Text(*part)) : nil;
}

NSString *percent_decoded_string(std::string_view text) {
  if (!text.contains('%')) return autoreleased(make_utf8_string(text));
  std::optional<std::string> bytes = percent_decode(text);
  return bytes ? autoreleased(make_utf8_string(*bytes)) : nil;
}

NSString *decoded_string_of_part(const Url::Part &part) {
  return part ? percent_decoded_string(*part) : nil;
}

NSNumber *number_of_port(const Url::Part &port) {
  return port && !port->empty() ? @(scan_decimal_integer(Text(*port)).clamped<NSInteger>()) : nil;
}

Url::Part encoded_part(NSString *string, NSCharacterSet *allowed) {
  if (string == nil) return std::nullopt;
  return percent_encode(utf8_of(string), characters_of(allowed));
}

}  // namespace graft

namespace {

NSString *percent_encoded_string(NSString *string, NSStringEncoding encoding,
                                 const graft::CharacterSet &allowed) {
  NSData *data = [string dataUsingEncoding:encoding];
  if (data == nil) return nil;
  return graft::string_of_part(
      graft::percent_encode({static_cast<const char *>(data.bytes), data.length}, allowed));
}

}  // namespace

@implementation NSCharacterSet (NSURLUtilities)

// clang-format off
GRAFT_STANDARD_SET(URLUserAllowedCharacterSet, "!!$$&.09;;==AZ__az~~", nullptr)
GRAFT_STANDARD_SET(URLPasswordAllowedCharacterSet, "!!$$&.09;;==AZ__az~~", nullptr)
GRAFT_STANDARD_SET(URLHostAllowedCharacterSet, "!!$$&.0;==A[]]__az~~", nullptr)
GRAFT_STANDARD_SET(URLPathAllowedCharacterSet, "!!$$&;==@Z__az~~", nullptr)
GRAFT_STANDARD_SET(URLQueryAllowedCharacterSet, "!!$$&;==?Z__az~~", nullptr)
GRAFT_STANDARD_SET(URLFragmentAllowedCharacterSet, "!!$$&;==?Z__az~~", nullptr)
// clang-format on

@end

@implementation NSString (NSURLUtilities)

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed {
  return percent_encoded_string(self, NSUTF8StringEncoding,
                                graft::characters_of(graft::Message{self, _cmd}.non_nil(allowed)));
}

- (NSString *)stringByRemovingPercentEncoding {
  return graft::percent_decoded_string(graft::utf8_of(self));
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
  return percent_encoded_string(self, encoding,
                                graft::characters_of(NSCharacterSet.URLQueryAllowedCharacterSet));
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
  NSData *data = [self dataUsingEncoding:encoding];
  auto bytes = graft::percent_decode({static_cast<const char *>(data.bytes), data.length});
  if (data == nil || !bytes) return nil;
  return graft::autoreleased([[NSString alloc] initWithBytes:bytes->data()
                                                      length:bytes->size()
                                                    encoding:encoding]);
}

@end
