// Set operations on a list of edges.
#include "foundation/text/code_point_set.h"

#include "foundation/text/utf.h"

namespace graft {

bool CodePointSet::intersects(char32_t begin, char32_t end) const {
  auto next = std::upper_bound(edges_.begin(), edges_.end(), begin);
  return contains(begin) || (next != edges_.end() && *next < end);
}

bool CodePointSet::includes(const CodePointSet &other) const {
  CodePointSet both = *this;
  both.assign(other, true);
  return both == *this;
}

void CodePointSet::assign(char32_t begin, char32_t end, bool member) {
  if (begin >= end) return;
  auto first = std::lower_bound(edges_.begin(), edges_.end(), begin);
  auto last = std::upper_bound(first, edges_.end(), end);
  bool member_before = (first - edges_.begin()) % 2 == 1;
  bool member_after = (last - edges_.begin()) % 2 == 1;
  const char32_t added[] = {begin, end};
  edges_.insert(edges_.erase(first, last), added + (member_before == member ? 1 : 0),
                added + (member_after == member ? 1 : 2));
}

void CodePointSet::assign(CodePointSet other, bool member) {
  // The copy is what lets a set be added to itself.
  CodePointSet ranges = std::move(other);
  ranges.for_each_range([&](char32_t begin, char32_t end) { assign(begin, end, member); });
}

void CodePointSet::invert() {
  for (char32_t edge : {char32_t{0}, kCodePointLimit}) {
    auto place = std::lower_bound(edges_.begin(), edges_.end(), edge);
    if (place != edges_.end() && *place == edge) {
      edges_.erase(place);
    } else {
      edges_.insert(place, edge);
    }
  }
}

}  // namespace graft
