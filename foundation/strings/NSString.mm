// The abstract string: its placeholder, initializers, equality, and strings cut from it.
#import <Foundation/NSData.h>
#import <Foundation/NSLocale.h>

#import "foundation/strings/string_support.h"
#include "foundation/support/static_object.h"
#include "foundation/unicode/encoding.h"

using graft::autoreleased;
using graft::autoreleased_string;
using graft::BorrowedText;
using graft::Message;
using graft::Text;
using graft::TextBuilder;

// What +alloc returns until an initializer says what the string holds.
@interface NSPlaceholderString : NSString
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSPlaceholderString);

// A placeholder is never initialized: it answers with another object.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-designated-initializers"
@implementation NSPlaceholderString

- (instancetype)init {
  return [self initWithGraftText:Text()];
}

- (instancetype)initWithGraftText:(Text)text {
  return static_cast<id>(graft::make_string(text));
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  return [self initWithGraftText:Text(characters, length, true)];
}

- (instancetype)initWithString:(NSString *)string {
  return graft::is_concrete_string(string) ? objc_retain(string) : [super initWithString:string];
}

@end

#pragma clang diagnostic pop

@implementation NSString

+ (instancetype)allocWithZone:(NSZone *)zone {
  static constinit graft::StaticObject placeholder{&graft_class_NSPlaceholderString};
  return self == [NSString class] ? placeholder.get() : [super allocWithZone:zone];
}

- (NSUInteger)length {
  graft::raise_abstract(self, _cmd);
}

- (unichar)characterAtIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  Message{self, _cmd}.within(range, self.length);
  for (NSUInteger i = 0; i < range.length; i++)
    buffer[i] = [self characterAtIndex:range.location + i];
}

- (void)getCharacters:(unichar *)buffer {
  [self getCharacters:buffer range:NSMakeRange(0, self.length)];
}

- (NSUInteger)hash {
  return BorrowedText(self).hash();
}

- (BOOL)isEqual:(id)other {
  if (self == other) return YES;
  if (!graft::is_concrete_string(other) && ![other isKindOfClass:[NSString class]]) return NO;
  return BorrowedText(self) == BorrowedText(other);
}

- (BOOL)isEqualToString:(NSString *)other {
  return self == other || (other != nil && BorrowedText(self) == BorrowedText(other));
}

- (NSString *)description {
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return graft::make_string(BorrowedText(self));
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return graft::make_mutable_string(BorrowedText(self));
}

@end

@implementation NSString (GraftText)

- (instancetype)initWithGraftText:(Text)text {
  std::u16string units(text.size(), 0);
  text.copy_to(units.data());
  return [self initWithCharacters:reinterpret_cast<const unichar *>(units.data())
                           length:units.size()];
}

@end

@implementation NSString (NSStringCreation)

+ (instancetype)string {
  return autoreleased([[self alloc] init]);
}

+ (instancetype)stringWithString:(NSString *)string {
  return autoreleased([[self alloc] initWithString:string]);
}

+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  return autoreleased([[self alloc] initWithCharacters:characters length:length]);
}

+ (instancetype)stringWithUTF8String:(const char *)bytes {
  if (bytes == nullptr) Message{self, _cmd}.refuse("NULL cString");
  return autoreleased([[self alloc] initWithUTF8String:bytes]);
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (bytes == nullptr) Message{self, _cmd}.refuse("NULL cString");
  return autoreleased([[self alloc] initWithCString:bytes encoding:encoding]);
}

+ (instancetype)stringWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *string = self == [NSString class] && format != nil
                         ? graft::make_formatted_string(format, arguments)
                         : [[self alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return autoreleased(string);
}

+ (instancetype)localizedStringWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *string = [[self alloc] initWithFormat:format
                                           locale:NSLocale.currentLocale
                                        arguments:arguments];
  va_end(arguments);
  return autoreleased(string);
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithGraftText:BorrowedText(Message{self, _cmd}.non_nil(string))];
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  graft::raise_abstract([self autorelease], _cmd);
}

- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)shouldFree {
  self = [self initWithCharacters:characters length:length];
  if (shouldFree) free(characters);
  return self;
}

- (instancetype)initWithUTF8String:(const char *)bytes {
  return [self initWithCString:bytes encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (bytes == nullptr) Message{self, _cmd}.refuse("NULL cString");
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
  return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)encoding {
  std::string_view view(
      length == 0 ? "" : Message{self, _cmd}.non_nil(static_cast<const char *>(bytes)), length);
  if (encoding == NSUTF8StringEncoding && graft::is_ascii(view))
    return [self initWithGraftText:view];
  const graft::Encoding *decoder = graft::Encoding::find(encoding);
  TextBuilder text;
  if (decoder != nullptr && decoder->decode(view, text))
    return [self initWithGraftText:text.text()];
  [self release];
  return nil;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)shouldFree {
  self = [self initWithBytes:bytes length:length encoding:encoding];
  if (self != nil && shouldFree) free(bytes);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  self = [self initWithFormat:format locale:nil arguments:arguments];
  va_end(arguments);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
  return [self initWithFormat:format locale:nil arguments:arguments];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ... {
  va_list arguments;
  va_start(arguments, locale);
  self = [self initWithFormat:format locale:locale arguments:arguments];
  va_end(arguments);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale arguments:(va_list)arguments {
  TextBuilder text;
  graft::append_formatted(text, Message{self, _cmd}.non_nil(format), locale, arguments);
  return [self initWithGraftText:text.text()];
}

@end

namespace {

NSString *make_substring(Message message, NSRange range) {
  BorrowedText text(message.receiver);
  return graft::make_string(text.slice(message.within(range, text.size())));
}

NSString *make_edited_string(Message message, NSRange range, NSString *replacement) {
  BorrowedText text(message.receiver);
  graft::TextRange replaced = message.within(range, text.size());
  TextBuilder result;
  result.append(text.slice(0, replaced.begin));
  result.append(BorrowedText(message.non_nil(replacement)));
  result.append(text.from(replaced.end));
  return graft::make_string(result.text());
}

}  // namespace

@implementation NSString (NSStringDeriving)

- (NSString *)substringFromIndex:(NSUInteger)index {
  NSUInteger length = self.length;
  if (index > length) Message{self, _cmd}.refuse_index(index, length);
  return autoreleased(make_substring({self, _cmd}, NSMakeRange(index, length - index)));
}

- (NSString *)substringToIndex:(NSUInteger)index {
  NSUInteger length = self.length;
  if (index > length) Message{self, _cmd}.refuse_index(index, length);
  return autoreleased(make_substring({self, _cmd}, NSMakeRange(0, index)));
}

- (NSString *)substringWithRange:(NSRange)range {
  return autoreleased(make_substring({self, _cmd}, range));
}

- (NSString *)stringByAppendingString:(NSString *)string {
  return autoreleased(make_edited_string({self, _cmd}, NSMakeRange(self.length, 0), string));
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
  TextBuilder result;
  result.append(BorrowedText(self));
  va_list arguments;
  va_start(arguments, format);
  graft::append_formatted(result, Message{self, _cmd}.non_nil(format), nil, arguments);
  va_end(arguments);
  return autoreleased_string(result.text());
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement {
  return autoreleased(make_edited_string({self, _cmd}, range, replacement));
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
  BorrowedText text(self);
  if (length <= text.size()) return autoreleased_string(text.slice(0, length));
  BorrowedText pad(Message{self, _cmd}.non_nil(padding));
  if (pad.empty()) Message{self, _cmd}.refuse("empty pad string");
  if (index >= pad.size()) Message{self, _cmd}.refuse("out of range padIndex");
  if (length > INT32_MAX) Message{self, _cmd}.refuse("length is past the limit of 2147483647");
  TextBuilder result;
  result.append(text);
  for (; result.size() < length; index = 0) {
    result.append(pad.slice(index, MIN(pad.size(), index + length - result.size())));
  }
  return autoreleased_string(result.text());
}

@end
