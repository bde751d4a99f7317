// The state of a dispatch object. It follows the isa of the Objective-C object that programs hold,
// its handle, whose reference count decides how long it lives.
#pragma once

#include <objc/graft.h>

#include <atomic>
#include <boost/smart_ptr/intrusive_ptr.hpp>

#include "foundation/dispatch/call.h"

namespace graft::dispatch {

class Queue;

enum class Kind { kQueue, kQueueAttributes, kGroup, kSemaphore, kSource };

Class class_for(Kind kind);

template <typename T>
using Shared = boost::intrusive_ptr<T>;

class Object {
 public:
  Object() = default;
  Object(const Object &) = delete;
  virtual ~Object();

  id handle() { return reinterpret_cast<id>(reinterpret_cast<char *>(this) - sizeof(Class)); }

  // These do nothing to objects that run no work.
  virtual void activate() {}
  virtual void suspend() {}
  virtual void resume() {}
  virtual void set_target(Queue &) {}

  std::atomic<void *> context = nullptr;
  std::atomic<dispatch_function_t> finalizer = nullptr;

 private:
  friend void intrusive_ptr_add_ref(Object *object) { objc_retain(object->handle()); }
  friend void intrusive_ptr_release(Object *object) { objc_release(object->handle()); }
};

void *state_of(const void *handle);

// Ends the process if the handle is null.
template <typename T>
T &unwrap(const void *handle) {
  return *static_cast<T *>(state_of(handle));
}

template <typename Handle>
Handle wrap(Object &object) {
  return reinterpret_cast<Handle>(object.handle());
}

// The caller owns a reference to the result.
template <typename T, typename... Arguments>
T &create(Arguments &&...arguments) {
  id handle = class_createInstance(class_for(T::kKind), sizeof(T));
  return *new (state_of(handle)) T(std::forward<Arguments>(arguments)...);
}

// Returns a handle that ignores retain and release.
void *allocate_immortal(Class cls, size_t state_size);

template <typename T, typename... Arguments>
T &create_immortal(Arguments &&...arguments) {
  void *handle = allocate_immortal(class_for(T::kKind), sizeof(T));
  return *new (state_of(handle)) T(std::forward<Arguments>(arguments)...);
}

// Whether a queue or source may start work.
class Suspension {
 public:
  explicit Suspension(bool inactive) : inactive_(inactive) {}

  bool allows_work() const { return count_ == 0 && !inactive_; }
  void activate() { inactive_ = false; }
  void suspend() { ++count_; }
  void resume();

 private:
  unsigned count_ = 0;
  bool inactive_;
};

}  // namespace graft::dispatch
