// Memory for code made at run time. No page is ever writable and executable at once.
#pragma once

#include <cstddef>
#include <span>

namespace graft {

// Maps `size` bytes of code, filled with copies of `pattern`, and then `size` bytes of zeroed data.
std::byte *map_code_and_data(std::span<const std::byte> pattern, size_t size);

}  // namespace graft
