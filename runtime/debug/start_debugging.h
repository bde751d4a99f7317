// Turns on the debugging aids that the environment asks for.
#pragma once

namespace graft {

// Before any user code runs.
void start_debugging();

}  // namespace graft
