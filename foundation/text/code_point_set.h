// A set of code points, kept as the sorted points at which membership changes.
#pragma once

#include <algorithm>
#include <vector>

namespace graft {

class CodePointSet {
 public:
  bool contains(char32_t code_point) const {
    return (std::upper_bound(edges_.begin(), edges_.end(), code_point) - edges_.begin()) % 2 == 1;
  }
  bool intersects(char32_t begin, char32_t end) const;
  bool includes(const CodePointSet &other) const;
  size_t edge_count() const { return edges_.size(); }
  bool operator==(const CodePointSet &) const = default;

  template <typename Visit>
  void for_each_range(Visit visit) const {
    for (size_t i = 0; i < edges_.size(); i += 2) visit(edges_[i], edges_[i + 1]);
  }

  // These add the code points, or remove them.
  void assign(char32_t begin, char32_t end, bool member);
  void assign(CodePointSet other, bool member);
  void invert();

 private:
  std::vector<char32_t> edges_;
};

}  // namespace graft
