// NSKVONotifying_X: the subclass that an observed X is moved to, whose accessors announce changes.
#pragma once

#include <objc/message.h>

#include <atomic>

#include "foundation/key_value/key.h"
#include "foundation/key_value/member_search.h"

@class NSInvocation;

namespace graft {

// One accessor of a notifying class. It never changes once installed, and is never freed.
struct AccessorOverride {
  Class original;
  SEL selector;
  Ref<NSString *> key;
  // What the notifying class itself had for the selector before: the override for another key that
  // shares the accessor, or someone else's hook.
  IMP displaced;
  bool is_forwarded;
  const AccessorOverride *next;

  // Looked up at each call, so that a later swizzle of the original class is followed.
  IMP implementation() const {
    return displaced ? displaced : class_getMethodImplementation(original, selector);
  }

  template <typename... Arguments>
  void call(id receiver, Arguments... arguments) const {
    using Setter = void (*)(id, SEL, Arguments...);
    using SuperSend = void (*)(objc_super *, SEL, Arguments...);
    if (displaced) return reinterpret_cast<Setter>(displaced)(receiver, selector, arguments...);
    objc_super inherited{receiver, original};
    reinterpret_cast<SuperSend>(objc_msgSendSuper)(&inherited, selector, arguments...);
  }
};

class NotifyingClass {
 public:
  // Returns the IMP for an override. Null stands for message forwarding, which takes any types.
  using MakeImplementation = IMP (*)(const AccessorOverride *);

  // The superclass of the notifying class that `cls` is or descends from, or else `cls` itself.
  static Class original_of(Class cls);
  static NotifyingClass &below(Class original);

  Class subclass() const { return subclass_; }

  // Does nothing if the selector is null, or is already overridden for this key.
  void add_override(SEL selector, NSString *key, MakeImplementation make);

 private:
  NotifyingClass(Class original, bool is_dictionary);

  void add_method(SEL selector, const char *types, id block);
  void add_forwarding_methods();
  void add_dictionary_methods();
  void forward_setter(id receiver, NSInvocation *invocation, const AccessorOverride &setter) const;

  Class original_;
  Class subclass_ = Nil;
  // Added to at the front under a lock, with a release store. Forwarding reads it without one.
  std::atomic<const AccessorOverride *> overrides_ = nullptr;
};

// Overrides the key's setter and to-many accessors.
void override_accessors(NotifyingClass &notifying, NSString *key, const MemberSearch &search);

}  // namespace graft
