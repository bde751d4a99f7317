// A message to a collection, with the checks of its arguments and macOS's words for each refusal.
#pragma once

#import <Foundation/NSRange.h>

#include "foundation/collections/object_deque.h"
#include "foundation/support/allocator.h"

@class NSArray, NSIndexSet;

namespace graft {

class Request {
 public:
  Request(id receiver, SEL selector) : receiver_(receiver), selector_(selector) {}

  // These raise NSInvalidArgumentException and NSRangeException, naming the method.
  [[noreturn]] void refuse(const char *format, ...) const;
  [[noreturn]] void refuse_range(const char *format, ...) const;

  void check_not_nil(const void *argument, const char *name) const {
    if (!argument) [[unlikely]]
      refuse("%s cannot be nil", name);
  }
  void check_index(size_t index, size_t count) const {
    if (index >= count) [[unlikely]]
      refuse_index(*this, index, count);
  }
  void check_insertion(id object, size_t index, size_t count) const {
    check_not_nil(object, "object");
    if (index > count) [[unlikely]]
      refuse_index(*this, index, count);
  }
  void check_range(NSRange range, size_t count) const;
  void check_objects(const id *objects, size_t count) const;
  // Nil passes.
  void check_kind(id argument, Class cls) const;

  // The contents of an argument that must be nil or of the class.
  ObjectDeque contents_of(id argument, Class cls) const;
  ObjectDeque contents_of(NSArray *array) const;
  // The members of an index set, which must all be less than `count`.
  Buffer<size_t> indexes_of(NSIndexSet *indexes, size_t count) const;
  // The same, for a set that must have one index for each of the objects.
  Buffer<size_t> indexes_for(const ObjectDeque &objects, NSIndexSet *indexes, size_t count) const;

 private:
  // Takes a copy, so that callers need not put the request in memory before they know that it
  // fails.
  [[noreturn]] static void refuse_index(Request request, size_t index, size_t count);
  [[noreturn]] void raise(NSExceptionName name, NSString *reason) const;
  NSString *bounds(size_t count) const;

  id receiver_;
  SEL selector_;
};

}  // namespace graft
