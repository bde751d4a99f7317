// NSDecimal to and from text. Its arithmetic is declared in <Foundation/NSDecimal.h>.
#pragma once

#include <Foundation/NSDecimal.h>

#include <string>

namespace graft {

inline constexpr NSDecimal kDecimalNaN = {0, 0, 1, 0, 0, {}};

// Reads the number at the start of the text, after any spaces. NaN if there is none or it is out of
// range.
NSDecimal parse_decimal(std::string_view text, std::string_view point = ".");

// Plain digits, never with an exponent.
std::string decimal_text(const NSDecimal &number, std::string_view point = ".");

}  // namespace graft
