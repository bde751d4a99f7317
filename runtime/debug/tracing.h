// OBJC_TRACE_MESSAGES. A traced class has an empty cache and no shortcuts, so each message to it
// takes the slow path, which logs it. The messengers know nothing of this.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

void start_tracing();
void trace_if_chosen(Class cls) REQUIRES(class_lock);

void trace_send(id receiver, Class searched, SEL name);
Method resolve_traced(Class searched, SEL name);

}  // namespace graft
