#include "runtime/language/block_imps.h"

#include <algorithm>

#include "runtime/language/blocks.h"
#include "runtime/platform/biased_lock.h"
#include "runtime/platform/executable_pages.h"
#include "runtime/platform/vector.h"

namespace graft {
namespace {

struct BlockSlot {
  id block;
  union {
    IMP entry;
    BlockSlot *next_free;
  };
};

static_assert(sizeof(BlockSlot) == TRAMPOLINE_SIZE);
static_assert(offsetof(BlockSlot, block) == TRAMPOLINE_SLOT_BLOCK);
static_assert(offsetof(BlockSlot, entry) == TRAMPOLINE_SLOT_ENTRY);

constexpr size_t kSlotsPerRun = TRAMPOLINE_SLOT_DISTANCE / TRAMPOLINE_SIZE;

struct TrampolineRun {
  BlockSlot *slots;
  // The slots' blocks again, in memory that a leak checker scans.
  Vector<id> blocks;
};

constinit BiasedLock trampoline_lock;
constinit Vector<TrampolineRun> trampoline_runs GUARDED_BY(trampoline_lock);
constinit BlockSlot *first_free_slot GUARDED_BY(trampoline_lock) = nullptr;

BlockSlot *take_slot() REQUIRES(trampoline_lock) {
  if (first_free_slot) return std::exchange(first_free_slot, first_free_slot->next_free);
  if (trampoline_runs.empty() || trampoline_runs.back().blocks.size() == kSlotsPerRun) {
    std::byte *code =
        map_code_and_data({graft_block_trampoline, TRAMPOLINE_SIZE}, TRAMPOLINE_SLOT_DISTANCE);
    // The first is left unused, because UBSan reads the bytes before a function that it calls.
    trampoline_runs.push_back(
        {reinterpret_cast<BlockSlot *>(code + TRAMPOLINE_SLOT_DISTANCE), {nullptr}});
  }
  TrampolineRun &run = trampoline_runs.back();
  run.blocks.push_back(nullptr);
  return &run.slots[run.blocks.size() - 1];
}

BlockSlot *slot_of(IMP imp) {
  return reinterpret_cast<BlockSlot *>(reinterpret_cast<uintptr_t>(imp) + TRAMPOLINE_SLOT_DISTANCE);
}

// Null unless the IMP is one of the trampolines.
id *record_of(IMP imp) REQUIRES(trampoline_lock) {
  for (TrampolineRun &run : trampoline_runs) {
    const uintptr_t offset =
        reinterpret_cast<uintptr_t>(slot_of(imp)) - reinterpret_cast<uintptr_t>(run.slots);
    const size_t index = offset / sizeof(BlockSlot);
    if (offset % sizeof(BlockSlot) == 0 && index < run.blocks.size()) return &run.blocks[index];
  }
  return nullptr;
}

}  // namespace

IMP make_block_imp(id block) {
  auto *copy = static_cast<Block *>(copy_block(block));
  constexpr uint32_t kStructReturn = Block::kReturnsInMemory | Block::kHasSignature;
  const bool returns_in_memory = (copy->flags & kStructReturn) == kStructReturn;

  const Guard guard(trampoline_lock);
  BlockSlot *slot = take_slot();
  slot->entry = returns_in_memory ? graft_block_entry_stret : graft_block_entry;
  const auto imp =
      reinterpret_cast<IMP>(reinterpret_cast<uintptr_t>(slot) - TRAMPOLINE_SLOT_DISTANCE);
  *record_of(imp) = slot->block = reinterpret_cast<id>(copy);
  return imp;
}

id block_of_imp(IMP imp) {
  const Guard guard(trampoline_lock);
  const id *record = record_of(imp);
  return record ? *record : nullptr;
}

bool remove_block_imp(IMP imp) {
  id block = nullptr;
  {
    const Guard guard(trampoline_lock);
    id *record = record_of(imp);
    if (!record || !*record) return false;
    block = std::exchange(*record, nullptr);
    slot_of(imp)->block = nullptr;
    slot_of(imp)->next_free = std::exchange(first_free_slot, slot_of(imp));
  }
  release_block(block);
  return true;
}

}  // namespace graft
