// Makes notifying classes, with the methods that do not depend on which keys are observed.
#include "foundation/observing/notifying_class.h"

#import <Foundation/NSInvocation.h>
#import <objc/message.h>

#include <unordered_map>

#include "foundation/observing/announce.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/lock.h"

namespace graft {
namespace {

// Guards the table and changes to the classes. Only a thread's first use of a key takes it.
constinit GlobalLock notifying_classes_lock;

// By original class. A class that has a subclass cannot be disposed of, so entries stay valid.
std::unordered_map<Class, NotifyingClass *> &notifying_classes() {
  static constinit std::unordered_map<Class, NotifyingClass *> *classes = nullptr;
  if (!classes) classes = new std::unordered_map<Class, NotifyingClass *>;
  return *classes;
}

template <typename Result, typename... Arguments>
Result call_inherited(Class original, id receiver, SEL selector, Arguments... arguments) {
  IMP inherited = class_getMethodImplementation(original, selector);
  return reinterpret_cast<Result (*)(id, SEL, Arguments...)>(inherited)(receiver, selector,
                                                                        arguments...);
}

const AccessorOverride *find_forwarded(const AccessorOverride *each, SEL selector) {
  while (each && !(each->is_forwarded && each->selector == selector)) each = each->next;
  return each;
}

// A mutable dictionary's keys are its properties.
bool is_observed_entry(id dictionary, id key) {
  return [key isKindOfClass:[NSString class]] && is_announced_automatically(dictionary, key);
}

template <typename... Arguments>
void edit_observed_dictionary(Class original, id dictionary, id key, SEL selector,
                              Arguments... arguments) {
  auto edit = [&] { call_inherited<void>(original, dictionary, selector, arguments...); };
  if (!is_observed_entry(dictionary, key)) return edit();
  // Removing the entry may release the only other reference to the key.
  Ref<id> kept(key);
  announce_enclosing(dictionary, key, kSetting, edit);
}

}  // namespace

Class NotifyingClass::original_of(Class cls) {
  std::lock_guard guard(notifying_classes_lock);
  for (Class each = cls; each; each = class_getSuperclass(each)) {
    auto found = notifying_classes().find(class_getSuperclass(each));
    if (found != notifying_classes().end() && found->second->subclass_ == each) return found->first;
  }
  return cls;
}

NotifyingClass &NotifyingClass::below(Class original) {
  bool is_dictionary = [original isSubclassOfClass:[NSMutableDictionary class]];
  NotifyingClass *notifying = nullptr;
  {
    std::lock_guard guard(notifying_classes_lock);
    NotifyingClass *&slot = notifying_classes()[original];
    if (!slot) slot = new NotifyingClass(original, is_dictionary);
    notifying = slot;
  }
  // Runs +initialize now, so that object_setClass() will not under an object's lock.
  class_getMethodImplementation(notifying->subclass_, @selector(class));
  return *notifying;
}

NotifyingClass::NotifyingClass(Class original, bool is_dictionary) : original_(original) {
  // Two images can each have a class of one name.
  for (auto name = std::string("NSKVONotifying_") + class_getName(original); !subclass_;
       name += '_') {
    subclass_ = objc_allocateClassPair(original, name.c_str(), 0);
  }
  add_method(@selector(class), "#16@0:8", ^Class(id) {
    // As on macOS, even if the original is another library's subclass that hides itself.
    return original;
  });
  add_forwarding_methods();
  if (is_dictionary) add_dictionary_methods();
  objc_registerClassPair(subclass_);
}

void NotifyingClass::add_method(SEL selector, const char *types, id block) {
  class_addMethod(subclass_, selector, imp_implementationWithBlock(block), types);
}

// Added from the start, so that a library that hooks -forwardInvocation: later finds and calls
// ours.
void NotifyingClass::add_forwarding_methods() {
  SEL choose_target = @selector(forwardingTargetForSelector:);
  add_method(choose_target, "@24@0:8:16", ^id(id receiver, SEL selector) {
    if (find_forwarded(overrides_.load(std::memory_order_acquire), selector)) return nil;
    return call_inherited<id>(original_, receiver, choose_target, selector);
  });
  add_method(@selector(forwardInvocation:), "v24@0:8@16", ^(id receiver, NSInvocation *invocation) {
    const AccessorOverride *setter =
        find_forwarded(overrides_.load(std::memory_order_acquire), invocation.selector);
    if (setter) return forward_setter(receiver, invocation, *setter);
    call_inherited<void>(original_, receiver, @selector(forwardInvocation:), invocation);
  });
}

void NotifyingClass::forward_setter(id receiver, NSInvocation *invocation,
                                    const AccessorOverride &setter) const {
  announce_around(receiver, setter.key.get(), kSetting, [&] {
    if (const AccessorOverride *for_another_key = find_forwarded(setter.next, setter.selector)) {
      return forward_setter(receiver, invocation, *for_another_key);
    }
    IMP implementation = setter.implementation();
    // Calling a hook that forwards would only come back here.
    if (implementation != reinterpret_cast<IMP>(_objc_msgForward))
      return [invocation invokeUsingIMP:implementation];
    call_inherited<void>(original_, receiver, @selector(forwardInvocation:), invocation);
  });
}

void NotifyingClass::add_dictionary_methods() {
  for (SEL selector : { @selector(setObject:forKey:), @selector(setObject:forKeyedSubscript:) }) {
    add_method(selector, "v32@0:8@16@24", ^(id dictionary, id object, id key) {
      edit_observed_dictionary(original_, dictionary, key, selector, object, key);
    });
  }
  add_method(@selector(removeObjectForKey:), "v24@0:8@16", ^(id dictionary, id key) {
    edit_observed_dictionary(original_, dictionary, key, @selector(removeObjectForKey:), key);
  });
  // The concrete class empties itself without removing each key.
  add_method(@selector(removeAllObjects), "v16@0:8", ^(NSMutableDictionary *dictionary) {
    for (id key in dictionary.allKeys) {
      if (is_observed_entry(dictionary, key)) [dictionary removeObjectForKey:key];
    }
    call_inherited<void>(original_, dictionary, @selector(removeAllObjects));
  });
}

void NotifyingClass::add_override(SEL selector, NSString *key, MakeImplementation make) {
  if (!selector) return;
  Method inherited = class_getInstanceMethod(original_, selector);

  std::lock_guard guard(notifying_classes_lock);
  const AccessorOverride *first = overrides_.load(std::memory_order_relaxed);
  for (const AccessorOverride *each = first; each; each = each->next) {
    if (each->selector == selector && concrete_strings_equal(each->key.get(), key)) return;
  }
  Method current = class_getInstanceMethod(subclass_, selector);
  IMP displaced = current == inherited ? nullptr : method_getImplementation(current);
  auto *added = new AccessorOverride{original_, selector, Ref(key), displaced, !make, first};
  overrides_.store(added, std::memory_order_release);
  IMP implementation = make ? make(added) : reinterpret_cast<IMP>(_objc_msgForward);
  class_replaceMethod(subclass_, selector, implementation, method_getTypeEncoding(inherited));
}

}  // namespace graft
