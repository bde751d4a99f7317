// What becomes of a message that has no method: a forwarding target, an invocation, or an
// exception.
#include <objc/graft-debug.h>

#include "foundation/invocation/forwarding.h"
#include "foundation/support/raise.h"
#include "foundation/support/receiver.h"

namespace graft {
namespace {

// Asks the runtime, because a proxy would forward -respondsToSelector:.
bool receiver_implements(id receiver, SEL selector) {
  return class_respondsToSelector(object_getClass(receiver), selector);
}

char method_sign(id receiver) { return object_isClass(receiver) ? '+' : '-'; }

[[noreturn]] void refuse_message(id receiver, SEL selector) {
  if (receiver_implements(receiver, @selector(doesNotRecognizeSelector:))) {
    [receiver doesNotRecognizeSelector:selector];
  }
  // There is no result to return, even if an override of that method did not raise.
  raise_unrecognized_selector(receiver, selector);
}

template <bool is_tracing>
[[gnu::noinline]] void forward_as_invocation(graft_message_frame &frame, id receiver, SEL selector,
                                             bool receiver_is_displaced) {
  NSMethodSignature *signature =
      receiver_implements(receiver, @selector(methodSignatureForSelector:))
          ? [receiver methodSignatureForSelector:selector]
          : nil;
  if (!signature || !receiver_implements(receiver, @selector(forwardInvocation:))) {
    if (is_tracing) graft_traceForwarding(receiver, selector, "not recognized", nil);
    refuse_message(receiver, selector);
  }
  if (result_displaces_receiver(signature->_signature->result_kind()) != receiver_is_displaced) {
    raise_invalid_argument(
        "%c[%s %s]: the sender and the method signature '%s' disagree on whether the result is a "
        "struct returned in memory",
        method_sign(receiver), object_getClassName(receiver), sel_getName(selector),
        signature->_signature->encoding().c_str());
  }

  // The pool keeps it, and so any result that it has retained, until the sender is done.
  NSInvocation *invocation = make_invocation([NSInvocation class], signature);
  invocation->_invocation->take_arguments(frame);
  if (is_tracing) graft_traceForwarding(receiver, selector, "forwarding as", invocation);
  [receiver forwardInvocation:invocation];
  invocation->_invocation->give_result(frame);
}

// The message is then resent with objc_msgSend(). Were this one too, that function's jump would
// alternate between two methods, and be mispredicted.
id forwarding_target(id receiver, SEL selector) {
  objc_super own_class{receiver, class_of_receiver(receiver)};
  return reinterpret_cast<id (*)(objc_super *, SEL, SEL)>(objc_msgSendSuper)(
      &own_class, @selector(forwardingTargetForSelector:), selector);
}

template <bool is_tracing>
IMP forward_message(graft_message_frame *frame, id *receiver_register) {
  id receiver = receiver_register[0];
  SEL selector = reinterpret_cast<SEL>(receiver_register[1]);
  const bool is_displaced = static_cast<void *>(receiver_register) != frame->integers;

  // Cheaper than asking first: a root class that lacks this method comes back here, and gets nil.
  if (selector == @selector(forwardingTargetForSelector:) && !is_displaced) [[unlikely]] {
    frame->integers[0] = 0;
    return nullptr;
  }
  id target = forwarding_target(receiver, selector);
  if (target && target != receiver) {
    if (is_tracing) graft_traceForwarding(receiver, selector, "resending to", target);
    *receiver_register = target;
    return messenger_for(is_displaced);
  }
  if (is_tracing)
    graft_traceForwarding(receiver, selector, "no target; asking for a signature", nil);
  forward_as_invocation<is_tracing>(*frame, receiver, selector, is_displaced);
  return nullptr;
}

[[gnu::constructor]] void install_forwarder() {
  graft_setForwarder(graft_isTracing() ? forward_message<true> : forward_message<false>);
}

}  // namespace

void raise_unrecognized_selector(id receiver, SEL selector) {
  raise_invalid_argument("%c[%s %s]: unrecognized selector sent to %s %p", method_sign(receiver),
                         object_getClassName(receiver), sel_getName(selector),
                         object_isClass(receiver) ? "class" : "instance", receiver);
}

}  // namespace graft

// The runtime's header declares these, and leaves them to Foundation.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

// Each has a class method too, so that swizzling one side leaves the other alone.
@implementation NSObject (Forwarding)

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
  return graft::find_method_signature(self, selector);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return graft::find_method_signature(object_getClass(self), selector);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return graft::find_method_signature(object_getClass(self), selector);
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
  graft::raise_unrecognized_selector(self, selector);
}

- (void)doesNotRecognizeSelector:(SEL)selector {
  graft::raise_unrecognized_selector(self, selector);
}

@end

#pragma clang diagnostic pop
