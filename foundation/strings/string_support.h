// What the files that implement NSString's methods share.
#pragma once

#import <Foundation/NSString.h>

#include <optional>

#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/text/text_buffer.h"

@interface NSString (GraftText)
// What every initializer comes down to. For a user's subclass it is -initWithCharacters:length:.
- (instancetype)initWithGraftText:(graft::Text)text;
@end

// Foundation's own mutable string.
@interface __NSCFMutableString : NSMutableString {
 @public
  graft::TextBuffer buffer_;
}
@end

namespace graft {

struct SearchOptions;

// These return a new reference.
NSMutableString *make_mutable_string(Text text);
NSString *make_formatted_string(NSString *format, va_list arguments);

inline NSString *autoreleased_string(Text text) { return autoreleased(make_string(text)); }

// A string with the text of `result`, which is the source itself if that is immutable and equal.
inline NSString *string_derived_from(NSString *source, Text source_text, Text result) {
  if (!is_string_object(source) || result != source_text) return autoreleased_string(result);
  return autoreleased([source retain]);
}

// Bytes that are not UTF-8, which a file's name may be, are read as Latin-1.
void append_system_text(TextBuffer &out, std::string_view bytes);
NSString *autoreleased_system_string(std::string_view bytes);

// A copy of the bytes and a terminator, which lasts as long as the current autorelease pool.
const char *autoreleased_c_string(std::string_view bytes);

// The locale is an NSLocale or nil.
void append_formatted(TextBuffer &out, NSString *format, id locale, va_list arguments);

// Empty for nil, and the current locale's for anything else that is not an NSLocale.
std::string identifier_of_locale(id locale);

SearchOptions search_options(NSStringCompareOptions options);

// Appends `range` of the text with each occurrence replaced, and returns how many there were.
size_t replace_occurrences(Text text, TextRange range, Text target, Text replacement,
                           NSStringCompareOptions options, TextBuffer &out);

// The message being answered, so that a refusal can name it.
struct Message {
  id receiver;
  SEL selector;

  [[noreturn]] void refuse(const char *reason) const;
  [[noreturn]] void refuse_index(NSUInteger index, size_t length) const;
  [[noreturn]] void refuse_range(NSRange range, size_t length) const;

  template <typename T>
  T *non_nil(T *argument) const {
    if (argument == nullptr) [[unlikely]]
      refuse("nil argument");
    return argument;
  }

  TextRange within(NSRange range, size_t length) const {
    if (range.location > length || range.length > length - range.location) [[unlikely]]
      refuse_range(range, length);
    return {range.location, NSMaxRange(range)};
  }

  unichar character_at(Text text, NSUInteger index) const {
    if (index >= text.size()) [[unlikely]]
      refuse_index(index, text.size());
    return text[index];
  }

  void copy_characters(Text text, NSRange range, unichar *buffer) const {
    text.slice(within(range, text.size())).copy_to(reinterpret_cast<char16_t *>(buffer));
  }
};

inline NSRange to_ns_range(TextRange range) { return {range.begin, range.size()}; }

inline NSRange to_ns_range(std::optional<TextRange> range) {
  return range ? to_ns_range(*range) : NSMakeRange(NSNotFound, 0);
}

// Stores a result that the caller may not have asked for.
template <typename T>
void store_if_wanted(T *destination, std::type_identity_t<T> value) {
  if (destination != nullptr) *destination = value;
}

}  // namespace graft
