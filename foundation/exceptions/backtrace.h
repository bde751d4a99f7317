// Recording the call stack quickly, and naming its frames later.
#pragma once

#include <stdint.h>

#include <string>
#include <vector>

namespace graft {

inline constexpr size_t kMaxBacktraceFrames = 128;

// The return addresses above the function that calls this, innermost first.
std::vector<uintptr_t> capture_backtrace();

// One line for each address, as macOS prints them: "3   program   0x000055… -[Class method] + 42".
std::vector<std::string> describe_backtrace(const std::vector<uintptr_t> &addresses);

// Empty if no symbol covers the address.
std::string name_of_function_at(uintptr_t address);

}  // namespace graft
