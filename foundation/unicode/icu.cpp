// Finds ICU's functions in the system's copy of the version whose headers we were compiled with.
#include "foundation/unicode/icu.h"

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

#include "foundation/support/raise.h"

namespace graft {

void *find_icu_function(const char *symbol) {
  for (const char *name :
       {"libicuuc.so." U_ICU_VERSION_SHORT, "libicui18n.so." U_ICU_VERSION_SHORT}) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr) break;
    if (void *function = dlsym(library, symbol)) return function;
  }
  (void)fprintf(stderr, "Foundation needs ICU " U_ICU_VERSION_SHORT " for %s: %s\n", symbol,
                dlerror());
  abort();
}

int32_t icu_length(size_t length) {
  if (length > INT32_MAX) {
    raise_invalid_argument("Text of length %zu is past the limit of %d for this operation", length,
                           INT32_MAX);
  }
  return static_cast<int32_t>(length);
}

void check_icu_status(UErrorCode status) {
  if (U_FAILURE(status)) raise_inconsistency("ICU failed with %s", ICU(u_errorName)(status));
}

}  // namespace graft
