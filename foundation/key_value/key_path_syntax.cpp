// The grammar of key paths.
#include "foundation/key_value/key_path_syntax.h"

#include <utility>

namespace graft {

KeyPathSyntax parse_key_path(std::string_view path) {
  size_t first_dot = path.find('.');
  if (first_dot == std::string_view::npos) return {path, {}};

  size_t keys = 0;
  for (size_t start = 0; start <= path.size();) {
    size_t dot = path.find('.', start);
    size_t end = dot == std::string_view::npos ? path.size() : dot;
    if (end == start) return {{}, {}, KeyPathError::kEmptyKey};
    if (++keys > kMaxKeysInPath) return {{}, {}, KeyPathError::kTooManyKeys};
    start = end + 1;
  }
  return {path.substr(0, first_dot), path.substr(first_dot + 1)};
}

CollectionOperator parse_collection_operator(std::string_view key) {
  using enum CollectionOperator;
  static constexpr std::pair<std::string_view, CollectionOperator> kOperators[] = {
      {"@count", kCount},
      {"@sum", kSum},
      {"@avg", kAverage},
      {"@min", kMinimum},
      {"@max", kMaximum},
      {"@unionOfObjects", kUnionOfObjects},
      {"@distinctUnionOfObjects", kDistinctUnionOfObjects},
      {"@unionOfArrays", kUnionOfCollections},
      {"@unionOfSets", kUnionOfCollections},
      {"@distinctUnionOfArrays", kDistinctUnionOfCollections},
      {"@distinctUnionOfSets", kDistinctUnionOfCollections},
  };
  for (auto [name, meaning] : kOperators) {
    if (name == key) return meaning;
  }
  return kUnknown;
}

}  // namespace graft
