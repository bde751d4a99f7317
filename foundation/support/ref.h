// Ownership of objects in code compiled without ARC. Usable from C++ and Objective-C++.
#pragma once

#include <objc/objc-internal.h>

#include <utility>

namespace graft {

// A strong reference. T is an object pointer or block type; copy a stack block before storing it.
template <typename T = id>
class Ref {
 public:
  Ref() = default;
  explicit Ref(T object) : object_((T)objc_retain((id)object)) {}
  Ref(const Ref &other) : Ref(other.object_) {}
  Ref(Ref &&other) noexcept : object_(other.detach()) {}
  Ref &operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() {
    if (object_) objc_release((id)object_);
  }

  // Takes over a reference that the caller owns.
  static Ref adopt(T object) {
    Ref ref;
    ref.object_ = object;
    return ref;
  }

  T get() const { return object_; }
  explicit operator bool() const { return object_ != nullptr; }

  // Hands the reference to the caller.
  [[nodiscard]] T detach() { return std::exchange(object_, nullptr); }

 private:
  T object_ = nullptr;
};

template <typename T>
Ref<T> adopt(T object) {
  return Ref<T>::adopt(object);
}

// Gives up an owned reference as a method's result. As a tail call, with no destructor left to run
// after it, this lets an ARC caller take the object without a trip through the pool.
template <typename T>
[[gnu::always_inline]] inline T autoreleased(T object) {
  return (T)objc_autoreleaseReturnValue((id)object);
}

// A zeroing weak reference. An object that is already being deallocated is stored as nil.
template <typename T = id>
class WeakRef {
 public:
  WeakRef() = default;
  explicit WeakRef(T object) { objc_initWeakOrNil(&slot_, (id)object); }
  WeakRef(const WeakRef &other) { objc_copyWeak(&slot_, &other.slot_); }
  WeakRef(WeakRef &&other) noexcept { objc_moveWeak(&slot_, &other.slot_); }
  WeakRef &operator=(WeakRef other) noexcept {
    objc_destroyWeak(&slot_);
    objc_moveWeak(&slot_, &other.slot_);
    return *this;
  }
  ~WeakRef() { objc_destroyWeak(&slot_); }

  Ref<T> load() const { return adopt((T)objc_loadWeakRetained(&slot_)); }

 private:
  mutable id slot_ = nullptr;
};

// Runs its scope inside an autorelease pool. As with @autoreleasepool, an exception leaves the pool
// to an outer one, so that the thrown object's contents outlive the scope.
template <typename Body>
void with_autorelease_pool(Body &&body) {
  void *pool = objc_autoreleasePoolPush();
  body();
  objc_autoreleasePoolPop(pool);
}

}  // namespace graft
