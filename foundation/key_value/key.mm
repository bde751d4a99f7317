// Keys as strings.
#include "foundation/key_value/key.h"

#include <unordered_map>

#include "foundation/strings/string_access.h"
#include "foundation/support/per_thread.h"

namespace graft {
namespace {

class CanonicalKeys {
 public:
  Ref<NSString *> find_or_add(NSString *key) {
    size_t hash = key.hash;
    for (auto [each, end] = by_hash_.equal_range(hash); each != end; ++each) {
      if (keys_equal(each->second.get(), key)) return each->second;
    }
    auto added = is_string_object(key) ? Ref(key) : adopt(make_string(BorrowedText(key)));
    if (by_hash_.size() == kCapacity) by_hash_.clear();
    by_hash_.emplace(hash, added);
    return added;
  }

 private:
  static constexpr size_t kCapacity = 4096;

  std::unordered_multimap<size_t, Ref<NSString *>> by_hash_;
};

}  // namespace

Ref<NSString *> canonical_key(NSString *key) {
  bool is_immortal =
      is_tagged_string(key) || object_getClass(key) == (Class)graft_constant_string_class;
  return is_immortal ? Ref(key) : PerThread<CanonicalKeys>::get().find_or_add(key);
}

bool is_operator_key(NSString *key) { return key.length > 0 && [key characterAtIndex:0] == '@'; }

}  // namespace graft
