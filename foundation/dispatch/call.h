// A piece of work, as a function and its argument.
#pragma once

#include <dispatch/base.h>
#include <objc/graft.h>

#include <new>
#include <utility>

#include "foundation/support/block_ref.h"

namespace graft::dispatch {

// A call that owns something gives it up by running, so it must run exactly once.
struct Call {
  dispatch_function_t function = nullptr;
  void *context = nullptr;

  void operator()() const { function(context); }

  // Asynchronous work has no caller to catch an exception, which therefore ends the process.
  void run_in_pool() const noexcept { with_autorelease_pool(*this); }
};

// A call to something that outlives it.
template <typename Body>
Call borrowing(const Body &body) {
  return {[](void *context) { (*static_cast<const Body *>(context))(); },
          const_cast<Body *>(&body)};
}

// A call that takes over its body.
template <typename Body>
Call owning(Body body) {
  return {[](void *context) {
            Body &stored = *static_cast<Body *>(context);
            stored();
            stored.~Body();
            graft_free(context);
          },
          new (graft_allocate(sizeof(Body))) Body(std::move(body))};
}

}  // namespace graft::dispatch
