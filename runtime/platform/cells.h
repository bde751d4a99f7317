// Cells: small pieces of memory whose size is known when they are freed. Each thread keeps a few
// spare ones of each size, so that most allocations and frees make no call. They come from
// allocate() and go back to deallocate() in batches, so either can stand in for the other.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "runtime/platform/local_copy.h"
#include "runtime/platform/memory.h"

namespace graft {

// A size in units. There are never spares of kNoCellSize, which stands for any other size.
using CellSize = uint32_t;
constexpr size_t kCellUnit = 16;
constexpr CellSize kNoCellSize = 0;
constexpr CellSize kLargestCellSize = 7;

constexpr CellSize cell_size_for(size_t bytes) {
  return bytes <= kLargestCellSize * kCellUnit ? (bytes + kCellUnit - 1) / kCellUnit : kNoCellSize;
}

struct SpareCell {
  SpareCell *next;
};

struct SpareCells {
  std::array<SpareCell *, kLargestCellSize + 1> first;
  std::array<uint32_t, kLargestCellSize + 1> room;
};

extern constinit thread_local SpareCells spare_cells SHARED_WITH_LOCAL_COPY(spare_cells);

void start_spare_cells();

// Null if there is none.
inline void *take_spare_cell(CellSize size) {
  SpareCell *cell = spare_cells.first[size];
  if (!cell) [[unlikely]]
    return nullptr;
  spare_cells.first[size] = cell->next;
  ++spare_cells.room[size];
  return cell;
}

// False if there is no room.
inline bool keep_spare_cell(void *memory, CellSize size) {
  if (spare_cells.room[size] == 0) [[unlikely]]
    return false;
  --spare_cells.room[size];
  auto *cell = static_cast<SpareCell *>(memory);
  cell->next = spare_cells.first[size];
  spare_cells.first[size] = cell;
  return true;
}

// These two keep the caller's registers, so that a fast path need not save any for them.
// The first leaves at least one spare.
[[clang::preserve_most]] void add_spare_cells(CellSize size);
[[clang::preserve_most]] void free_surplus_cells(void *memory, CellSize size);

// `size` is not kNoCellSize.
[[gnu::always_inline]] inline void *allocate_cell(CellSize size) {
  if (!spare_cells.first[size]) [[unlikely]]
    add_spare_cells(size);
  return take_spare_cell(size);
}

// Memory for any number of bytes, aligned as an object is. free_cell() takes cell_size_for(bytes).
inline void *allocate_rounded(size_t bytes) {
  const CellSize size = cell_size_for(bytes);
  return size == kNoCellSize ? allocate(round_up(bytes, kCellUnit)) : allocate_cell(size);
}

[[gnu::always_inline]] inline void free_cell(void *memory, CellSize size) {
  if (size == kNoCellSize) return deallocate(memory);
  if (!keep_spare_cell(memory, size)) free_surplus_cells(memory, size);
}

}  // namespace graft
