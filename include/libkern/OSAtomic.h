// Darwin's older atomic operations. All are sequentially consistent, Barrier in the name or not.
#ifndef GRAFT_LIBKERN_OSATOMIC_H
#define GRAFT_LIBKERN_OSATOMIC_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stdint.h>

// A waiter sleeps, despite the name.
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

OBJC_EXPORT void OSSpinLockLock(volatile OSSpinLock *lock);
OBJC_EXPORT bool OSSpinLockTry(volatile OSSpinLock *lock);
OBJC_EXPORT void OSSpinLockUnlock(volatile OSSpinLock *lock);

static inline void OSMemoryBarrier(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// Defines OSAtomic<name> and OSAtomic<name>Barrier.
#define GRAFT_ATOMIC(Result, name, result, ...)                         \
  static inline Result OSAtomic##name(__VA_ARGS__) { return (result); } \
  static inline Result OSAtomic##name##Barrier(__VA_ARGS__) { return (result); }

#define GRAFT_ATOMIC_ARITHMETIC(bits, Type)                                                 \
  GRAFT_ATOMIC(Type, Add##bits, __sync_add_and_fetch(value, amount), Type amount,           \
               Type volatile *value)                                                        \
  GRAFT_ATOMIC(Type, Increment##bits, __sync_add_and_fetch(value, 1), Type volatile *value) \
  GRAFT_ATOMIC(Type, Decrement##bits, __sync_sub_and_fetch(value, 1), Type volatile *value)

// The Orig forms return the value from before the change.
#define GRAFT_ATOMIC_BITWISE(name, operation)                                             \
  GRAFT_ATOMIC(int32_t, name##32, (int32_t)__sync_##operation##_and_fetch(value, mask),   \
               uint32_t mask, volatile uint32_t *value)                                   \
  GRAFT_ATOMIC(int32_t, name##32Orig, (int32_t)__sync_fetch_and_##operation(value, mask), \
               uint32_t mask, volatile uint32_t *value)

#define GRAFT_ATOMIC_SWAP(name, Type)                                                              \
  GRAFT_ATOMIC(bool, CompareAndSwap##name, __sync_bool_compare_and_swap(value, expected, desired), \
               Type expected, Type desired, Type volatile *value)

// Bit 0 is the high bit of the first byte.
#define GRAFT_ATOMIC_BIT(name, operation, invert)                                      \
  GRAFT_ATOMIC(bool, TestAnd##name,                                                    \
               __sync_fetch_and_##operation((volatile uint8_t *)bytes + bit / 8,       \
                                            (uint8_t)((0x80 >> bit % 8) ^ (invert))) & \
                   (0x80 >> bit % 8),                                                  \
               uint32_t bit, volatile void *bytes)

GRAFT_ATOMIC_ARITHMETIC(32, int32_t)
GRAFT_ATOMIC_ARITHMETIC(64, int64_t)
GRAFT_ATOMIC_BITWISE(Or, or)
GRAFT_ATOMIC_BITWISE(And, and)
GRAFT_ATOMIC_BITWISE(Xor, xor)
GRAFT_ATOMIC_SWAP(32, int32_t)
GRAFT_ATOMIC_SWAP(64, int64_t)
GRAFT_ATOMIC_SWAP(Int, int)
GRAFT_ATOMIC_SWAP(Long, long)
GRAFT_ATOMIC_SWAP(Ptr, void *)
GRAFT_ATOMIC_BIT(Set, or, 0)
GRAFT_ATOMIC_BIT(Clear, and, 0xff)

#undef GRAFT_ATOMIC_BIT
#undef GRAFT_ATOMIC_SWAP
#undef GRAFT_ATOMIC_BITWISE
#undef GRAFT_ATOMIC_ARITHMETIC
#undef GRAFT_ATOMIC

#endif
