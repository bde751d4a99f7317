// os_unfair_lock and OSSpinLock, each of which is the word of a Lock.
#include <libkern/OSAtomic.h>
#include <os/lock.h>

#include "foundation/platform/fatal.h"
#include "foundation/platform/thread.h"
#include "foundation/support/lock.h"

static_assert(sizeof(graft::Lock) == sizeof(os_unfair_lock));
static_assert(sizeof(graft::Lock) == sizeof(OSSpinLock));

static graft::Lock &as_lock(const volatile void *word) {
  return *static_cast<graft::Lock *>(const_cast<void *>(word));
}

static bool held_by_this_thread(const os_unfair_lock *lock) {
  return as_lock(lock).holder() == graft::this_thread_number();
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
  if (os_unfair_lock_trylock(lock)) return;
  if (held_by_this_thread(lock)) {
    graft::abort_with_message("Trying to recursively lock an os_unfair_lock");
  }
  as_lock(lock).lock(graft::this_thread_number());
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  return as_lock(lock).try_lock(graft::this_thread_number());
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  if (!held_by_this_thread(lock)) {
    graft::abort_with_message("Unlock of an os_unfair_lock not owned by current thread");
  }
  as_lock(lock).unlock();
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
  if (held_by_this_thread(lock)) return;
  graft::abort_with_message("Assertion failed: Lock unexpectedly not owned by current thread");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
  if (!held_by_this_thread(lock)) return;
  graft::abort_with_message("Assertion failed: Lock unexpectedly owned by current thread");
}

void OSSpinLockLock(volatile OSSpinLock *lock) { as_lock(lock).lock(); }

bool OSSpinLockTry(volatile OSSpinLock *lock) { return as_lock(lock).try_lock(); }

void OSSpinLockUnlock(volatile OSSpinLock *lock) { as_lock(lock).unlock(); }
