// Printing a last message.
#include "foundation/platform/fatal.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace graft {

void abort_with_message(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vfprintf(stderr, format, arguments);
  va_end(arguments);
  std::fputc('\n', stderr);
  std::abort();
}

}  // namespace graft
