// For Graft's own libraries, which are never unloaded.
#pragma once

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __register_atfork(void (*)(), void (*)(), void (*)(), void *library);

namespace graft {

// As pthread_atfork(), whose handlers are dropped during exit(), while threads still run and exit
// handlers can still fork.
inline void add_fork_handlers(void (*before)(), void (*in_parent)(), void (*in_child)()) {
  __register_atfork(before, in_parent, in_child, nullptr);
}

}  // namespace graft
