// Sorting by selector, block and function, and binary search.
#include "foundation/collections/sorting.h"

#include <objc/message.h>

#include "foundation/collections/number_sort.h"
#include "foundation/support/ref.h"
#include "foundation/values/number_access.h"

namespace graft {
namespace {

template <typename Compare>
void sort_comparing(ObjectDeque &objects, Compare compare) {
  Buffer<id> sorted(objects.begin(), objects.end());
  stable_sort(sorted, [&](id earlier, id later) { return compare(earlier, later) > 0; });
  std::copy(sorted.begin(), sorted.end(), objects.begin());
}

}  // namespace

NSComparisonResult compare_with_selector(id first, SEL selector, id second) {
  if (is_tagged_number(first) && is_tagged_number(second) && selector == @selector(compare:)) {
    return static_cast<NSComparisonResult>(
        tagged_number_value(first).compare(tagged_number_value(second)));
  }
  return reinterpret_cast<NSComparisonResult (*)(id, SEL, id)>(objc_msgSend)(first, selector,
                                                                             second);
}

void sort_objects(Request request, ObjectDeque &objects, SEL selector) {
  request.check_not_nil(selector, "selector");
  if (selector == @selector(compare:) && try_sort_integers(objects.begin(), objects.size())) return;
  sort_comparing(objects, [=](id a, id b) { return compare_with_selector(a, selector, b); });
}

void sort_objects(Request request, ObjectDeque &objects, NS_NOESCAPE NSComparator comparator) {
  request.check_not_nil(comparator, "comparator");
  sort_comparing(objects, comparator);
}

void sort_objects(Request request, ObjectDeque &objects, CompareFunction function, void *context) {
  request.check_not_nil(reinterpret_cast<void *>(function), "comparator");
  sort_comparing(objects, [=](id a, id b) { return function(a, b, context); });
}

NSUInteger search_sorted(Request request, id sequence, id object, NSRange range,
                         NSBinarySearchingOptions options, NS_NOESCAPE NSComparator comparator) {
  bool wants_last = options & NSBinarySearchingLastEqual;
  request.check_not_nil(object, "object");
  request.check_not_nil(comparator, "comparator");
  request.check_range(range, [sequence count]);
  if (wants_last && (options & NSBinarySearchingFirstEqual)) {
    request.refuse(
        "both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot be "
        "specified");
  }

  // Narrows to the boundary before the equal objects, or the one after them.
  NSUInteger low = range.location;
  NSUInteger high = NSMaxRange(range);
  NSUInteger equal = NSNotFound;
  while (low < high) {
    NSUInteger middle = low + (high - low) / 2;
    NSComparisonResult order = comparator(Ref<>([sequence objectAtIndex:middle]).get(), object);
    if (order == NSOrderedSame) equal = middle;
    if (order < 0 || (order == NSOrderedSame && wants_last)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return options & NSBinarySearchingInsertionIndex ? low : equal;
}

}  // namespace graft
