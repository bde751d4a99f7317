#include "runtime/platform/cells.h"

#include <pthread.h>

#include "runtime/platform/bias.h"
#include "runtime/platform/diagnostics.h"

namespace graft {

constinit thread_local SpareCells spare_cells{};

namespace {

constexpr uint32_t kMostSpares = 64;
constexpr uint32_t kSpareBatch = kMostSpares / 2;

enum class Keeping : uint8_t { kNotYet, kYes, kNever };

constinit thread_local Keeping keeps_spares = Keeping::kNotYet;
constinit pthread_key_t spares_key;

void free_spares(CellSize size, uint32_t count) {
  for (; count > 0; --count) {
    if (void *cell = take_spare_cell(size)) mi_free(cell);
  }
}

void stop_keeping_spares(void * /*cells*/) {
  for (CellSize size = 1; size <= kLargestCellSize; ++size) free_spares(size, kMostSpares);
  spare_cells = {};
  keeps_spares = Keeping::kNever;
}

[[gnu::cold]] void start_keeping_spares() {
  // A tool that watches malloc() must see every free.
  keeps_spares = uses_malloc ? Keeping::kNever : Keeping::kYes;
  if (uses_malloc) return;
  // An object made from a spare does not ask whether its thread has a token yet.
  owner_for_new_word();
  pthread_setspecific(spares_key, &spare_cells);
  spare_cells.room.fill(kMostSpares);
  spare_cells.room[kNoCellSize] = 0;
}

bool is_keeping_spares() {
  if (keeps_spares == Keeping::kNotYet) [[unlikely]]
    start_keeping_spares();
  return keeps_spares == Keeping::kYes;
}

}  // namespace

void start_spare_cells() {
  if (pthread_key_create(&spares_key, stop_keeping_spares) != 0) {
    fatal("out of thread-specific keys");
  }
}

[[gnu::noinline]] void add_spare_cells(CellSize size) {
  // A thread that keeps none is about to take its one, which makes its room zero again.
  const uint32_t count = is_keeping_spares() ? kSpareBatch : 1;
  spare_cells.room[size] -= count;
  // In the allocator's order, so that objects made in turn lie in turn.
  SpareCell **end = &spare_cells.first[size];
  for (uint32_t i = 0; i < count; ++i) {
    *end = static_cast<SpareCell *>(allocate(size * kCellUnit));
    end = &(*end)->next;
  }
  *end = nullptr;
}

[[gnu::noinline]] void free_surplus_cells(void *memory, CellSize size) {
  deallocate(memory);
  if (is_keeping_spares()) free_spares(size, kSpareBatch);
}

}  // namespace graft
