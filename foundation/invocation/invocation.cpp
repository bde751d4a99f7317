// Making a call from its image, taking one from a forwarded message, and owning its values.
#include "foundation/invocation/invocation.h"

#include "foundation/support/byte_holder.h"

namespace graft {

bool descends_from(Class cls, Class ancestor) {
  while (cls && cls != ancestor) cls = class_getSuperclass(cls);
  return cls != nullptr;
}

bool is_block_object(id object) {
  return descends_from(object_getClass(object), objc_lookUpClass("NSBlock"));
}

void Invocation::own_values() {
  if (owns_values()) return;
  owners_.resize(signature_.slots().size());
  for (size_t slot = 0; slot < owners_.size(); ++slot) own(slot);
}

void Invocation::own(size_t slot) {
  const Slot &place = signature_.slots()[slot];
  const EncodedType &type = place.type();
  if (type.code != '@' && type.code != '*') return;

  void *value = pointer(slot);
  Ref<> owner;
  if (type.code == '@') {
    // A mock's matcher can stand where a block is declared.
    auto *object = static_cast<id>(value);
    const bool copies = type.is_block && is_block_object(object);
    owner = adopt(copies ? objc_retainBlock(object) : objc_retain(object));
    value = owner.get();
  } else if (value) {
    owner = hold_copy_of(static_cast<const char *>(value));
    value = object_getIndexedIvars(owner.get());
  }
  place.store(image_, &value);

  // The caller may still be using the value that this replaces.
  std::swap(owner, owners_[slot]);
  if (owner && owner.get() != owners_[slot].get()) objc_autorelease(owner.detach());
}

void Invocation::call(IMP function) {
  const MachineCall call{function, registers(), signature_.stack_size(), result()};
  if (signature_.referenced_arguments().empty()) {
    perform_call(call, signature_.result_kind());
  } else {
    call_with_copies(call);
  }
  if (owns_values()) own(kResultSlot);
}

// A callee may write to an argument passed by reference.
[[gnu::noinline]] void Invocation::call_with_copies(const MachineCall &call) {
  Buffer<Buffer<std::byte>> copies;
  for (const ReferencedArgument &argument : signature_.referenced_arguments()) {
    const std::byte *value = image_ + argument.value_offset;
    const std::byte *address = copies.emplace_back(value, value + argument.size).data();
    std::memcpy(image_ + argument.address_offset, &address, sizeof address);
  }
  perform_call(call, signature_.result_kind());
}

void Invocation::clear_result() { std::memset(result(), 0, signature_.result().type().size); }

void Invocation::take_arguments(const graft_message_frame &frame) {
  std::memcpy(registers()->integers, frame.integers, sizeof frame.integers);
  for (size_t i = 0; i < kVectorRegisterCount; ++i) {
    std::memcpy(&registers()->vectors[i], &frame.vectors[i], sizeof(VectorRegister));
  }
  if (const size_t size = signature_.stack_size()) {
    std::memcpy(registers() + 1, frame.stackArguments, size);
  }
  for (const ReferencedArgument &argument : signature_.referenced_arguments()) {
    const void *address = nullptr;
    std::memcpy(&address, image_ + argument.address_offset, sizeof address);
    std::memcpy(image_ + argument.value_offset, address, argument.size);
  }
}

}  // namespace graft
