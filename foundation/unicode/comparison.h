// Ordering text. Results are negative, zero or positive.
#pragma once

#include "foundation/unicode/mapping.h"

namespace graft {

struct Ordering {
  Folding folding;
  bool numeric = false;  // Runs of digits compare by value.
};

// By code unit, after folding.
int compare_text(Text left, Text right, Ordering ordering);

// As a dictionary of the locale's language would.
int collate_text(Text left, Text right, Ordering ordering, const std::string &locale);

}  // namespace graft
