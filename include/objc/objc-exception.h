// What @throw, @catch and @finally compile to, and the hooks around them.
#ifndef GRAFT_OBJC_OBJC_EXCEPTION_H
#define GRAFT_OBJC_OBJC_EXCEPTION_H

#include <objc/objc.h>

// Sees each object as it is thrown, and returns the object to throw.
typedef id _Nonnull (*objc_exception_preprocessor)(id _Nonnull exception);
// Decides whether a @catch clause for a class takes an object.
typedef int (*objc_exception_matcher)(Class _Nonnull catchType, id _Nonnull exception);
typedef void (*objc_uncaught_exception_handler)(id _Nonnull exception);

OBJC_EXPORT OBJC_NORETURN void objc_exception_throw(id _Nullable exception);
OBJC_EXPORT OBJC_NORETURN void objc_exception_rethrow(void);
OBJC_EXPORT id _Nullable objc_begin_catch(void *_Nonnull unwindHeader);
OBJC_EXPORT void objc_end_catch(void);
OBJC_EXPORT OBJC_NORETURN void objc_terminate(void);

// Each returns the function it replaces.
OBJC_EXPORT objc_exception_preprocessor _Nonnull objc_setExceptionPreprocessor(
    objc_exception_preprocessor _Nonnull preprocessor);
OBJC_EXPORT objc_exception_matcher _Nonnull objc_setExceptionMatcher(
    objc_exception_matcher _Nonnull matcher);
OBJC_EXPORT objc_uncaught_exception_handler _Nonnull objc_setUncaughtExceptionHandler(
    objc_uncaught_exception_handler _Nonnull handler);

#endif
