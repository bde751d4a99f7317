// One __nonnull for Darwin and glibc. It has no guard: with modules, each one that has met glibc's
// definition exports it, so Foundation repeats this after all of them.
#pragma clang system_header

#include <sys/cdefs.h>

// Darwin's __nonnull is the qualifier _Nonnull, while glibc writes __nonnull((1)) for an attribute.
// Only the second is followed by two opening parentheses, and that tells them apart.
#undef __nonnull
#define __nonnull _Nonnull
#define _Nonnull(...) GRAFT_NONNULL((__VA_ARGS__), GRAFT_FIRST(__VA_ARGS__, ))
#define GRAFT_NONNULL(group, first) GRAFT_SECOND(GRAFT_NONNULL_ATTRIBUTE first, _Nonnull group, )
#define GRAFT_NONNULL_ATTRIBUTE(...) , __attribute__((__nonnull__(__VA_ARGS__)))
#define GRAFT_FIRST(first, ...) first
#define GRAFT_SECOND(...) GRAFT_SECOND_EXPANDED(__VA_ARGS__)
#define GRAFT_SECOND_EXPANDED(first, second, ...) second
