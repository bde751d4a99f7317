// One T for each thread that asks, destroyed when the thread ends.
#pragma once

#include <pthread.h>

#include <utility>

namespace graft {

// Unlike a thread_local T, this is one load away, and can be made again by code that runs late in
// a thread's exit, such as a -dealloc.
template <typename T>
class PerThread {
 public:
  // Null until this thread has called get().
  static T *peek() { return instance_; }

  static T &get() { return instance_ ? *instance_ : create(); }

 private:
  [[gnu::noinline]] static T &create() {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static pthread_key_t key;
    pthread_once(&once, [] {
      pthread_key_create(&key, [](void *) { delete std::exchange(instance_, nullptr); });
    });
    instance_ = new T;
    pthread_setspecific(key, instance_);
    return *instance_;
  }

  [[gnu::tls_model("initial-exec")]] static inline constinit thread_local T *instance_ = nullptr;
};

}  // namespace graft
