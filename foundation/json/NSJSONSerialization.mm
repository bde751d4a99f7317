// NSJSONSerialization: text encodings, options and errors around the reader and the writer.
#import <Foundation/NSJSONSerialization.h>

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

#include <algorithm>

#import "foundation/data/NSData+Internal.h"
#import "foundation/json/json_writer.h"
#import "foundation/json/object_builder.h"
#include "foundation/support/raise.h"

// By a byte-order mark, or else by the zeros around the first character, which is always ASCII.
static NSStringEncoding json_encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.size() < 2) return NSUTF8StringEncoding;
  if (bytes.starts_with("\0\0"sv)) return NSUTF32BigEndianStringEncoding;
  if (bytes[0] == 0 || bytes.starts_with("\xfe\xff")) return NSUTF16BigEndianStringEncoding;
  if (bytes[1] != 0 && !bytes.starts_with("\xff\xfe")) return NSUTF8StringEncoding;
  return bytes.substr(2).starts_with("\0\0"sv) ? NSUTF32LittleEndianStringEncoding
                                               : NSUTF16LittleEndianStringEncoding;
}

// Nil if the data is not in the encoding that it seems to have.
static NSData *json_as_utf8(NSData *data) {
  NSStringEncoding encoding = json_encoding_of(graft::bytes_of(data));
  if (encoding == NSUTF8StringEncoding) return data;
  auto text = graft::adopt([[NSString alloc] initWithData:data encoding:encoding]);
  return [text.get() dataUsingEncoding:NSUTF8StringEncoding];
}

// Lines count from one, and columns, in bytes of UTF-8, from zero.
static NSError *json_reading_error(std::string_view text, graft::JsonError error) {
  std::string_view before = text.substr(0, error.offset);
  NSString *description =
      [NSString stringWithFormat:@"%s around line %zd, column %zu.", error.cause,
                                 std::count(before.begin(), before.end(), '\n') + 1,
                                 before.size() - (before.rfind('\n') + 1)];
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:NSPropertyListReadCorruptError
                         userInfo:@{
                           NSDebugDescriptionErrorKey : description,
                           @"NSJSONSerializationErrorIndex" : @(error.offset)
                         }];
}

static graft::JsonError read_json_document(std::string_view text, NSJSONReadingOptions options,
                                           graft::JsonVisitor &visitor) {
  size_t start = text.find_first_not_of(" \t\r\n");
  if (start != text.npos && text[start] != '[' && text[start] != '{' &&
      !(options & NSJSONReadingFragmentsAllowed)) {
    return {"JSON text did not start with array or object and option to allow fragments not set.",
            start};
  }
  return graft::read_json(text, visitor);
}

@implementation NSJSONSerialization

+ (id)JSONObjectWithData:(NSData *)data
                 options:(NSJSONReadingOptions)options
                   error:(NSError **)error {
  if (!data) graft::raise_invalid_argument("data parameter is nil");
  NSData *utf8 = json_as_utf8(data);
  std::string_view text = graft::bytes_of(utf8);
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  graft::JsonObjectBuilder builder(options);
  graft::JsonError failure = utf8 ? read_json_document(text, options, builder)
                                  : graft::JsonError{"Invalid UTF-16 or UTF-32", 0};
  if (!failure.cause) return objc_retainAutorelease(builder.result());
  if (error) *error = json_reading_error(text, failure);
  return nil;
}

+ (BOOL)isValidJSONObject:(id)object {
  graft::ByteBuffer text;
  return !graft::write_json(object, 0, text).cause;
}

+ (NSData *)dataWithJSONObject:(id)object
                       options:(NSJSONWritingOptions)options
                         error:(NSError **)error {
  graft::ByteBuffer text;
  graft::JsonWriteError failure = graft::write_json(object, options, text);
  if (!failure.cause) return [[[NSData alloc] initWithByteBuffer:text] autorelease];
  if (failure.is_misuse) graft::raise_invalid_argument("%@", failure.cause);
  if (error) {
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSPropertyListWriteInvalidError
                             userInfo:@{NSDebugDescriptionErrorKey : failure.cause}];
  }
  return nil;
}

@end
