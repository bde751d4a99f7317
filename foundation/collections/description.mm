// Indentation, quoting and key order in the descriptions of collections.
#include "foundation/collections/description.h"

#import <Foundation/NSData.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#include <stdio.h>

#include "foundation/collections/enumeration.h"
#include "foundation/collections/sorting.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/text/text_buffer.h"

namespace graft {
namespace {

thread_local size_t description_depth;

bool is_plain_word(Text text) {
  for (size_t i = 0; i < text.size(); ++i) {
    char16_t unit = text[i];
    char16_t lower = unit | 0x20;
    if (!(unit >= '0' && unit <= '9') && !(lower >= 'a' && lower <= 'z')) return false;
  }
  return !text.empty();
}

void append_quoted(TextBuffer &output, Text text) {
  constexpr std::string_view kEscaped = "\a\b\t\n\v\f\r\"\\";
  constexpr std::string_view kEscapes = "abtnvfr\"\\";
  output.append("\"");
  size_t written = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char16_t unit = text[i];
    if (unit >= ' ' && unit <= 0x7f && unit != '"' && unit != '\\') continue;
    output.append(text.slice(std::exchange(written, i + 1), i));
    if (unit > 0x7f) {
      char escape[sizeof "\\Uffff"];
      snprintf(escape, sizeof escape, "\\U%04x", unit);
      output.append(escape);
    } else if (size_t found = kEscaped.find(static_cast<char>(unit)); found != kEscaped.npos) {
      output.append("\\");
      output.append(kEscapes.substr(found, 1));
    } else {
      output.append_code_point(unit);
    }
  }
  output.append(text.from(written));
  output.append("\"");
}

// The text of one collection, between its brackets.
class Description {
 public:
  Description(Text opening, id locale, size_t level) : locale_(locale), level_(level) {
    if (description_depth == kMaxDescriptionDepth) {
      raise_invalid_argument("*** Cannot describe collections nested more than %zu deep",
                             kMaxDescriptionDepth);
    }
    ++description_depth;
    indent(level_);
    append(opening);
  }
  ~Description() { --description_depth; }

  void append(Text text) { output_.append(text); }
  void start_line() {
    append("\n");
    indent(level_ + 1);
  }

  // Only a set lays out the sets inside it; elsewhere they are quoted like any other object.
  void append_element(id object, bool nests_sets = false) {
    auto is = [object](Class cls) { return [object isKindOfClass:cls]; };
    if (is([NSString class])) return append_word(object);
    if (is([NSData class])) return append(BorrowedText([object description]));
    if (is([NSArray class]) || is([NSDictionary class]) ||
        (nests_sets && is([NSOrderedSet class]))) {
      return append(BorrowedText([object descriptionWithLocale:locale_ indent:level_ + 1]));
    }
    if (nests_sets && is([NSSet class])) {
      return append(BorrowedText(describe_set(object, locale_, level_ + 1)));
    }
    bool localizes = locale_ && [object respondsToSelector:@selector(descriptionWithLocale:)];
    append_word((localizes ? [object descriptionWithLocale:locale_] : [object description])
                    ?: @"(null)");
  }

  void append_list(id<NSFastEnumeration> collection, bool nests_sets) {
    Text separator;
    for (id object : snapshot(collection)) {
      append(std::exchange(separator, ","));
      start_line();
      append_element(object, nests_sets);
    }
  }

  NSString *finish(Text closing) {
    append("\n");
    indent(level_);
    append(closing);
    return [make_string(output_.text()) autorelease];
  }

 private:
  void indent(size_t level) {
    constexpr size_t kDeepestIndent = 100;
    output_.append_repeated(' ', 4 * MIN(level, kDeepestIndent));
  }

  void append_word(NSString *string) {
    BorrowedText text(string);
    is_plain_word(text) ? append(text) : append_quoted(output_, text);
  }

  TextBuffer output_;
  id locale_;
  size_t level_;
};

}  // namespace

NSString *describe_array(id<NSFastEnumeration> array, id locale, size_t level) {
  Description description("(", locale, level);
  description.append_list(array, false);
  return description.finish(")");
}

NSString *describe_set(id<NSFastEnumeration> set, id locale, size_t level) {
  Description description("{(", locale, level);
  description.append_list(set, true);
  return description.finish(")}");
}

NSString *describe_dictionary(NSDictionary *dictionary, id locale, size_t level) {
  ObjectDeque keys = snapshot(dictionary);
  bool all_strings = true;
  for (id key : keys) all_strings = all_strings && [key isKindOfClass:[NSString class]];
  if (all_strings) sort_objects({ dictionary, @selector(description) }, keys, @selector(compare:));

  Description description("{", locale, level);
  for (id key : keys) {
    description.start_line();
    description.append_element(key);
    description.append(" = ");
    description.append_element(Ref<>([dictionary objectForKey:key]).get());
    description.append(";");
  }
  return description.finish("}");
}

NSString *join_descriptions(id<NSFastEnumeration> objects, NSString *separator) {
  TextBuilder output;
  bool is_first = true;
  for (id object : snapshot(objects)) {
    if (!std::exchange(is_first, false)) output.append(BorrowedText(separator));
    output.append(BorrowedText(is_concrete_string(object) ? object : [object description]));
  }
  return [make_string(output.text()) autorelease];
}

}  // namespace graft
