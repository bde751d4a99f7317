// objc-exception.h.
#include <cxxabi.h>
#include <unwind.h>

#include <exception>

#include "runtime/language/exceptions.h"

using namespace graft;

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" _Unwind_Reason_Code __gxx_personality_v0(int, _Unwind_Action, uint64_t,
                                                    _Unwind_Exception *, _Unwind_Context *);

OBJC_EXPORT _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                                      uint64_t exception_class,
                                                      _Unwind_Exception *exception,
                                                      _Unwind_Context *context) {
  return __gxx_personality_v0(version, actions, exception_class, exception, context);
}
// NOLINTEND(bugprone-reserved-identifier)

// Unlike the header's declaration this is not noreturn, so its call is a tail call. See
// exceptions.h.
OBJC_VISIBLE void exported_throw(id exception) asm("objc_exception_throw");
void exported_throw(id exception) { throw_object(exception); }

void objc_exception_rethrow() { abi::__cxa_rethrow(); }

id objc_begin_catch(void *unwindHeader) {
  return static_cast<id>(abi::__cxa_begin_catch(unwindHeader));
}

void objc_end_catch() { abi::__cxa_end_catch(); }

void objc_terminate() { std::terminate(); }

objc_exception_preprocessor objc_setExceptionPreprocessor(
    objc_exception_preprocessor preprocessor) {
  return exception_preprocessor.exchange(preprocessor);
}

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher) {
  return exception_matcher.exchange(matcher);
}

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(
    objc_uncaught_exception_handler handler) {
  return uncaught_exception_handler.exchange(handler);
}
