// What @synchronized and for…in call.
#include <objc/objc-sync.h>

#include "runtime/language/monitors.h"
#include "runtime/model/class_of.h"
#include "runtime/model/classes.h"
#include "runtime/platform/diagnostics.h"

using namespace graft;

namespace {
constinit std::atomic<void (*)(id)> mutation_handler = nullptr;
}  // namespace

[[gnu::flatten]] int objc_sync_enter(id object) {
  return object ? enter_monitor(object) : OBJC_SYNC_SUCCESS;
}

[[gnu::flatten]] int objc_sync_exit(id object) {
  return object ? exit_monitor(object) : OBJC_SYNC_SUCCESS;
}

void objc_enumerationMutation(id collection) {
  if (const auto handler = mutation_handler.load()) return handler(collection);
  fatal("mutation detected during 'for(... in ...)' enumeration of object %p of class %s.",
        static_cast<void *>(collection), name_of(class_of(collection)));
}

void objc_setEnumerationMutationHandler(void (*handler)(id)) { mutation_handler = handler; }
