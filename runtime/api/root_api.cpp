// What NSObject's methods do, and the calls that stand for a message to them.
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/instances.h"
#include "runtime/object/queries.h"

using namespace graft;

namespace {

constexpr void *kNoZone = nullptr;

bool takes_shortcut(id object, Known message) {
  Class cls = class_of(object);
  return cls && has(cls, shortcut(message));
}

}  // namespace

id objc_opt_new(Class cls) {
  if (has_class_shortcut(cls, shortcut(Known::kNew))) return objc_alloc_init(cls);
  return send(as_object(cls), Known::kNew);
}

id objc_opt_self(id object) {
  return takes_shortcut(object, Known::kSelf) ? object : send(object, Known::kSelf);
}

Class objc_opt_class(id object) { return apparent_class(object); }

BOOL objc_opt_respondsToSelector(id object, SEL selector) {
  if (takes_shortcut(object, Known::kClass) && takes_shortcut(object, Known::kRespondsToSelector)) {
    return responds_to(object, selector);
  }
  return send<BOOL>(object, Known::kRespondsToSelector, selector);
}

BOOL objc_opt_isKindOfClass(id object, Class cls) {
  if (takes_shortcut(object, Known::kClass) && takes_shortcut(object, Known::kIsKindOfClass)) {
    return is_kind_of(object, cls);
  }
  return send<BOOL>(object, Known::kIsKindOfClass, cls);
}

id _objc_rootAlloc(Class cls) {
  if (has_class_shortcut(cls, shortcut(Known::kAllocWithZone))) return create_instance(cls);
  return send(as_object(cls), Known::kAllocWithZone, kNoZone);
}

id _objc_rootAllocWithZone(Class cls, _NSZone * /*zone*/) { return create_instance(cls); }

id _objc_rootInit(id object) { return object; }

void _objc_rootDealloc(id object) {
  if (is_in_memory(object)) dispose_instance(object);
}

id _objc_rootRetain(id object) {
  root_try_retain(object);
  return object;
}

void _objc_rootRelease(id object) { root_release(object); }

bool _objc_rootReleaseWasZero(id object) {
  return is_in_memory(object) && release_was_last(object);
}

id _objc_rootAutorelease(id object) { return root_autorelease(object); }

uintptr_t _objc_rootRetainCount(id object) { return root_retain_count(object); }

bool _objc_rootTryRetain(id object) { return root_try_retain(object); }

bool _objc_rootIsDeallocating(id object) {
  return is_in_memory(object) && load_isa(object).is_deallocating();
}

uintptr_t _objc_rootHash(id object) { return reinterpret_cast<uintptr_t>(object); }
