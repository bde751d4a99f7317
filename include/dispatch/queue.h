// Dispatch queues, and the ways to give them work.
#ifndef GRAFT_DISPATCH_QUEUE_H
#define GRAFT_DISPATCH_QUEUE_H

#include <dispatch/object.h>
#include <dispatch/time.h>
#include <sys/qos.h>

DISPATCH_DECL(dispatch_queue_attr);
typedef dispatch_queue_t dispatch_queue_global_t;
typedef dispatch_queue_t dispatch_queue_serial_t;
typedef dispatch_queue_t dispatch_queue_concurrent_t;
typedef dispatch_queue_t dispatch_queue_main_t;
typedef qos_class_t dispatch_qos_class_t;
typedef long dispatch_queue_priority_t;

#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN

// Whichever is chosen, each asynchronous item has a pool of its own.
typedef enum dispatch_autorelease_frequency_t : unsigned long {
  DISPATCH_AUTORELEASE_FREQUENCY_INHERIT,
  DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM,
  DISPATCH_AUTORELEASE_FREQUENCY_NEVER,
} dispatch_autorelease_frequency_t;

#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT _dispatch_queue_attr_concurrent()
#define DISPATCH_QUEUE_SERIAL_INACTIVE dispatch_queue_attr_make_initially_inactive(NULL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE \
  dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_CONCURRENT
#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
#define DISPATCH_APPLY_AUTO NULL

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT dispatch_queue_attr_t _dispatch_queue_attr_concurrent(void);
DISPATCH_EXPORT dispatch_queue_attr_t
    dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t _Nullable attr);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t _Nullable attr, dispatch_autorelease_frequency_t frequency);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(
    dispatch_queue_attr_t _Nullable attr, dispatch_qos_class_t qos_class, int relative_priority);

DISPATCH_EXPORT dispatch_queue_main_t dispatch_get_main_queue(void);
// Takes a QoS class or a DISPATCH_QUEUE_PRIORITY, and returns NULL for anything else.
DISPATCH_EXPORT dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier,
                                                                  uintptr_t flags);
DISPATCH_EXPORT dispatch_queue_t dispatch_get_current_queue(void);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create(const char *_Nullable label, dispatch_queue_attr_t _Nullable attr);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create_with_target(const char *_Nullable label, dispatch_queue_attr_t _Nullable attr,
                                  dispatch_queue_t _Nullable target);

DISPATCH_EXPORT const char *dispatch_queue_get_label(dispatch_queue_t _Nullable queue);
DISPATCH_EXPORT dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue,
                                                                  int *_Nullable relative_priority);

DISPATCH_EXPORT void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key,
                                                 void *_Nullable context,
                                                 dispatch_function_t _Nullable destructor);
DISPATCH_EXPORT void *_Nullable dispatch_queue_get_specific(dispatch_queue_t queue,
                                                            const void *key);
// Looks in the current queue and then in its targets.
DISPATCH_EXPORT void *_Nullable dispatch_get_specific(const void *key);

DISPATCH_EXPORT void dispatch_assert_queue(dispatch_queue_t queue);
DISPATCH_EXPORT void dispatch_assert_queue_barrier(dispatch_queue_t queue);
DISPATCH_EXPORT void dispatch_assert_queue_not(dispatch_queue_t queue);

// Runs the main queue for ever. Call it on the main thread.
DISPATCH_EXPORT OBJC_NORETURN void dispatch_main(void);

DISPATCH_EXPORT void dispatch_async_f(dispatch_queue_t queue, void *_Nullable context,
                                      dispatch_function_t work);
DISPATCH_EXPORT void dispatch_sync_f(dispatch_queue_t queue, void *_Nullable context,
                                     dispatch_function_t work);
DISPATCH_EXPORT void dispatch_barrier_async_f(dispatch_queue_t queue, void *_Nullable context,
                                              dispatch_function_t work);
DISPATCH_EXPORT void dispatch_barrier_sync_f(dispatch_queue_t queue, void *_Nullable context,
                                             dispatch_function_t work);
DISPATCH_EXPORT void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue,
                                      void *_Nullable context, dispatch_function_t work);
DISPATCH_EXPORT void dispatch_apply_f(size_t iterations, dispatch_queue_t _Nullable queue,
                                      void *_Nullable context,
                                      void (*work)(void *_Nullable context, size_t iteration));

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_sync(dispatch_queue_t queue,
                                   DISPATCH_NOESCAPE dispatch_block_t block);
DISPATCH_EXPORT void dispatch_async_and_wait(dispatch_queue_t queue,
                                             DISPATCH_NOESCAPE dispatch_block_t block);
DISPATCH_EXPORT void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_barrier_sync(dispatch_queue_t queue,
                                           DISPATCH_NOESCAPE dispatch_block_t block);
DISPATCH_EXPORT void dispatch_after(dispatch_time_t when, dispatch_queue_t queue,
                                    dispatch_block_t block);
DISPATCH_EXPORT void dispatch_apply(size_t iterations, dispatch_queue_t _Nullable queue,
                                    DISPATCH_NOESCAPE void (^block)(size_t iteration));
#endif

DISPATCH_ASSUME_NONNULL_END

#endif
