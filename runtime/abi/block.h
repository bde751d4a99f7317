// The structures of clang's "Block Implementation Specification".
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "runtime/platform/cells.h"
#include "runtime/platform/layout.h"

namespace graft {

struct Block;

struct BlockDescriptor {
  uintptr_t reserved;
  uintptr_t size;
  // Present only with Block::kHasHelpers. The signature, if any, comes next.
  void (*copy_captures)(Block *to, const Block *from);
  void (*dispose_captures)(const Block *block);
};

// The captured variables follow.
struct Block {
  // The low bits are the runtime's. A block on the heap has the size of its cell there.
  static constexpr unsigned kCellSizeShift = 1;
  static constexpr uint32_t kOnHeap = 1U << 24;
  static constexpr uint32_t kHasHelpers = 1U << 25;
  static constexpr uint32_t kGlobal = 1U << 28;
  static constexpr uint32_t kReturnsInMemory = 1U << 29;
  static constexpr uint32_t kHasSignature = 1U << 30;
  // A layout (capture_layout.h) follows the signature.
  static constexpr uint32_t kHasLayout = 1U << 31;

  static uint32_t flags_on_heap(uint32_t flags, CellSize size) {
    return (flags & ~(kLargestCellSize << kCellSizeShift)) | size << kCellSizeShift | kOnHeap;
  }
  CellSize heap_cell_size() const { return flags >> kCellSizeShift & kLargestCellSize; }

  void *isa;
  uint32_t flags;
  uint32_t reserved;
  void (*invoke)();
  const BlockDescriptor *descriptor;
};

static_assert(offsetof(Block, invoke) == BLOCK_INVOKE);

// A __block variable's box. The variable follows.
struct ByrefBox {
  static constexpr uint32_t kOnHeap = 1U << 24;
  static constexpr uint32_t kHasHelpers = 1U << 25;
  // Two values of layout_kind(). With kHasLayout, a layout comes before the variable.
  static constexpr uint32_t kHasLayout = 1;
  static constexpr uint32_t kHoldsStrongObject = 3;

  uint32_t layout_kind() const { return flags >> 28U; }

  // The ABI's isa field, which nothing reads. A box on the heap counts its references here.
  std::atomic<uintptr_t> references;
  // The box that holds the variable now: this one, until it moves to the heap.
  ByrefBox *forwarding;
  uint32_t flags;
  uint32_t size;
  // Present only with kHasHelpers.
  void (*move_variable)(ByrefBox *to, ByrefBox *from);
  void (*destroy_variable)(ByrefBox *box);
};

// What a helper tells _Block_object_assign() and _Block_object_dispose() about a captured variable.
enum CaptureKind : int {
  kCapturedObject = 3,
  kCapturedBlock = 7,
  kCapturedByref = 8,
  kCapturedWeakly = 16,
};

}  // namespace graft
