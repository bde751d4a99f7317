// Counting semaphores.
#ifndef GRAFT_DISPATCH_SEMAPHORE_H
#define GRAFT_DISPATCH_SEMAPHORE_H

#include <dispatch/object.h>
#include <dispatch/time.h>

DISPATCH_DECL(dispatch_semaphore);

DISPATCH_ASSUME_NONNULL_BEGIN

// Returns NULL for a negative value.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_semaphore_t
dispatch_semaphore_create(intptr_t value);
// Returns nonzero if the time ran out.
DISPATCH_EXPORT intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                                                 dispatch_time_t timeout);
// Returns nonzero if it woke a thread.
DISPATCH_EXPORT intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore);

DISPATCH_ASSUME_NONNULL_END

#endif
