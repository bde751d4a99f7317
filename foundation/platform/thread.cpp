// Threads, on pthreads.
#include "foundation/platform/thread.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

namespace graft {

uint32_t this_thread_number() {
  static uint32_t last_number;
  static thread_local uint32_t number;
  while (number == 0) [[unlikely]] {
    number = __atomic_add_fetch(&last_number, 1, __ATOMIC_RELAXED) & INT32_MAX;
  }
  return number;
}

bool is_main_thread() {
  static thread_local const bool is_main = gettid() == getpid();
  return is_main;
}

unsigned usable_processor_count() {
  cpu_set_t usable;
  if (sched_getaffinity(0, sizeof usable, &usable) == 0) return CPU_COUNT(&usable);
  return sysconf(_SC_NPROCESSORS_ONLN);
}

int start_detached_thread(void *(*body)(void *), void *argument, size_t stack_size) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  if (stack_size) pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t thread;
  int error = pthread_create(&thread, &attributes, body, argument);
  pthread_attr_destroy(&attributes);
  return error;
}

}  // namespace graft
