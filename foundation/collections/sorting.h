// Stable sorting and binary search of objects.
#pragma once

#import <Foundation/NSArray.h>

#include "foundation/collections/enumeration.h"
#include "foundation/collections/request.h"
#include "foundation/collections/stable_sort.h"

namespace graft {

using CompareFunction = NSInteger (*)(id, id, void *);

NSComparisonResult compare_with_selector(id first, SEL selector, id second);

// Each leaves the objects as they were if a comparison throws.
void sort_objects(Request request, ObjectDeque &objects, SEL selector);
void sort_objects(Request request, ObjectDeque &objects, NS_NOESCAPE NSComparator comparator);
void sort_objects(Request request, ObjectDeque &objects, CompareFunction function, void *context);

// The contents of a collection, in the order that one of the above gives.
template <typename... Order>
ObjectDeque sorted(id collection, SEL caller, Order... order) {
  ObjectDeque objects = snapshot(collection);
  sort_objects({collection, caller}, objects, order...);
  return objects;
}

// Sorts by `out_of_order(i, j)`, which is given the positions that two objects started at.
template <typename OutOfOrder>
void sort_by_position(ObjectDeque &objects, OutOfOrder out_of_order) {
  Buffer<size_t> positions(objects.size());
  for (size_t i = 0; i < positions.size(); ++i) positions[i] = i;
  stable_sort(positions, out_of_order);
  Buffer<id> unsorted(objects.begin(), objects.end());
  for (size_t i = 0; i < positions.size(); ++i) objects.begin()[i] = unsorted[positions[i]];
}

// `sequence` is an array or an ordered set.
NSUInteger search_sorted(Request request, id sequence, id object, NSRange range,
                         NSBinarySearchingOptions options, NS_NOESCAPE NSComparator comparator);

}  // namespace graft
