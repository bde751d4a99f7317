// The abstract mutable string, its placeholder, and the concrete one.
#import "foundation/strings/string_support.h"
#include "foundation/support/static_object.h"

using graft::BorrowedText;
using graft::Message;
using graft::Text;

@interface NSPlaceholderMutableString : NSMutableString
@end

GRAFT_DECLARE_CLASS_SYMBOL(NSPlaceholderMutableString);

@implementation NSPlaceholderMutableString

- (instancetype)init {
  return [self initWithGraftText:Text()];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithGraftText:(Text)text {
  return static_cast<id>(graft::make_mutable_string(text));
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  return [self initWithGraftText:Text(characters, length, true)];
}

@end

@implementation NSMutableString

+ (instancetype)allocWithZone:(NSZone *)zone {
  static constinit graft::StaticObject placeholder{&graft_class_NSPlaceholderMutableString};
  return self == [NSMutableString class] ? placeholder.get() : [super allocWithZone:zone];
}

+ (instancetype)stringWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  graft::raise_abstract(self, _cmd);
}

- (void)appendString:(NSString *)string {
  [self replaceCharactersInRange:NSMakeRange(self.length, 0)
                      withString:Message{self, _cmd}.non_nil(string)];
}

- (void)appendFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  auto string =
      graft::adopt(graft::make_formatted_string(Message{self, _cmd}.non_nil(format), arguments));
  va_end(arguments);
  [self appendString:string.get()];
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index {
  if (index > self.length) Message{self, _cmd}.refuse_index(index, self.length);
  [self replaceCharactersInRange:NSMakeRange(index, 0)
                      withString:Message{self, _cmd}.non_nil(string)];
}

- (void)deleteCharactersInRange:(NSRange)range {
  Message{self, _cmd}.within(range, self.length);
  [self replaceCharactersInRange:range withString:@""];
}

- (void)setString:(NSString *)string {
  [self replaceCharactersInRange:NSMakeRange(0, self.length)
                      withString:Message{self, _cmd}.non_nil(string)];
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range {
  Message message{self, _cmd};
  BorrowedText text(self);
  graft::TextBuilder result;
  size_t count = graft::replace_occurrences(
      text, message.within(range, text.size()), BorrowedText(message.non_nil(target)),
      BorrowedText(message.non_nil(replacement)), options, result);
  if (count > 0)
    [self replaceCharactersInRange:range
                        withString:graft::adopt(graft::make_string(result.text())).get()];
  return count;
}

@end

@implementation __NSCFMutableString

- (NSUInteger)length {
  return buffer_.size();
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return Message{self, _cmd}.character_at(buffer_.text(), index);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  Message{self, _cmd}.copy_characters(buffer_.text(), range, buffer);
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  Message message{self, _cmd};
  BorrowedText text(message.non_nil(string));
  buffer_.replace(message.within(range, buffer_.size()), text);
}

- (void)appendString:(NSString *)string {
  if (graft::is_string_object(string)) {
    buffer_.append(graft::string_object(string).text());
  } else {
    buffer_.append(BorrowedText(Message{self, _cmd}.non_nil(string)));
  }
}

- (void)appendFormat:(NSString *)format, ... {
  // Not straight into the buffer, since the receiver may be one of the arguments.
  graft::TextBuilder text;
  va_list arguments;
  va_start(arguments, format);
  graft::append_formatted(text, Message{self, _cmd}.non_nil(format), nil, arguments);
  va_end(arguments);
  buffer_.append(text.text());
}

@end

NSMutableString *graft::make_mutable_string(Text text) {
  __NSCFMutableString *string = class_createInstance([__NSCFMutableString self], 0);
  string->buffer_.append(text);
  return string;
}
