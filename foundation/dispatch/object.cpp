// What all dispatch objects do.
#include "foundation/dispatch/object.h"

#include <dispatch/object.h>

#include "foundation/dispatch/queue.h"
#include "foundation/platform/fatal.h"

namespace graft::dispatch {

Object::~Object() {
  if (finalizer && context) default_queue().async({finalizer, context});
}

// Others point only into the middle of these, which valgrind reports as a possible leak.
void *allocate_immortal(Class cls, size_t state_size) {
  struct Header {
    Header *older;
    Class plain_isa;
  };
  static constinit std::atomic<Header *> newest = nullptr;
  auto *header = new (operator new(sizeof(Header) + state_size)) Header{nullptr, cls};
  header->older = newest.exchange(header);
  return &header->plain_isa;
}

void *state_of(const void *handle) {
  if (!handle) abort_with_message("dispatch: a queue, group, semaphore or source is NULL");
  return static_cast<char *>(const_cast<void *>(handle)) + sizeof(Class);
}

void Suspension::resume() {
  if (count_ > 0) {
    --count_;
  } else if (inactive_) {
    activate();
  } else {
    abort_with_message("dispatch_resume: over-resume of an object that is not suspended");
  }
}

}  // namespace graft::dispatch

using namespace graft::dispatch;

void dispatch_retain(dispatch_object_t object) { objc_retain(static_cast<id>(object)); }

void dispatch_release(dispatch_object_t object) { objc_release(static_cast<id>(object)); }

void *dispatch_get_context(dispatch_object_t object) { return unwrap<Object>(object).context; }

void dispatch_set_context(dispatch_object_t object, void *context) {
  unwrap<Object>(object).context = context;
}

void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer) {
  unwrap<Object>(object).finalizer = finalizer;
}

void dispatch_activate(dispatch_object_t object) { unwrap<Object>(object).activate(); }

void dispatch_suspend(dispatch_object_t object) { unwrap<Object>(object).suspend(); }

void dispatch_resume(dispatch_object_t object) { unwrap<Object>(object).resume(); }

void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue) {
  unwrap<Object>(object).set_target(queue_or_default(queue));
}
