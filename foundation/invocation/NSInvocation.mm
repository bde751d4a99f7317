// NSInvocation: checks what it is given, and chooses between sending a message and calling a block.
#import <Foundation/NSString.h>

#include <new>

#include "foundation/invocation/forwarding.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

// How every block begins, by clang's Block ABI.
struct BlockHead {
  void *isa;
  int flags;
  int reserved;
  IMP invoke;
};

size_t checked_slot(const Invocation &invocation, NSInteger index, const void *location,
                    SEL caller) {
  const size_t slot = static_cast<size_t>(index) + 1;
  const size_t count = invocation.signature().argument_count();
  if (slot > count) {
    raise_invalid_argument("-[NSInvocation %s]: index (%ld) out of bounds [-1, %ld]",
                           sel_getName(caller), index, static_cast<long>(count) - 1);
  }
  if (!location && invocation.signature().slots()[slot].type().size != 0) {
    raise_invalid_argument("-[NSInvocation %s]: NULL address argument", sel_getName(caller));
  }
  return slot;
}

void require_pointer_slot(const Invocation &invocation, size_t slot, SEL caller) {
  const Signature &signature = invocation.signature();
  if (signature.is_for_method()) return;
  if (slot > signature.argument_count() || !signature.slots()[slot].is_pointer_sized_integer()) {
    raise_invalid_argument("-[NSInvocation %s]: the signature '%s' has no %s", sel_getName(caller),
                           signature.encoding().c_str(),
                           slot == Invocation::kTargetSlot ? "target" : "selector");
  }
}

template <typename Pointer>
Pointer pointer_in_slot(const Invocation &invocation, size_t slot, SEL caller) {
  require_pointer_slot(invocation, slot, caller);
  return static_cast<Pointer>(invocation.pointer(slot));
}

void invoke_on_target(Invocation &invocation, SEL caller) {
  const Signature &signature = invocation.signature();
  id target = pointer_in_slot<id>(invocation, Invocation::kTargetSlot, caller);
  if (!target) return invocation.clear_result();
  if (!signature.is_for_method() && is_block_object(target)) {
    return invocation.call(reinterpret_cast<const BlockHead *>(target)->invoke);
  }
  if (!pointer_in_slot<SEL>(invocation, Invocation::kSelectorSlot, caller)) {
    raise_invalid_argument("-[NSInvocation %s]: the selector has not been set",
                           sel_getName(caller));
  }
  invocation.call(messenger_for(result_displaces_receiver(signature.result_kind())));
}

NSString *describe_value(const Invocation &invocation, size_t slot) {
  const Slot &place = invocation.signature().slots()[slot];
  const EncodedType &type = place.type();
  NSString *head = [NSString stringWithFormat:@"{%s} ", place.encoding().c_str()];
  union {
    int64_t integer;
    float single;
    double real;
    void *pointer;
    SEL selector;
  } value{};
  if (type.size <= sizeof value) invocation.get(slot, &value);
  const size_t unused_bits = (sizeof value - type.size) * CHAR_BIT;

  if (type.code == 'v') return [head stringByAppendingString:@"void"];
  if (type.code == 'f') return [head stringByAppendingFormat:@"%f", value.single];
  if (type.code == 'd') return [head stringByAppendingFormat:@"%f", value.real];
  if (type.code == ':') {
    return
        [head stringByAppendingFormat:@"%s", value.selector ? sel_getName(value.selector) : "null"];
  }
  if (std::strchr("@#^*", type.code)) return [head stringByAppendingFormat:@"0x%lx", value.integer];
  if (std::strchr("BCSILQ", type.code)) return [head stringByAppendingFormat:@"%lu", value.integer];
  if (!std::strchr("csilq", type.code)) return head;
  return [head stringByAppendingFormat:@"%ld", value.integer << unused_bits >> unused_bits];
}

}  // namespace

NSInvocation *make_invocation(Class cls, NSMethodSignature *signature) {
  const Signature &parsed = *signature->_signature;
  NSInvocation *invocation = class_createInstance(cls, Invocation::size_for(parsed));
  invocation->_methodSignature = [signature retain];
  invocation->_invocation = new (object_getIndexedIvars(invocation)) Invocation(parsed);
  return [invocation autorelease];
}

}  // namespace graft

using graft::Invocation;

@implementation NSInvocation

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
  if (!signature) {
    graft::raise_invalid_argument(
        "+[NSInvocation _invocationWithMethodSignature:frame:]: method signature argument cannot "
        "be nil");
  }
  return graft::make_invocation(self, signature);
}

- (instancetype)init {
  [self release];
  return nil;
}

- (void)dealloc {
  if (_invocation) _invocation->~Invocation();
  [_methodSignature release];
  [super dealloc];
}

- (NSMethodSignature *)methodSignature {
  return _methodSignature;
}

- (id)target {
  return graft::pointer_in_slot<id>(*_invocation, Invocation::kTargetSlot, _cmd);
}

- (void)setTarget:(id)target {
  graft::require_pointer_slot(*_invocation, Invocation::kTargetSlot, _cmd);
  _invocation->set(Invocation::kTargetSlot, &target);
}

- (SEL)selector {
  return graft::pointer_in_slot<SEL>(*_invocation, Invocation::kSelectorSlot, _cmd);
}

- (void)setSelector:(SEL)selector {
  graft::require_pointer_slot(*_invocation, Invocation::kSelectorSlot, _cmd);
  _invocation->set(Invocation::kSelectorSlot, &selector);
}

- (void)retainArguments {
  _invocation->own_values();
}

- (BOOL)argumentsRetained {
  return _invocation->owns_values();
}

- (void)getArgument:(void *)location atIndex:(NSInteger)index {
  _invocation->get(graft::checked_slot(*_invocation, index, location, _cmd), location);
}

- (void)setArgument:(void *)location atIndex:(NSInteger)index {
  _invocation->set(graft::checked_slot(*_invocation, index, location, _cmd), location);
}

- (void)getReturnValue:(void *)location {
  _invocation->get(graft::checked_slot(*_invocation, -1, location, _cmd), location);
}

- (void)setReturnValue:(void *)location {
  _invocation->set(graft::checked_slot(*_invocation, -1, location, _cmd), location);
}

- (void)invoke {
  graft::invoke_on_target(*_invocation, _cmd);
}

- (void)invokeWithTarget:(id)target {
  self.target = target;
  [self invoke];
}

- (void)invokeUsingIMP:(IMP)implementation {
  if (!implementation) graft::raise_invalid_argument("-[NSInvocation invokeUsingIMP:]: NULL IMP");
  _invocation->call(implementation);
}

- (NSString *)debugDescription {
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@\n", self.description];
  const graft::Signature &signature = _invocation->signature();
  for (size_t slot = 0; slot < signature.slots().size(); ++slot) {
    if (slot == Invocation::kResultSlot) {
      [text appendString:@"return value"];
    } else if (slot == Invocation::kTargetSlot) {
      [text appendString:@"target"];
    } else if (slot == Invocation::kSelectorSlot && signature.is_for_method()) {
      [text appendString:@"selector"];
    } else {
      [text appendFormat:@"argument %zu", slot - 1];
    }
    [text appendFormat:@": %@\n", graft::describe_value(*_invocation, slot)];
  }
  return text;
}

@end
