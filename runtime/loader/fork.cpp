#include "runtime/loader/fork.h"

#include <graft/fork_handlers.h>
#include <sys/single_threaded.h>

#include "runtime/dispatch/initialize.h"
#include "runtime/language/monitors.h"

namespace graft {
namespace {

constinit bool parent_had_threads = false;

void before_fork() {
  BiasedLock::close_all();
  parent_had_threads = !__libc_single_threaded;
}

void after_fork_in_parent() { BiasedLock::reopen_all(false); }

void after_fork_in_child() {
  BiasedLock::reopen_all(true);
  forget_monitors_after_fork();
  reset_initialization_after_fork(parent_had_threads);
}

}  // namespace

void install_fork_handlers() {
  add_fork_handlers(before_fork, after_fork_in_parent, after_fork_in_child);
}

}  // namespace graft
