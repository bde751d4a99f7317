#include "runtime/language/blocks.h"

#include <Block.h>

#include <memory>

#include "runtime/model/class_pairs.h"
#include "runtime/model/debug_hooks.h"
#include "runtime/model/methods.h"
#include "runtime/object/instances.h"
#include "runtime/object/reference_count.h"
#include "runtime/platform/sanitizers.h"

// A non-PIE executable gets its own copy of these, so the classes are built in them at start-up.
void *_NSConcreteGlobalBlock[32];
void *_NSConcreteStackBlock[32];
void *_NSConcreteMallocBlock[32];

namespace graft {
namespace {

// Frees the memory if a C++ copy constructor throws.
template <typename T>
using Unfinished = std::unique_ptr<T, decltype([](T *memory) { deallocate(memory); })>;

id block_object(const void *block) { return static_cast<id>(const_cast<void *>(block)); }

// A heap block's .cxx_destruct. The isa of one with no helpers says that there is nothing to run.
void dispose_captures(id self, SEL /*command*/) {
  const auto *block = reinterpret_cast<const Block *>(self);
  // object_setClass() sets that flag from the class alone.
  if (block->flags & Block::kHasHelpers) block->descriptor->dispose_captures(block);
}

// The caller has only just written a stack block, and loads unlike its stores would stall. Being
// volatile keeps these from being merged or narrowed.
template <typename T>
T read_as_written(const void *field) {
  using Aliasing [[gnu::may_alias]] = T;
  return *static_cast<const volatile Aliasing *>(field);
}

// Copies whole units of the captures from `done` on, and returns where it stopped.
template <typename Unit>
[[gnu::always_inline]] inline size_t copy_units(void *to, const void *from, size_t done,
                                                size_t size) {
#pragma clang loop unroll(disable)
  for (; done + sizeof(Unit) <= size; done += sizeof(Unit)) {
    const auto unit = read_as_written<Unit>(static_cast<const char *>(from) + done);
    std::memcpy(static_cast<char *>(to) + done, &unit, sizeof unit);
  }
  return done;
}

[[gnu::noinline]] Block *copy_captures(Block *copy, const Block &block) {
  Unfinished<Block> unfinished(copy);
  block.descriptor->copy_captures(copy, &block);
  return unfinished.release();
}

[[gnu::always_inline]] inline Block *move_block(const Block &block, uint32_t flags, void *memory,
                                                CellSize cell_size, Token owner) {
  auto *copy = static_cast<Block *>(memory);
  const size_t size = block.descriptor->size;
  copy->flags = Block::flags_on_heap(flags, cell_size);
  copy->reserved = block.reserved;
  copy->invoke = read_as_written<void (*)()>(&block.invoke);
  copy->descriptor = block.descriptor;
  const size_t done = copy_units<uintptr_t>(copy, &block, sizeof(Block), size);
  if (done < size)
    copy_units<uint8_t>(copy, &block, copy_units<uint32_t>(copy, &block, done, size), size);
  store_isa(block_object(copy),
            Isa::for_new_object(reinterpret_cast<Class>(_NSConcreteMallocBlock),
                                flags & Block::kHasHelpers ? Isa::kHasDestructor : 0, owner));
  return flags & Block::kHasHelpers ? copy_captures(copy, block) : copy;
}

[[gnu::noinline]] Block *move_block_to_new_memory(const Block &block, CellSize cell_size) {
  void *memory = allocate_rounded(block.descriptor->size);
  return move_block(block, block.flags, memory, cell_size, owner_for_new_word());
}

ByrefBox *move_box_to_heap(ByrefBox &box) {
  Unfinished<ByrefBox> copy(static_cast<ByrefBox *>(allocate_rounded(box.size)));
  if (box.flags & ByrefBox::kHasHelpers) {
    // The helper moves the variable itself. The layout pointer, if any, is of no use here.
    std::memset(static_cast<void *>(copy.get()), 0, box.size);
    copy->move_variable = box.move_variable;
    copy->destroy_variable = box.destroy_variable;
    if (debug_hooks.box_moved) debug_hooks.box_moved(*copy, box);
  } else {
    std::memcpy(static_cast<void *>(copy.get()), &box, box.size);
  }
  // One reference is the stack frame's.
  copy->references.store(2, std::memory_order_relaxed);
  copy->flags = box.flags | ByrefBox::kOnHeap;
  copy->size = box.size;
  copy->forwarding = copy.get();
  // The variable can be a block that captures this same box, so it must be forwarded first.
  box.forwarding = copy.get();
  try {
    if (box.flags & ByrefBox::kHasHelpers) box.move_variable(copy.get(), &box);
  } catch (...) {
    box.forwarding = &box;
    throw;
  }
  return copy.release();
}

ByrefBox *retain_box(const void *captured) {
  ByrefBox *box = static_cast<const ByrefBox *>(captured)->forwarding;
  if (!(box->flags & ByrefBox::kOnHeap)) return move_box_to_heap(*box);
  box->references.fetch_add(1, std::memory_order_relaxed);
  return box;
}

void release_box(const void *captured) {
  ByrefBox *box = static_cast<const ByrefBox *>(captured)->forwarding;
  if (!(box->flags & ByrefBox::kOnHeap)) return;
  describe_release(box);
  if (box->references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  describe_acquire(box);
  if (box->flags & ByrefBox::kHasHelpers) box->destroy_variable(box);
  free_cell(box, cell_size_for(box->size));
}

}  // namespace

void make_block_classes() {
  make_class_pair_at(_NSConcreteGlobalBlock, &graft_nsblock_class, "__NSGlobalBlock__");
  make_class_pair_at(_NSConcreteStackBlock, &graft_nsblock_class, "__NSStackBlock__");
  Class heap =
      make_class_pair_at(_NSConcreteMallocBlock, &graft_nsblock_class, "__NSMallocBlock__");
  note_instance_cell(heap, kNoCellSize);
  const Guard guard(class_lock);
  add_method_unless_present(heap, selector(Known::kDestruct),
                            reinterpret_cast<IMP>(dispose_captures), "v16@0:8");
}

void *copy_block(const void *block) {
  if (!block) return nullptr;
  const auto &original = *static_cast<const Block *>(block);
  const auto flags = read_as_written<uint32_t>(&original.flags);
  if (flags & (Block::kOnHeap | Block::kGlobal)) [[unlikely]]
    return retain(block_object(block));
  const CellSize cell_size = cell_size_for(original.descriptor->size);
  void *cell = take_spare_cell(cell_size);
  if (!cell) [[unlikely]]
    return move_block_to_new_memory(original, cell_size);
  return move_block(original, flags, cell, cell_size, this_thread.new_word_owner);
}

void release_block(const void *block) { release(block_object(block)); }

void copy_capture(void *to, const void *value, int kind) {
  const void *&capture = *static_cast<const void **>(to);
  switch (kind) {
    case kCapturedObject:
      capture = retain(block_object(value));
      break;
    case kCapturedBlock:
      capture = copy_block(value);
      break;
    case kCapturedByref:
    case kCapturedByref | kCapturedWeakly:
      capture = retain_box(value);
      break;
    default:
      // The variable is inside a box, in code without ARC, where __block does not retain.
      capture = value;
  }
}

void dispose_capture(const void *value, int kind) {
  switch (kind) {
    case kCapturedObject:
      return release(block_object(value));
    case kCapturedBlock:
      return release_block(value);
    case kCapturedByref:
    case kCapturedByref | kCapturedWeakly:
      return release_box(value);
    default:
      return;
  }
}

const char *signature_of(const Block &block) {
  if (!(block.flags & Block::kHasSignature)) return nullptr;
  const size_t offset = block.flags & Block::kHasHelpers ? sizeof(BlockDescriptor)
                                                         : offsetof(BlockDescriptor, copy_captures);
  return reinterpret_cast<const char *const *>(block.descriptor)[offset / sizeof(char *)];
}

}  // namespace graft
