#include "runtime/platform/diagnostics.h"

#include <unistd.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace graft {
namespace {

// One write, so that lines from different threads stay whole.
[[gnu::format(printf, 1, 0)]] void write_line(const char *format, va_list arguments) {
  std::array<char, 4096> text;
  std::vsnprintf(text.data(), text.size(), format, arguments);
  std::fprintf(stderr, "objc[%d]: %s\n", getpid(), text.data());
}

}  // namespace

void inform(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line(format, arguments);
  va_end(arguments);
}

void fatal(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line(format, arguments);
  va_end(arguments);
  std::abort();
}

void report(Severity severity, const char *format, ...) {
  if (severity == Severity::kIgnored) return;
  va_list arguments;
  va_start(arguments, format);
  write_line(format, arguments);
  va_end(arguments);
  if (severity == Severity::kFatal) std::abort();
}

}  // namespace graft
