// Messages on standard error, in the form that Apple's runtime uses: "objc[pid]: text".
#pragma once

namespace graft {

[[gnu::cold, gnu::format(printf, 1, 2)]] void inform(const char *format, ...);

// Reports misuse that the program cannot survive, and aborts.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void fatal(const char *format, ...);

}  // namespace graft
