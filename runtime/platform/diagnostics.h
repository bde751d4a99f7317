// Messages on standard error, in the form that Apple's runtime uses: "objc[pid]: text".
#pragma once

#include "runtime/platform/options.h"

namespace graft {

[[gnu::cold, gnu::format(printf, 1, 2)]] void inform(const char *format, ...);

// Reports misuse that the program cannot survive, and aborts.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void fatal(const char *format, ...);

// Reports a mistake as loudly as the user has asked.
[[gnu::cold, gnu::format(printf, 2, 3)]] void report(Severity severity, const char *format, ...);

}  // namespace graft
