// A merge sort that stays within its array whatever the comparison answers.
#pragma once

#include <stddef.h>

#include "foundation/support/allocator.h"

namespace graft {

template <typename T, typename OutOfOrder>
void merge_sort(T *items, size_t count, T *scratch, OutOfOrder &out_of_order) {
  if (count < 2) return;
  size_t half = count / 2;
  merge_sort(items, half, scratch, out_of_order);
  merge_sort(items + half, count - half, scratch, out_of_order);
  if (count == 2) {
    if (out_of_order(items[0], items[1])) std::swap(items[0], items[1]);
    return;
  }
  // One comparison spent on a long run makes sorted input linear.
  constexpr size_t kLongRun = 8;
  if (count >= kLongRun && !out_of_order(items[half - 1], items[half])) return;

  for (size_t i = 0; i < half; ++i) scratch[i] = items[i];
  T *left = scratch, *right = items + half, *merged = items;
  while (left != scratch + half && right != items + count) {
    bool take_right = out_of_order(*left, *right);
    *merged++ = *(take_right ? right : left);
    right += take_right;
    left += !take_right;
  }
  while (left != scratch + half) *merged++ = *left++;
}

// `out_of_order(earlier, later)` says that the two must change places. If it throws, some items are
// left repeated and others missing, so sort only what is owned elsewhere.
template <typename T, typename OutOfOrder>
void stable_sort(Buffer<T> &items, OutOfOrder out_of_order) {
  Buffer<T> scratch(items.size() / 2);
  merge_sort(items.data(), items.size(), scratch.data(), out_of_order);
}

}  // namespace graft
