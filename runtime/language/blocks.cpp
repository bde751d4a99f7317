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

__attribute__((no_builtin("memcpy"))) void copy_by_words(char *to, const char *from, size_t size) {
  size_t done = 0;
#pragma clang loop vectorize(disable) unroll(disable)
  for (; done + sizeof(id) <= size; done += sizeof(id)) {
    __builtin_memcpy_inline(to + done, from + done, sizeof(id));
  }
  if (done < size) std::memcpy(to + done, from + done, size - done);
}

Block *move_block_to_heap(const Block &block) {
  const size_t size = block.descriptor->size;
  Unfinished<Block> copy(static_cast<Block *>(allocate(round_up(size, kObjectAlignment))));
  // The caller has only just written the block, and loads wider than its stores would stall.
  copy->invoke = block.invoke;
  copy->reserved = block.reserved;
  copy->descriptor = block.descriptor;
  copy_by_words(reinterpret_cast<char *>(copy.get() + 1),
                reinterpret_cast<const char *>(&block + 1), size - sizeof(Block));
  store_isa(block_object(copy.get()),
            Isa::for_new_object(reinterpret_cast<Class>(_NSConcreteMallocBlock),
                                block.flags & Block::kHasHelpers ? Isa::kHasDestructor : 0));
  copy->flags = block.flags | Block::kOnHeap;
  if (block.flags & Block::kHasHelpers) block.descriptor->copy_captures(copy.get(), &block);
  return copy.release();
}

ByrefBox *move_box_to_heap(ByrefBox &box) {
  Unfinished<ByrefBox> copy(
      static_cast<ByrefBox *>(allocate(round_up(box.size, kObjectAlignment))));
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
  deallocate(box);
}

}  // namespace

void make_block_classes() {
  make_class_pair_at(_NSConcreteGlobalBlock, &graft_nsblock_class, "__NSGlobalBlock__");
  make_class_pair_at(_NSConcreteStackBlock, &graft_nsblock_class, "__NSStackBlock__");
  Class heap =
      make_class_pair_at(_NSConcreteMallocBlock, &graft_nsblock_class, "__NSMallocBlock__");
  const Guard guard(class_lock);
  add_method_unless_present(heap, selector(Known::kDestruct),
                            reinterpret_cast<IMP>(dispose_captures), "v16@0:8");
}

void *copy_block(const void *block) {
  if (!block) return nullptr;
  const auto &original = *static_cast<const Block *>(block);
  if (!(original.flags & (Block::kOnHeap | Block::kGlobal))) return move_block_to_heap(original);
  return retain(block_object(block));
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
