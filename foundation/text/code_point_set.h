// A set of code points, kept by plane so that a high one does not cost a bit for all below it.
#pragma once

#include "foundation/text/plane_set.h"

namespace graft {

// Every code point given to it must be below kCodePointLimit, and every range within that.
class CodePointSet {
 public:
  bool contains(char32_t code_point) const {
    return plane(code_point / PlaneSet::kSize).contains(code_point % PlaneSet::kSize);
  }
  const PlaneSet &first_plane() const { return first_plane_; }
  bool has_member_in_plane(size_t index) const;
  bool includes(const CodePointSet &other) const;
  bool operator==(const CodePointSet &other) const {
    return includes(other) && other.includes(*this);
  }
  size_t hash() const;

  // These add the code points, or remove them.
  void assign(char32_t begin, char32_t end, bool member) {
    size_t index = begin / PlaneSet::kSize;
    if (end != begin + 1 || index > next_planes_.size())
      return assign_in_planes(begin, end, member);
    stored_plane(index).assign(begin % PlaneSet::kSize, begin % PlaneSet::kSize + 1, member);
  }
  void assign(const CodePointSet &other, bool member);
  void invert();

 private:
  const PlaneSet &plane(size_t index) const {
    if (index == 0) return first_plane_;
    return index <= next_planes_.size() ? next_planes_[index - 1] : later_planes_;
  }
  PlaneSet &stored_plane(size_t index) {
    return index == 0 ? first_plane_ : next_planes_[index - 1];
  }
  PlaneSet &editable_plane(size_t index);
  void assign_in_planes(char32_t begin, char32_t end, bool member);

  PlaneSet first_plane_;
  Buffer<PlaneSet> next_planes_;  // Up to the highest that an edit has named.
  PlaneSet later_planes_;         // Empty or full.
};

}  // namespace graft
