// Strings as bytes and C strings.
#import "foundation/data/NSData+Internal.h"
#import "foundation/strings/string_support.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/encoding.h"

using graft::BorrowedText;
using graft::Encoding;
using graft::Text;

NSExceptionName const NSCharacterConversionException = @"NSCharacterConversionException";

namespace {

// Nothing if the encoding is unknown or lacks a character.
std::optional<std::string> encode_whole(Text text, NSStringEncoding value,
                                        NSStringEncodingConversionOptions options = 0) {
  const Encoding *encoding = Encoding::find(value);
  if (encoding == nullptr) return std::nullopt;
  bool external = (options & NSStringEncodingConversionExternalRepresentation) != 0;
  std::string bytes(external ? encoding->byte_order_mark() : "");
  if (encoding->encode(text, (options & NSStringEncodingConversionAllowLossy) != 0, bytes) <
      text.size())
    return std::nullopt;
  return bytes;
}

// Finds by bisection the most whole characters that convert and fit. Returns their length in units.
size_t encode_what_fits(Text text, NSStringEncoding encoding,
                        NSStringEncodingConversionOptions options, size_t capacity,
                        std::string &bytes) {
  size_t done = 0;
  size_t least = 1;
  size_t most = text.size();
  for (size_t tried = std::min(most, capacity); least <= most;
       tried = least + std::min(least, (most - least) / 2)) {
    size_t length = graft::splits_surrogate_pair(text, tried) ? tried - 1 : tried;
    std::optional<std::string> encoded = encode_whole(text.slice(0, length), encoding, options);
    if (encoded && encoded->size() <= capacity) {
      bytes = std::move(*encoded);
      done = length;
      least = tried + 1;
    } else if (tried == 0) {
      break;
    } else {
      most = tried - 1;
    }
  }
  return done;
}

}  // namespace

@implementation NSString (NSStringEncodings)

+ (NSStringEncoding)defaultCStringEncoding {
  return NSUTF8StringEncoding;
}

- (const char *)UTF8String {
  return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (NSStringEncoding)fastestEncoding {
  return BorrowedText(self).is_ascii() ? NSASCIIStringEncoding : NSUnicodeStringEncoding;
}

- (NSStringEncoding)smallestEncoding {
  NSStringEncoding fastest = self.fastestEncoding;
  bool is_latin1 =
      fastest != NSASCIIStringEncoding && [self canBeConvertedToEncoding:NSISOLatin1StringEncoding];
  return is_latin1 ? NSISOLatin1StringEncoding : fastest;
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  BorrowedText text(self);
  if (!text.is_wide() && (encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding)) {
    return graft::is_string_object(self) ? text.narrow().data()
                                         : graft::autoreleased_c_string(text.narrow());
  }
  std::optional<std::string> bytes = encode_whole(text, encoding);
  return bytes ? graft::autoreleased_c_string(*bytes) : nullptr;
}

- (BOOL)getCString:(char *)buffer
         maxLength:(NSUInteger)capacity
          encoding:(NSStringEncoding)encoding {
  if (capacity > 0) buffer[0] = 0;
  std::optional<std::string> bytes = encode_whole(BorrowedText(self), encoding);
  if (!bytes) return NO;
  bytes->append(Encoding::find(encoding)->unit_size(), 0);
  if (bytes->size() > capacity) return NO;
  bytes->copy(buffer, bytes->size());
  return YES;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)usedLength
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
  BorrowedText text(self);
  graft::TextRange wanted = graft::Message{self, _cmd}.within(range, text.size());
  std::string bytes;
  size_t done = encode_what_fits(text.slice(wanted), encoding, options,
                                 buffer == nullptr ? SIZE_MAX : capacity, bytes);
  if (buffer != nullptr) bytes.copy(static_cast<char *>(buffer), bytes.size());
  graft::store_if_wanted(usedLength, bytes.size());
  graft::store_if_wanted(remaining, NSMakeRange(range.location + done, range.length - done));
  return done > 0 || range.length == 0;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
  return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy {
  BorrowedText text(self);
  if (!text.is_wide() && encoding == NSUTF8StringEncoding)
    return [NSData dataWithBytes:text.data() length:text.size()];
  if (encoding == NSUTF8StringEncoding) {
    graft::ByteBuffer utf8;
    utf8.reserve(graft::utf8_size(text.wide()));
    char *end = utf8.data();
    if (graft::write_utf8(text.wide(), end) == text.size()) {
      utf8.commit(end - utf8.data());
      return graft::autoreleased([[NSData alloc] initWithByteBuffer:utf8]);
    }
  }
  NSStringEncodingConversionOptions options = NSStringEncodingConversionExternalRepresentation;
  if (lossy) options |= NSStringEncodingConversionAllowLossy;
  std::optional<std::string> bytes = encode_whole(text, encoding, options);
  return bytes ? [NSData dataWithBytes:bytes->data() length:bytes->size()] : nil;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  return encode_whole(BorrowedText(self), encoding).has_value();
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  BorrowedText text(self);
  if (!text.is_wide() && encoding == NSUTF8StringEncoding) return text.size();
  return encode_whole(text, encoding).value_or("").size();
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)value {
  const Encoding *encoding = Encoding::find(value);
  return encoding == nullptr ? 0 : self.length * encoding->max_bytes_per_unit;
}

@end
