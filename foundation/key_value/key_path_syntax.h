// The grammar of key paths: keys joined by dots, and the names of the collection operators.
#pragma once

#include <string_view>

namespace graft {

// Each key costs a level of recursion.
inline constexpr size_t kMaxKeysInPath = 256;

enum class KeyPathError { kNone, kEmptyKey, kTooManyKeys };

struct KeyPathSyntax {
  std::string_view first_key;
  // What follows the first dot. Empty if there is no dot.
  std::string_view rest;
  KeyPathError error = KeyPathError::kNone;
};

// Checks the whole path and takes off its first key. Text with no dot is one key, even when empty.
KeyPathSyntax parse_key_path(std::string_view path);

enum class CollectionOperator {
  kUnknown,
  kCount,
  kSum,
  kAverage,
  kMinimum,
  kMaximum,
  kUnionOfObjects,
  kDistinctUnionOfObjects,
  kUnionOfCollections,
  kDistinctUnionOfCollections,
};

// The operator that a key such as "@sum" names.
CollectionOperator parse_collection_operator(std::string_view key);

}  // namespace graft
