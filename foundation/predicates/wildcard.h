// The patterns of LIKE.
#pragma once

#include "foundation/text/text.h"

namespace graft {

// `*` matches any run of characters, `?` any one, and a backslash makes the next one literal.
bool matches_wildcard(Text text, Text pattern);

}  // namespace graft
