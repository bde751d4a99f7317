// Sending messages by hand. Cast each function to the method's real type before calling it.
#ifndef GRAFT_OBJC_MESSAGE_H
#define GRAFT_OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

struct objc_super {
  OBJC_UNRETAINED id _Nonnull receiver;
  // The first class to search.
  OBJC_UNRETAINED Class _Nonnull super_class;
};

#if defined(OBJC_OLD_DISPATCH_PROTOTYPES) && OBJC_OLD_DISPATCH_PROTOTYPES
#define GRAFT_MESSENGER(result, name, ...) OBJC_EXPORT result name(__VA_ARGS__, ...)
#else
#define GRAFT_MESSENGER(result, name, ...) OBJC_EXPORT void name(void)
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"

GRAFT_MESSENGER(id _Nullable, objc_msgSend, id _Nullable, SEL _Nonnull);
GRAFT_MESSENGER(id _Nullable, objc_msgSendSuper, struct objc_super *_Nonnull, SEL _Nonnull);
GRAFT_MESSENGER(id _Nullable, method_invoke, id _Nullable, Method _Nonnull);
// An IMP that forwards the message instead of handling it.
GRAFT_MESSENGER(id _Nullable, _objc_msgForward, id _Nonnull, SEL _Nonnull);

#ifdef __x86_64__
// For results returned in memory.
GRAFT_MESSENGER(void, objc_msgSend_stret, id _Nullable, SEL _Nonnull);
GRAFT_MESSENGER(void, objc_msgSendSuper_stret, struct objc_super *_Nonnull, SEL _Nonnull);
GRAFT_MESSENGER(void, method_invoke_stret, id _Nullable, Method _Nonnull);
GRAFT_MESSENGER(void, _objc_msgForward_stret, id _Nonnull, SEL _Nonnull);
// For long double and _Complex long double results.
GRAFT_MESSENGER(long double, objc_msgSend_fpret, id _Nullable, SEL _Nonnull);
GRAFT_MESSENGER(_Complex long double, objc_msgSend_fp2ret, id _Nullable, SEL _Nonnull);
#endif

#pragma clang diagnostic pop

#endif
