// NSMethodSignature, the table that saves parsing an encoding twice, and NSGetSizeAndAlignment().
#import <Foundation/NSString.h>
#include <graft/thread_sanitizer.h>

#include <atomic>
#include <memory>

#include "foundation/invocation/forwarding.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

// Signatures by the text of their encoding, since an encoding's address can be reused.
//
// Any thread fills an empty entry with a releasing compare-and-swap, and any reads with acquire.
// Entries never change again and are never freed. An encoding whose entries are all taken is parsed
// each time, which bounds the memory kept.
constexpr size_t kKnownSignatureBits = 13;
constexpr size_t kKnownSignatureProbes = 8;
constexpr size_t kLongestKnownEncoding = 1024;
constinit std::atomic<void *>
    known_signatures[(size_t{1} << kKnownSignatureBits) + kKnownSignatureProbes];

size_t first_entry_for_encoding(const char *types) {
  uint64_t hash = 0;
  for (const char *c = types; *c; ++c) hash = hash * 33 + static_cast<unsigned char>(*c);
  constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  return hash * kGoldenRatio >> (64 - kKnownSignatureBits);
}

NSMethodSignature *new_signature(Class cls, const char *types) {
  auto parsed = std::make_unique<Signature>(types);
  NSMethodSignature *signature = class_createInstance(cls, 0);
  signature->_signature = parsed.release();
  return signature;
}

NSMethodSignature *shared_signature(const char *types) {
  std::atomic<void *> *entry = &known_signatures[first_entry_for_encoding(types)];
  for (size_t probe = 0; probe < kKnownSignatureProbes; ++probe, ++entry) {
    void *known = entry->load(std::memory_order_acquire);
    if (!known) {
      if (std::strlen(types) > kLongestKnownEncoding) break;
      const PublishedUnseen unseen;
      auto fresh = adopt(new_signature([NSMethodSignature class], types));
      if (entry->compare_exchange_strong(known, fresh.get(), std::memory_order_acq_rel)) {
        return fresh.detach();
      }
    }
    auto *candidate = static_cast<NSMethodSignature *>(known);
    if (std::strcmp(candidate->_signature->encoding().c_str(), types) == 0) return candidate;
  }
  return [new_signature([NSMethodSignature class], types) autorelease];
}

// `protocols` is a null-terminated list from malloc(), or null.
const char *declared_types(Protocol **protocols, SEL selector, BOOL for_instances) {
  const std::unique_ptr<Protocol *, decltype(&free)> owner(protocols, free);
  for (; protocols && *protocols; ++protocols) {
    for (const BOOL required : {YES, NO}) {
      const char *types =
          protocol_getMethodDescription(*protocols, selector, required, for_instances).types;
      if (types) return types;
    }
  }
  return nullptr;
}

void describe_slot(NSMutableString *text, const Slot &slot) {
  [text
      appendFormat:@"        type encoding (%c) '%s'\n        memory {offset = %zu, size = %zu}\n",
                   *skip_type_qualifiers(slot.encoding().c_str()), slot.encoding().c_str(),
                   slot.offset(), slot.type().size];
}

}  // namespace

NSMethodSignature *find_method_signature(Class cls, SEL selector) {
  if (!selector) return nil;
  const char *types = method_getTypeEncoding(class_getInstanceMethod(cls, selector));
  for (; !types && cls; cls = class_getSuperclass(cls)) {
    types = declared_types(class_copyProtocolList(cls, nullptr), selector, !class_isMetaClass(cls));
  }
  return types && *types ? shared_signature(types) : nil;
}

}  // namespace graft

const char *NSGetSizeAndAlignment(const char *encoding, NSUInteger *size, NSUInteger *alignment) {
  const graft::EncodedType type = graft::parse_type_or_raise(encoding, "NSGetSizeAndAlignment()");
  if (size) *size = type.size;
  if (alignment) *alignment = type.alignment;
  return type.end;
}

@implementation NSMethodSignature

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types {
  if (!types || !*types) {
    graft::raise_invalid_argument(
        "+[NSMethodSignature signatureWithObjCTypes:]: type signature is %s.",
        types ? "empty" : "NULL");
  }
  if (self == [NSMethodSignature class]) return graft::shared_signature(types);
  return graft::autoreleased(graft::new_signature(self, types));
}

- (instancetype)init {
  [self release];
  return nil;
}

- (void)dealloc {
  delete _signature;
  [super dealloc];
}

- (NSUInteger)numberOfArguments {
  return _signature->argument_count();
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
  const size_t count = _signature->argument_count();
  if (index >= count) {
    graft::raise_invalid_argument(
        "-[NSMethodSignature getArgumentTypeAtIndex:]: index (%lu) out of bounds [0, %ld]", index,
        static_cast<long>(count) - 1);
  }
  return _signature->slots()[index + 1].encoding().c_str();
}

- (const char *)methodReturnType {
  return _signature->result().encoding().c_str();
}

- (NSUInteger)methodReturnLength {
  return _signature->result().type().size;
}

- (NSUInteger)frameLength {
  return sizeof(graft::ArgumentRegisters) + _signature->stack_size();
}

- (BOOL)isOneway {
  const char *type = self.methodReturnType;
  return std::memchr(type, 'V', graft::skip_type_qualifiers(type) - type) != nullptr;
}

- (BOOL)isEqual:(id)other {
  if (other == self) return YES;
  return [other isKindOfClass:[NSMethodSignature class]] && ![other isProxy] &&
         _signature->has_same_types(*static_cast<NSMethodSignature *>(other)->_signature);
}

- (NSUInteger)hash {
  NSUInteger hash = 0;
  for (const graft::Slot &slot : _signature->slots()) hash = hash * 31 + slot.type().code;
  return hash;
}

// Mocking libraries read the line about struct returns to choose a forwarding IMP.
- (NSString *)debugDescription {
  const bool is_special = graft::result_displaces_receiver(_signature->result_kind());
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"%@\n    number of arguments = %lu\n    frame size = %lu\n"
                                        @"    is special struct return? %s\n",
                                        self.description, self.numberOfArguments, self.frameLength,
                                        is_special ? "YES" : "NO"];
  [text appendString:@"    return value: -------- -------- -------- --------\n"];
  graft::describe_slot(text, _signature->result());
  for (size_t i = 0; i < _signature->argument_count(); ++i) {
    [text appendFormat:@"    argument %zu: -------- -------- -------- --------\n", i];
    graft::describe_slot(text, _signature->slots()[i + 1]);
  }
  return text;
}

@end
