// Writes JSON as macOS lays it out.
#import "foundation/json/json_writer.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSString.h>
#include <math.h>

#include <charconv>

#import "foundation/data/NSData+Internal.h"
#include "foundation/json/json_reader.h"
#include "foundation/strings/string_access.h"
#include "foundation/values/number_access.h"

namespace graft {
namespace {

bool is_json_string(id object) {
  return is_concrete_string(object) || [object isKindOfClass:[NSString class]];
}

class JsonWriter {
 public:
  JsonWriter(NSJSONWritingOptions options, ByteBuffer &text) : options_(options), text_(text) {}

  JsonWriteError write(id object) {
    bool is_container =
        [object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSDictionary class]];
    if (is_container || (object && options_ & NSJSONWritingFragmentsAllowed)) {
      write_value(object);
    } else {
      refuse(@"Invalid top-level type in JSON write");
    }
    return error_;
  }

 private:
  bool refuse(NSString *cause, bool is_misuse = true) {
    error_ = {cause, is_misuse};
    return false;
  }

  bool write_value(id object) {
    if (is_tagged_number(object)) return write_number(object);
    if (is_json_string(object)) return write_string(object);
    if ([object isKindOfClass:[NSDictionary class]]) return write_dictionary(object);
    if ([object isKindOfClass:[NSArray class]]) {
      return write_container("[]", object, [&](id element) { return write_value(element); });
    }
    if (object == [NSNull null]) {
      text_.append("null");
    } else if (is_boolean_object(object)) {
      text_.append(object == boolean_object(true) ? "true" : "false");
    } else if ([object isKindOfClass:[NSNumber class]]) {
      return write_number(object);
    } else {
      return refuse([NSString stringWithFormat:@"Invalid type in JSON write (%@)", [object class]]);
    }
    return true;
  }

  bool write_dictionary(NSDictionary *dictionary) {
    for (id key in dictionary) {
      if (!is_json_string(key)) return refuse(@"Invalid (non-string) key in JSON dictionary");
    }
    id<NSFastEnumeration> keys = dictionary;
    if (options_ & NSJSONWritingSortedKeys) {
      keys = [dictionary.allKeys sortedArrayUsingComparator:^(NSString *left, NSString *right) {
        return [left compare:right
                     options:NSNumericSearch | NSCaseInsensitiveSearch | NSForcedOrderingSearch];
      }];
    }
    return write_container("{}", keys, [&](id key) {
      if (!write_string(key)) return false;
      text_.append(options_ & NSJSONWritingPrettyPrinted ? " : " : ":");
      return write_value([dictionary objectForKey:key]);
    });
  }

  template <typename WriteItem>
  bool write_container(const char *brackets, id<NSFastEnumeration> items, WriteItem write_item) {
    if (++depth_ > kMaxJsonNesting) {
      return refuse(@"Too many nested arrays or dictionaries (the limit is 512)", false);
    }
    text_.push_back(brackets[0]);
    bool is_empty = true;
    for (id item in items) {
      if (!std::exchange(is_empty, false)) text_.push_back(',');
      start_line(depth_);
      if (!write_item(item)) return false;
    }
    if (is_empty) start_line(0);
    start_line(--depth_);
    text_.push_back(brackets[1]);
    return true;
  }

  void start_line(size_t depth) {
    if (!(options_ & NSJSONWritingPrettyPrinted)) return;
    text_.push_back('\n');
    while (depth--) text_.append("  ");
  }

  bool write_number(NSNumber *object) {
    Number number = number_value(object);
    auto real = number.as<double>();
    if (isnan(real)) return refuse(@"Invalid number value (NaN) in JSON write");
    if (isinf(real)) return refuse(@"Invalid number value (infinite) in JSON write");
    if (!is_tagged_number(object) && [object isKindOfClass:[NSDecimalNumber class]]) {
      text_.append(utf8_of(object.stringValue));
      return true;
    }
    char digits[Number::kMaxTextLength];
    // Seventeen digits always read back as the same double.
    text_.append(
        {digits,
         number.is_real()
             ? std::to_chars(digits, std::end(digits), real, std::chars_format::general, 17).ptr
             : number.print(digits)});
    return true;
  }

  bool write_string(NSString *string) {
    BorrowedText units(string);
    NSData *utf8 = units.is_wide() ? [string dataUsingEncoding:NSUTF8StringEncoding] : nil;
    if (units.is_wide() && !utf8) return refuse(@"A string has an unpaired surrogate", false);
    text_.push_back('"');
    for (char byte : utf8 ? bytes_of(utf8) : units.narrow()) {
      if (static_cast<uint8_t>(byte) < ' ') {
        write_control_character(byte);
        continue;
      }
      if (byte == '"' || byte == '\\' ||
          (byte == '/' && !(options_ & NSJSONWritingWithoutEscapingSlashes))) {
        text_.push_back('\\');
      }
      text_.push_back(byte);
    }
    text_.push_back('"');
    return true;
  }

  void write_control_character(char byte) {
    text_.push_back('\\');
    if (size_t known = std::string_view("\b\f\n\r\t").find(byte); known != std::string_view::npos) {
      return text_.push_back("bfnrt"[known]);
    }
    text_.append(byte < 16 ? "u000" : "u001");
    text_.push_back("0123456789abcdef"[byte & 15]);
  }

  NSJSONWritingOptions options_;
  ByteBuffer &text_;
  size_t depth_ = 0;
  JsonWriteError error_;
};

}  // namespace

JsonWriteError write_json(id object, NSJSONWritingOptions options, ByteBuffer &text) {
  return JsonWriter(options, text).write(object);
}

}  // namespace graft
