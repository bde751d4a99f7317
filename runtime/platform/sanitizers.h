// Cooperation with the tools that users run their programs under.
#pragma once

#include <graft/thread_sanitizer.h>

namespace graft {

bool sanitizer_watches_malloc();

// Under AddressSanitizer, turns the crash of a message to a freed object into that tool's report of
// a use after free, which says where the object was made and where it died.
void explain_crashes_on_freed_objects();

}  // namespace graft
