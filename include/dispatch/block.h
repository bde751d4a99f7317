// Blocks that can be cancelled and waited for.
#ifndef GRAFT_DISPATCH_BLOCK_H
#define GRAFT_DISPATCH_BLOCK_H

#include <dispatch/queue.h>

#ifdef __BLOCKS__
DISPATCH_ASSUME_NONNULL_BEGIN

// Only the barrier flag has an effect, since all work runs at one priority.
typedef unsigned long dispatch_block_flags_t;
enum {
  DISPATCH_BLOCK_BARRIER = 0x1,
  DISPATCH_BLOCK_DETACHED = 0x2,
  DISPATCH_BLOCK_ASSIGN_CURRENT = 0x4,
  DISPATCH_BLOCK_NO_QOS_CLASS = 0x8,
  DISPATCH_BLOCK_INHERIT_QOS_CLASS = 0x10,
  DISPATCH_BLOCK_ENFORCE_QOS_CLASS = 0x20,
};

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_block_t
dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_block_t
dispatch_block_create_with_qos_class(dispatch_block_flags_t flags, dispatch_qos_class_t qos_class,
                                     int relative_priority, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_block_perform(dispatch_block_flags_t flags,
                                            DISPATCH_NOESCAPE dispatch_block_t block);

// Each of these takes a block that dispatch_block_create() returned.
DISPATCH_EXPORT void dispatch_block_cancel(dispatch_block_t block);
DISPATCH_EXPORT intptr_t dispatch_block_testcancel(dispatch_block_t block);
DISPATCH_EXPORT intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout);
DISPATCH_EXPORT void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                                           dispatch_block_t notification);

DISPATCH_ASSUME_NONNULL_END
#endif

#endif
