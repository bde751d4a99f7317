// Formats whose arguments are a va_list, and NSLog.
#import <Foundation/NSLocale.h>

#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <ctime>

#import "foundation/strings/string_support.h"
#include "foundation/text/format.h"
#include "foundation/text/utf.h"

@protocol GraftLocalizedDescription
- (NSString *)descriptionWithLocale:(id)locale;
@end

namespace graft {
namespace {

class VariadicSource final : public FormatSource {
 public:
  VariadicSource(va_list arguments, id locale) : locale_(locale) { va_copy(arguments_, arguments); }
  ~VariadicSource() { va_end(arguments_); }

  void read_argument(ArgumentType type, FormatArgument &argument) override {
    if (type == ArgumentType::kWord) {
      argument.word = va_arg(arguments_, uint64_t);
    } else if (type == ArgumentType::kInt) {
      argument.word = va_arg(arguments_, unsigned);
    } else if (type == ArgumentType::kDouble) {
      argument.real = va_arg(arguments_, double);
    } else {
      argument.long_real = va_arg(arguments_, long double);
    }
  }

  void append_referent(TextBuffer &out, char16_t letter, const void *pointer,
                       size_t limit) override {
    if (letter == '@') {
      id description = describe(static_cast<id>(pointer));
      out.append(BorrowedText(description != nil ? description : @"(null)"));
    } else if (pointer == nullptr) {
      out.append(std::string_view("(null)").substr(0, limit));
    } else if (letter == 's') {
      const auto *bytes = static_cast<const char *>(pointer);
      append_system_text(out, {bytes, limit == SIZE_MAX ? strlen(bytes) : strnlen(bytes, limit)});
    } else {
      const auto *units = static_cast<const char16_t *>(pointer);
      size_t length = 0;
      while (length < limit && units[length] != 0) length++;
      out.append(std::u16string_view(units, length));
    }
  }

 private:
  id describe(id object) const {
    if (is_concrete_string(object)) return object;
    if (locale_ != nil && [object respondsToSelector:@selector(descriptionWithLocale:)]) {
      return [static_cast<id<GraftLocalizedDescription>>(object) descriptionWithLocale:locale_];
    }
    return [object description];
  }

  va_list arguments_;
  id locale_;
};

void expand_format(TextBuffer &out, NSString *format, FormatSource &source) {
  // An argument's -description could edit a mutable format.
  Ref<NSString *> copy;
  if (!is_concrete_string(format)) copy = adopt<NSString *>([format copy]);
  if (append_format(out, BorrowedText(copy ? copy.get() : format), source)) return;
  raise_invalid_argument(
      "The format \"%@\" has a width or precision over %d, or a position over %d", format,
      Conversion::kMaxWidth, Conversion::kMaxPosition);
}

// "2001-02-03 04:05:06.789 program[process:thread] "
std::string log_line_prefix() {
  timeval now{};
  gettimeofday(&now, nullptr);
  tm local{};
  char date[32];
  (void)strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &local));
  char prefix[384];
  (void)snprintf(prefix, sizeof prefix, "%s.%03ld %.255s[%d:%d] ", date, now.tv_usec / 1000,
                 program_invocation_short_name, getpid(), gettid());
  return prefix;
}

}  // namespace

void append_formatted(TextBuffer &out, NSString *format, id locale, va_list arguments) {
  VariadicSource source(arguments, locale);
  if (locale == nil) return expand_format(out, format, source);
  BorrowedText decimal([locale objectForKey:NSLocaleDecimalSeparator]);
  BorrowedText grouping([locale objectForKey:NSLocaleGroupingSeparator]);
  if (!decimal.empty()) source.decimal_separator = decimal;
  source.grouping_separator = grouping;
  expand_format(out, format, source);
}

NSString *make_formatted_string(NSString *format, va_list arguments) {
  TextBuilder text;
  VariadicSource source(arguments, nil);
  expand_format(text, format, source);
  return make_string(text.text());
}

}  // namespace graft

void NSLogv(NSString *format, va_list arguments) {
  int callers_errno = errno;
  graft::TextBuilder message;
  graft::with_autorelease_pool([&] { graft::append_formatted(message, format, nil, arguments); });
  std::string line = graft::log_line_prefix() + graft::to_utf8(message.text());
  if (!line.ends_with('\n')) line += '\n';
  // One call, so that lines from different threads stay whole.
  (void)fwrite(line.data(), 1, line.size(), stderr);
  errno = callers_errno;
}

void NSLog(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSLogv(format, arguments);
  va_end(arguments);
}
