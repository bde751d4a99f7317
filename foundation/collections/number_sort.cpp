// A least-significant-digit radix sort of tagged integers.
#include "foundation/collections/number_sort.h"

#include <algorithm>
#include <utility>

#include "foundation/support/allocator.h"
#include "foundation/values/number_access.h"

namespace graft {

bool try_sort_integers(id *objects, size_t count) {
  constexpr size_t kFewest = 128;
  constexpr unsigned kDigitBits = 8;
  constexpr size_t kDigits = size_t{1} << kDigitBits;
  if (count < kFewest) return false;

  auto value = [](id number) { return tagged_number_value(number).as<int64_t>(); };
  int64_t least = INT64_MAX;
  int64_t greatest = INT64_MIN;
  for (size_t i = 0; i < count; ++i) {
    if (!is_tagged_number(objects[i]) || tagged_number_value(objects[i]).is_real()) return false;
    least = std::min(least, value(objects[i]));
    greatest = std::max(greatest, value(objects[i]));
  }

  Buffer<id> scratch(count);
  id *from = objects;
  id *to = scratch.data();
  for (unsigned shift = 0; (greatest - least) >> shift != 0; shift += kDigitBits) {
    auto digit = [=](id number) { return (value(number) - least) >> shift & (kDigits - 1); };
    size_t starts[kDigits] = {};
    for (size_t i = 0; i < count; ++i) ++starts[digit(from[i])];
    size_t total = 0;
    for (size_t &start : starts) total += std::exchange(start, total);
    for (size_t i = 0; i < count; ++i) to[starts[digit(from[i])]++] = from[i];
    std::swap(from, to);
  }
  if (from != objects) std::copy_n(from, count, objects);
  return true;
}

}  // namespace graft
