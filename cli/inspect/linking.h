// What the runtime would make of the classes and categories in one file.
#pragma once

#include "cli/inspect/contents.h"

namespace graft::cli {

// Slides ivars, marks which method hides or overrides which, and drops repeated protocols. Returns
// false if a class inherits from itself.
bool link_contents(Contents &contents);

// Keeps the class, its categories and its protocols; for a graph, its ancestors too.
void keep_only(Contents &contents, const std::string &name, bool with_ancestors);

}  // namespace graft::cli
