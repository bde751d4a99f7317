#include "runtime/object/position_index.h"

#include "runtime/platform/hash_map.h"

namespace graft {

struct PositionIndex::Map : HashMap<uintptr_t, uint32_t> {};

size_t PositionIndex::size() const { return map_ ? map_->size() : 0; }

std::optional<uint32_t> PositionIndex::find(uintptr_t key) const {
  if (!map_) return std::nullopt;
  const auto found = map_->find(key);
  return found == map_->end() ? std::nullopt : std::optional(found->second);
}

bool PositionIndex::add(uintptr_t key, uint32_t position) {
  if (!map_) map_ = create<Map>();
  return map_->emplace(key, position).second;
}

void PositionIndex::move(uintptr_t key, uint32_t position) { map_->at(key) = position; }

void PositionIndex::remove(uintptr_t key) { map_->erase(key); }

void PositionIndex::clear() { destroy(std::exchange(map_, nullptr)); }

}  // namespace graft
