// Running initialisation exactly once.
#ifndef GRAFT_DISPATCH_ONCE_H
#define GRAFT_DISPATCH_ONCE_H

#include <dispatch/base.h>

DISPATCH_ASSUME_NONNULL_BEGIN

// Zero at first, and -1 once the work is done.
typedef intptr_t dispatch_once_t;

DISPATCH_EXPORT void dispatch_once_f(dispatch_once_t *predicate, void *_Nullable context,
                                     dispatch_function_t function);

static inline bool _dispatch_once_is_done(const dispatch_once_t *predicate) {
  return DISPATCH_EXPECT(__atomic_load_n(predicate, __ATOMIC_ACQUIRE), -1) == -1;
}

static inline void _dispatch_once_f(dispatch_once_t *predicate, void *_Nullable context,
                                    dispatch_function_t function) {
  if (!_dispatch_once_is_done(predicate)) dispatch_once_f(predicate, context, function);
}
#define dispatch_once_f _dispatch_once_f

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_once(dispatch_once_t *predicate,
                                   DISPATCH_NOESCAPE dispatch_block_t block);

static inline void _dispatch_once(dispatch_once_t *predicate,
                                  DISPATCH_NOESCAPE OBJC_UNRETAINED dispatch_block_t block) {
  if (!_dispatch_once_is_done(predicate)) dispatch_once(predicate, block);
}
#define dispatch_once _dispatch_once
#endif

DISPATCH_ASSUME_NONNULL_END

#endif
