// Splitting a predicate format into tokens.
#pragma once

#include <optional>

#include "foundation/support/allocator.h"
#include "foundation/text/text.h"

namespace graft {

struct FormatToken {
  enum class Kind : uint8_t {
    kWord,         // A keyword, a function's name or a key path, such as a.@sum.b.
    kEscapedWord,  // #size: a key path that is spelt like a keyword.
    kVariable,
    kNumber,
    kString,  // Its escapes are still in it.
    kSpecifier,
    kSymbol,
    kEnd,
  };

  Kind kind;
  // Without the quotes, or the leading #, $ or %.
  Text text;

  // Whether it is this symbol, or this upper-case keyword in any case.
  bool is(std::string_view spelling) const;
};

// The last token is kEnd. Empty if a string is not closed.
std::optional<Buffer<FormatToken>> split_format(Text format);

}  // namespace graft
