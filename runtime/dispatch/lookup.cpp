#include "runtime/dispatch/lookup.h"

#include "runtime/dispatch/initialize.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/class_of.h"
#include "runtime/model/debug_hooks.h"
#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/hash_map.h"
#include "runtime/platform/sanitizers.h"

namespace graft {
namespace {

// All classes share a selector's miss.
Method miss_for(SEL name) REQUIRES(class_lock) {
  static HashMap<SEL, Method> misses;
  Method &miss = misses[name];
  if (!miss) miss = create<objc_method>(name, nullptr, _objc_msgForward);
  return miss;
}

enum class OnMiss { kReturnNull, kCacheIt };

Method search_and_cache(Class cls, SEL name, OnMiss on_miss) {
  const Guard guard(class_lock);
  realize_while_locked(cls);
  Method method = search_methods(cls, name);
  if (!method && on_miss == OnMiss::kCacheIt) method = miss_for(name);
  if (method && name && has(cls, kInitialized) && !has(cls, kUncached)) add_to_cache(cls, method);
  return method;
}

// The resolver's answer is ignored: what counts is whether it added the method.
void ask_resolver(Class receiver, Known resolver, SEL name) {
  if (look_up_without_resolving(receiver->isa, selector(resolver))) {
    send<BOOL>(as_object(receiver), resolver, name);
  }
}

void resolve(Class cls, SEL name) {
  const PublishedUnseen through_the_cache;
  if (is_metaclass(cls)) {
    ask_resolver(non_metaclass(cls), Known::kResolveClassMethod, name);
    if (look_up_without_resolving(cls, name)) return;
  }
  ask_resolver(cls, Known::kResolveInstanceMethod, name);
}

IMP imp_for_frame(Class cls, const graft_message_frame *frame, id *receiver) {
  const bool result_address_first = static_cast<const void *>(receiver) != frame->integers;
  SEL name = reinterpret_cast<SEL>(receiver[1]);
  ensure_initialized(cls);
  if (has(cls, kUncached)) debug_hooks.will_send(*receiver, cls, name);
  return imp_for_send(cls, name, result_address_first);
}

// The messenger leaves the objc_super where the receiver belongs.
Class unpack_super(id *receiver) {
  const auto *super = reinterpret_cast<const objc_super *>(*receiver);
  *receiver = super->receiver;
  return super->super_class;
}

}  // namespace

Method look_up_without_resolving(Class cls, SEL name) {
  Method cached = find_cached(cls, name);
  if (cached) return is_miss(cached) ? nullptr : cached;
  return search_and_cache(cls, name, OnMiss::kReturnNull);
}

Method look_up_slowly(Class cls, SEL name) {
  if (Method method = search_and_cache(cls, name, OnMiss::kReturnNull)) return method;
  return has(cls, kUncached) ? debug_hooks.resolve(cls, name) : resolve_and_search(cls, name);
}

Method resolve_and_search(Class cls, SEL name) {
  resolve(cls, name);
  return search_and_cache(cls, name, OnMiss::kCacheIt);
}

IMP imp_for_send(Class cls, SEL name, bool result_address_first) {
  ensure_initialized(cls);
  const IMP imp = look_up(cls, name)->load_imp();
  return imp == forwarding_imp(false) ? forwarding_imp(result_address_first) : imp;
}

static_assert(sizeof(graft_message_frame) <= FRAME_SIZE);
static_assert(sizeof(graft_vector_register) == FRAME_VECTOR_SIZE);
static_assert(offsetof(graft_message_frame, integers) == FRAME_INTEGERS);
static_assert(offsetof(graft_message_frame, stackArguments) == FRAME_STACK_ARGUMENTS);
static_assert(offsetof(objc_super, receiver) == SUPER_RECEIVER);
static_assert(offsetof(objc_super, super_class) == SUPER_CLASS);

// The messengers call these three on a miss.

OBJC_EXPORT IMP graft_find_imp(graft_message_frame *frame, id *receiver) {
  Class cls = class_of(*receiver);
  if (!cls) {
    fatal("%s was sent to the tagged pointer %p, whose tag has no class",
          name_of(reinterpret_cast<SEL>(receiver[1])), static_cast<void *>(*receiver));
  }
  return imp_for_frame(cls, frame, receiver);
}

OBJC_EXPORT IMP graft_find_super_imp(graft_message_frame *frame, id *receiver) {
  return imp_for_frame(unpack_super(receiver), frame, receiver);
}

OBJC_EXPORT IMP graft_find_super2_imp(graft_message_frame *frame, id *receiver) {
  return imp_for_frame(unpack_super(receiver)->superclass, frame, receiver);
}

}  // namespace graft
