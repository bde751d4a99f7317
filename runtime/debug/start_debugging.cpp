#include "runtime/debug/start_debugging.h"

#include "runtime/debug/leak_report.h"
#include "runtime/debug/live_objects.h"
#include "runtime/debug/tracing.h"
#include "runtime/debug/zombies.h"
#include "runtime/model/debug_hooks.h"

namespace graft {
namespace {

void prepare_for_debugging(Class cls) REQUIRES(class_lock) {
  if (options.traced_classes) trace_if_chosen(cls);
  if (cls->superclass) return;
  if (options.zombies) make_instances_leave_zombies(cls);
  if (options.retain_cycles) record_instances(cls);
}

void observe_send(id receiver, Class searched, SEL name) {
  if (options.zombies) abort_if_zombie(receiver, name);
  trace_send(receiver, searched, name);
}

}  // namespace

void start_debugging() {
  if (!options.traced_classes && !options.zombies && !options.retain_cycles) return;
  debug_hooks.class_realized = prepare_for_debugging;
  debug_hooks.will_send = observe_send;
  debug_hooks.resolve = resolve_traced;
  if (options.traced_classes) start_tracing();
  if (options.retain_cycles) {
    debug_hooks.box_moved = record_box;
    report_cycles_at_exit();
  }

  const Guard guard(class_lock);
  for_each_realized_class([](Class cls) REQUIRES(class_lock) {
    if (!is_metaclass(cls)) prepare_for_debugging(cls);
  });
}

}  // namespace graft
