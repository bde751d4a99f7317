// Set operations, a plane at a time.
#include "foundation/text/code_point_set.h"

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {

static constexpr size_t kPlaneCount = kCodePointLimit / PlaneSet::kSize;

bool CodePointSet::has_member_in_plane(size_t index) const {
  return index < kPlaneCount && !PlaneSet().includes(plane(index));
}

bool CodePointSet::includes(const CodePointSet &other) const {
  for (size_t i = 0; i < kPlaneCount; i++) {
    if (!plane(i).includes(other.plane(i))) return false;
  }
  return true;
}

size_t CodePointSet::hash() const {
  size_t hash = 0;
  for (size_t i = 0; i < kPlaneCount; i++) hash = hash * 31 + plane(i).hash();
  return hash;
}

PlaneSet &CodePointSet::editable_plane(size_t index) {
  if (index > next_planes_.size()) next_planes_.resize(index, later_planes_);
  return stored_plane(index);
}

void CodePointSet::assign_in_planes(char32_t begin, char32_t end, bool member) {
  while (begin < end) {
    char32_t start = begin - begin % PlaneSet::kSize;
    char32_t stop = std::min<char32_t>(end, start + PlaneSet::kSize);
    editable_plane(start / PlaneSet::kSize).assign(begin - start, stop - start, member);
    begin = stop;
  }
}

void CodePointSet::assign(const CodePointSet &other, bool member) {
  size_t last = std::max(next_planes_.size(), other.next_planes_.size());
  for (size_t i = 0; i <= last; i++) editable_plane(i).assign(other.plane(i), member);
  later_planes_.assign(other.later_planes_, member);
}

void CodePointSet::invert() {
  first_plane_.invert();
  for (PlaneSet &each : next_planes_) each.invert();
  later_planes_.invert();
}

}  // namespace graft
