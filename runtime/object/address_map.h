// A slot for every address that an object can have, found in three loads and with no lock.
//
// This is a radix tree, like a page table. Any thread adds a missing node, zeroed, with a
// compare-and-swap, and readers load with acquire. Nodes are never freed: so a slot, and the lock
// in it, can be used safely even while its object is being deallocated. The allocator reuses
// addresses, so the tree grows with the heap's peak and no further.
#pragma once

#include <array>
#include <atomic>

#include "runtime/platform/memory.h"

namespace graft {

template <typename Slot>
class AddressMap {
 public:
  // Null if no slot near this address was ever made.
  [[gnu::always_inline]] Slot *find(const void *address) const {
    const Path path(address);
    const Branch *branch = root_[path.root].load(std::memory_order_acquire);
    if (!branch) [[unlikely]]
      return nullptr;
    Leaf *leaf = (*branch)[path.branch].load(std::memory_order_acquire);
    if (!leaf) [[unlikely]]
      return nullptr;
    Slot *slot = &(*leaf)[path.leaf];
    [[assume(slot != nullptr)]];
    return slot;
  }

  [[gnu::always_inline]] Slot &operator[](const void *address) {
    for (;; make_path_to(address)) {
      if (Slot *slot = find(address)) [[likely]]
        return *slot;
    }
  }

 private:
  static constexpr unsigned kLeafBits = 10;
  static constexpr unsigned kBranchBits = 18;
  static constexpr unsigned kRootBits = 17;

  // Almost every object is 16-byte aligned. The rest get a half of the root to themselves, so that
  // they do not thin out the leaves.
  struct Path {
    explicit Path(const void *address) {
      const auto bits = reinterpret_cast<uintptr_t>(address);
      leaf = (bits >> 4U) % (1U << kLeafBits);
      branch = (bits >> (4 + kLeafBits)) % (1U << kBranchBits);
      root = static_cast<uint16_t>(bits >> (4 + kLeafBits + kBranchBits)) | (bits & 8U) << 13U;
    }
    size_t root, branch, leaf;
  };

  using Leaf = std::array<Slot, 1U << kLeafBits>;
  using Branch = std::array<std::atomic<Leaf *>, 1U << kBranchBits>;

  template <typename Node>
  static Node &follow_or_add(std::atomic<Node *> &link) {
    Node *node = link.load(std::memory_order_acquire);
    if (node) return *node;
    auto *added = static_cast<Node *>(allocate_for_free(sizeof(Node)));
    if (link.compare_exchange_strong(node, added, std::memory_order_acq_rel)) return *added;
    std::free(added);
    return *node;
  }

  [[gnu::noinline, clang::preserve_most]] void make_path_to(const void *address) {
    const Path path(address);
    follow_or_add(follow_or_add(root_[path.root])[path.branch]);
  }

  std::array<std::atomic<Branch *>, 1U << kRootBits> root_{};
};

}  // namespace graft
