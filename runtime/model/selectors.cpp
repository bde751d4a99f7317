#include "runtime/model/selectors.h"

#include <algorithm>
#include <span>

#include "runtime/platform/biased_lock.h"
#include "runtime/platform/hash_map.h"
#include "runtime/platform/sanitizers.h"

namespace graft {
namespace {

// The table holds bare pointers, which halves the pages that every start-up touches.
struct TextHash {
  using is_transparent = void;
  using is_avalanching = void;
  size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

struct TextEqual {
  using is_transparent = void;
  bool operator()(std::string_view one, std::string_view other) const { return one == other; }
};

class StringTable {
 public:
  StringTable() {
    // Foundation alone brings about this many.
    strings_.reserve(1600);
    for (const char *name : kKnownNames) strings_.insert(name);
  }

  const char *find(std::string_view text) const {
    const auto found = strings_.find(text);
    return found == strings_.end() ? nullptr : *found;
  }

  const char *add(std::string_view text) {
    const PublishedUnseen through_caches;
    const size_t size = (text.size() / kSelectorStride + 1) * kSelectorStride;
    if (size > unused_.size()) start_chunk(std::max(size, kChunkSize));
    char *copy = unused_.data();
    unused_ = unused_.subspan(size);
    *std::copy(text.begin(), text.end(), copy) = '\0';
    strings_.insert(copy);
    return copy;
  }

 private:
  static constexpr size_t kChunkSize = 512 * kSelectorStride;

  // The low bits of the addresses carry on from the last chunk, or a class whose selectors lie in
  // both would have collisions.
  void start_chunk(size_t size) {
    constexpr size_t kLowBitsRange = 1024;
    auto *chunk = static_cast<char *>(allocate(size + kLowBitsRange));
    chunks_.push_back(chunk);
    const uintptr_t gap =
        reinterpret_cast<uintptr_t>(unused_.data()) - reinterpret_cast<uintptr_t>(chunk);
    unused_ = {chunk + gap % kLowBitsRange, size};
  }

  boost::unordered_flat_set<const char *, TextHash, TextEqual, Allocator<const char *>> strings_;
  std::span<char> unused_;
  // A leak checker wants a pointer to the start of each.
  Vector<char *> chunks_;
};

constinit BiasedLock string_lock;

StringTable &string_table() REQUIRES(string_lock) {
  static StringTable table;
  return table;
}

}  // namespace

const char *intern(std::string_view text) {
  const Guard guard(string_lock);
  StringTable &table = string_table();
  const char *existing = table.find(text);
  return existing ? existing : table.add(text);
}

bool is_registered(SEL candidate) {
  const Guard guard(string_lock);
  return candidate && string_table().find(name_of(candidate)) == name_of(candidate);
}

}  // namespace graft
