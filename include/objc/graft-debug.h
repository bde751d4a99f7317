// What the runtime's debugging aids share with Foundation and gdb. It can change in any release.
#ifndef GRAFT_OBJC_GRAFT_DEBUG_H
#define GRAFT_OBJC_GRAFT_DEBUG_H

#include <objc/objc.h>
#include <stdbool.h>

// Whether OBJC_TRACE_MESSAGES is set. It does not change while the program runs.
OBJC_EXPORT bool graft_isTracing(void);
// Logs a step of forwarding, if the receiver's class is traced. `subject` may be nil.
OBJC_EXPORT void graft_traceForwarding(id receiver, SEL selector, const char *step, id subject);

// The search for retain cycles reads ivars for itself. An object that owns others in some other way
// implements -graft_visitReferences:, and calls this with each and a name for it, such as "[3]".
typedef void (^graft_reference_visitor)(id referent, const char *link);

// For the gdb extension. The text lasts until the next call, and is "+" and the answer or "-" and
// an error. The aspects are:
//   "value", "object", "class"   a description of the object, or of its value at the key path
//   "is object"                  "yes" or "no", for any readable address
//   "find class"                 the address of the class that `keyPath` names
OBJC_EXPORT const char *graft_describeForDebugger(const char *aspect, id object,
                                                  const char *keyPath);

#endif
