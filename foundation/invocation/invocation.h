// The values of one call, which can be read, changed, kept alive and sent.
#pragma once

#include "foundation/invocation/signature.h"
#include "foundation/support/allocator.h"
#include "foundation/support/ref.h"

namespace graft {

// Its image follows it in memory. Slot 0 is the result, 1 the target and 2 the selector.
class Invocation {
 public:
  static constexpr size_t kResultSlot = 0;
  static constexpr size_t kTargetSlot = 1;
  static constexpr size_t kSelectorSlot = 2;

  // How much zeroed memory an invocation must be constructed in.
  static size_t size_for(const Signature &signature) {
    return sizeof(Invocation) + kImageAlignment + signature.image_size();
  }

  explicit Invocation(const Signature &signature)
      : signature_(signature),
        image_(reinterpret_cast<std::byte *>(
            round_up_to(kImageAlignment, reinterpret_cast<uintptr_t>(this + 1)))) {}
  Invocation(const Invocation &) = delete;
  Invocation &operator=(const Invocation &) = delete;

  const Signature &signature() const { return signature_; }

  void get(size_t slot, void *value) const { signature_.slots()[slot].load(image_, value); }
  // For a slot that is known to hold a pointer.
  void *pointer(size_t slot) const {
    void *value = nullptr;
    std::memcpy(&value, image_ + signature_.slots()[slot].offset(), sizeof value);
    return value;
  }
  void set(size_t slot, const void *value) {
    signature_.slots()[slot].store(image_, value);
    if (owns_values()) own(slot);
  }

  // From now on, retains objects and copies blocks and C strings.
  void own_values();
  bool owns_values() const { return !owners_.empty(); }

  void call(IMP function);
  void clear_result();

  void take_arguments(const graft_message_frame &frame);
  void give_result(graft_message_frame &frame) const {
    deliver_result(frame, signature_.result_kind(), result(), signature_.result().type().size);
  }

 private:
  ArgumentRegisters *registers() const { return reinterpret_cast<ArgumentRegisters *>(image_); }
  std::byte *result() const { return image_ + signature_.result().offset(); }
  void call_with_copies(const MachineCall &call);
  void own(size_t slot);

  const Signature &signature_;
  std::byte *image_;
  Buffer<Ref<>> owners_;
};

// These send no message, which a proxy would forward. Each accepts nil.
bool descends_from(Class cls, Class ancestor);
bool is_block_object(id object);

}  // namespace graft
