// Keeps the runtime usable in the child of a fork().
#pragma once

namespace graft {

void install_fork_handlers();

}  // namespace graft
