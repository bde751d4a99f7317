// Where each key is in a long CompactTable. Like the table it is a handle, and clear() frees it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace graft {

class PositionIndex {
 public:
  size_t size() const;
  std::optional<uint32_t> find(uintptr_t key) const;

  // False, having done nothing, if the key is present.
  bool add(uintptr_t key, uint32_t position);
  // For a key that is present.
  void move(uintptr_t key, uint32_t position);
  void remove(uintptr_t key);
  void clear();

 private:
  struct Map;
  Map *map_ = nullptr;
};

}  // namespace graft
