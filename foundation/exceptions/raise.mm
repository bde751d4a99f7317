// The functions of foundation/support/raise.h.
#include "foundation/support/raise.h"

#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

namespace graft {

[[noreturn]] static void raise_formatted(id name, const char *format, va_list arguments) {
  [NSException raise:name format:[NSString stringWithUTF8String:format] arguments:arguments];
  // Callers cannot go on, even if a program has replaced -raise with a method that returns.
  __builtin_trap();
}

// C offers no other way to pass on variable arguments.
#define GRAFT_RAISE_FORMATTED(name) \
  va_list arguments;                \
  va_start(arguments, format);      \
  raise_formatted(name, format, arguments)

void raise_invalid_argument(const char *format, ...) {
  GRAFT_RAISE_FORMATTED(NSInvalidArgumentException);
}

void raise_range(const char *format, ...) { GRAFT_RAISE_FORMATTED(NSRangeException); }

void raise_inconsistency(const char *format, ...) {
  GRAFT_RAISE_FORMATTED(NSInternalInconsistencyException);
}

void raise_generic(const char *format, ...) { GRAFT_RAISE_FORMATTED(NSGenericException); }

void raise_named(id name, const char *format, ...) { GRAFT_RAISE_FORMATTED(name); }

void raise_abstract(id receiver, SEL selector) {
  const char *name = sel_getName(selector);
  raise_invalid_argument("*** -%s only defined for abstract class.  Define -[%s %s]!", name,
                         object_getClassName(receiver), name);
}

}  // namespace graft
