// Splits a method's encoding into slots and lays out the image of a call.
#include "foundation/invocation/signature.h"

#include <algorithm>
#include <utility>

#include "foundation/support/raise.h"

namespace graft {

void Slot::place(const Placement &placement) {
  placement_ = placement;
  word_size_ = type_.size <= std::min(placement.piece_size, kWordSize) ? type_.size : 0;
}

void Slot::load_pieces(const std::byte *image, std::byte *value) const {
  for (size_t done = 0, i = 0; done < type_.size; done += placement_.piece_size, ++i) {
    std::memcpy(value + done, image + placement_.offsets[i],
                std::min(placement_.piece_size, type_.size - done));
  }
}

void Slot::store_pieces(std::byte *image, const std::byte *value) const {
  switch (type_.code) {
    case 'c':
      return store_widened<int8_t>(image, value);
    case 's':
      return store_widened<int16_t>(image, value);
    case 'B':
    case 'C':
      return store_widened<uint8_t>(image, value);
    case 'S':
      return store_widened<uint16_t>(image, value);
    default:
      for (size_t done = 0, i = 0; done < type_.size; done += placement_.piece_size, ++i) {
        std::memcpy(image + placement_.offsets[i], value + done,
                    std::min(placement_.piece_size, type_.size - done));
      }
  }
}

Signature::Signature(const char *encoding) : encoding_(encoding) {
  read_slots();
  if (misdescribes_arguments(encoding)) {
    raise_invalid_argument(
        "+[NSMethodSignature signatureWithObjCTypes:]: '%.200s' has a vector or packed struct "
        "argument, which an encoding cannot describe",
        encoding);
  }
  place_slots();
  is_for_method_ = argument_count() >= 2 && slots_[1].type().code == '@' &&
                   !slots_[1].type().is_block && slots_[2].type().code == ':';
}

bool Signature::has_same_types(const Signature &other) const {
  return std::equal(slots_.begin(), slots_.end(), other.slots_.begin(), other.slots_.end(),
                    [](const Slot &a, const Slot &b) { return a.encoding() == b.encoding(); });
}

void Signature::read_slots() {
  const char *next = encoding_.c_str();
  size_t total_size = 0;
  do {
    EncodedType type = parse_type_or_raise(next, "+[NSMethodSignature signatureWithObjCTypes:]");
    std::string text(next, type.end);
    next = skip_frame_offset(type.end);
    // C passes an array as a pointer.
    if (type.code == '[') type = parse_type("^v");
    total_size += std::max(type.size, kWordSize);
    if (total_size > kMaxImageSize) {
      raise_invalid_argument(
          "+[NSMethodSignature signatureWithObjCTypes:]: the values of '%.200s' take more than %zu "
          "bytes",
          encoding_.c_str(), kMaxImageSize);
    }
    slots_.emplace_back(std::move(text), type);
  } while (*next);
}

void Signature::place_slots() {
  result_kind_ = classify_result(result().type());
  ArgumentCursor cursor;
  if (result_displaces_receiver(result_kind_)) cursor.take_integer();
  std::vector<Placement> placements(slots_.size());
  for (size_t i = 1; i < slots_.size(); ++i) {
    placements[i] = place_argument(slots_[i].type(), cursor);
  }
  stack_size_ = cursor.stack_size;
  reserve(sizeof(ArgumentRegisters) + stack_size_);

  for (size_t i = 1; i < slots_.size(); ++i) {
    if (placements[i].by_reference) {
      const size_t size = slots_[i].type().size;
      referenced_.push_back({reserve(size), placements[i].offsets[0], size});
      placements[i] = {.piece_size = size, .offsets = {referenced_.back().value_offset}};
    }
    slots_[i].place(placements[i]);
  }

  const size_t room = std::max(result().type().size, kResultRegistersSize);
  slots_.front().place({.piece_size = room, .offsets = {reserve(room)}});
}

size_t Signature::reserve(size_t size) {
  return std::exchange(image_size_, image_size_ + round_up_to(kImageAlignment, size));
}

}  // namespace graft
