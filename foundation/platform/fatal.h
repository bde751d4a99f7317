// Ending the process for misuse that cannot be reported to the caller.
#pragma once

namespace graft {

[[noreturn, gnu::format(printf, 1, 2)]] void abort_with_message(const char *format, ...);

}  // namespace graft
