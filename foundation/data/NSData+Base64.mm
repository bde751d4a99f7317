// NSData to and from Base64.
#import "foundation/data/NSData+Internal.h"

#include "foundation/data/base64.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

static graft::ByteBuffer base64_of(NSData *data, NSDataBase64EncodingOptions options) {
  size_t line_length = 0;
  if (options & NSDataBase64Encoding76CharacterLineLength) line_length = 76;
  if (options & NSDataBase64Encoding64CharacterLineLength) line_length = 64;
  bool has_return = options & NSDataBase64EncodingEndLineWithCarriageReturn;
  bool has_feed = options & NSDataBase64EncodingEndLineWithLineFeed;
  const char *line_end = has_return == has_feed ? "\r\n" : has_feed ? "\n" : "\r";
  return graft::encode_base64(graft::bytes_of(data), line_length, line_end);
}

static id init_from_base64(NSData *data, id source, std::string_view text,
                           NSDataBase64DecodingOptions options) {
  auto owner = graft::adopt(data);
  if (!source) graft::raise_invalid_argument("*** -[NSData initWithBase64Encoded…]: nil argument");
  auto bytes = graft::decode_base64(text, options & NSDataBase64DecodingIgnoreUnknownCharacters);
  return bytes ? [owner.detach() initWithByteBuffer:*bytes] : nil;
}

@implementation NSData (NSDataBase64)

- (instancetype)initWithBase64EncodedString:(NSString *)text
                                    options:(NSDataBase64DecodingOptions)options {
  graft::BorrowedText borrowed((id)text);
  if (!borrowed.is_wide()) return init_from_base64(self, (id)text, borrowed.narrow(), options);
  return init_from_base64(self, (id)text, graft::utf8_of((id)text), options);
}

- (instancetype)initWithBase64EncodedData:(NSData *)text
                                  options:(NSDataBase64DecodingOptions)options {
  return init_from_base64(self, text, graft::bytes_of(text), options);
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
  graft::ByteBuffer text = base64_of(self, options);
  return graft::autoreleased(graft::make_ascii_string({text.data(), text.size()}));
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options {
  graft::ByteBuffer text = base64_of(self, options);
  return graft::autoreleased([[NSData alloc] initWithByteBuffer:text]);
}

@end
