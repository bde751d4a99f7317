// How a pointer collection holds, compares and describes one kind of item.
#pragma once

#import <Foundation/NSPointerFunctions.h>

#include "foundation/support/ref.h"

namespace graft {

// An item read from a collection. An object stays alive for as long as this does.
struct LoadedItem {
  void *pointer;
  Ref<> owner;
};

// A collection keeps cells. A cell is the item itself, or for a weak item the address of a weak
// reference, which lets cells move about without the runtime being told.
struct ItemPolicy {
  using Size = NSUInteger (*)(const void *);
  using Hash = NSUInteger (*)(const void *, Size);
  using IsEqual = BOOL (*)(const void *, const void *, Size);
  using Describe = NSString *(*)(const void *);
  using Acquire = void *(*)(const void *, Size, BOOL);
  using Relinquish = void (*)(const void *, Size);

  // Raises for options that make no sense together.
  static ItemPolicy from_options(NSPointerFunctionsOptions options);
  static ItemPolicy of(NSPointerFunctions *functions);
  NSPointerFunctions *as_object() const;

  id make_cell(const void *item) const;
  void destroy_cell(id cell) const;
  LoadedItem load(id cell) const;
  // For a caller outside Foundation. A weak item goes into the autorelease pool.
  void *lend(id cell) const;
  // Takes no reference, and so never runs a dealloc. An object in mid-dealloc is not yet dead.
  bool is_dead(id cell) const {
    if (!is_weak) return false;
    return !cell || __atomic_load_n(reinterpret_cast<uintptr_t *>(cell), __ATOMIC_RELAXED) == 0;
  }

  // The item, if it is an object that the collection keeps alive.
  id owned_object(void *item) const {
    return holds_objects && relinquish && !is_weak ? static_cast<id>(item) : nil;
  }

  size_t hash_item(const void *item) const;
  bool items_equal(const void *item, const void *stored) const;
  NSString *describe_item(const void *item) const;
  // Raises unless the items are objects.
  void require_objects(id collection, SEL caller) const;

  // A null hash or equality goes by address.
  Hash hash = nullptr;
  IsEqual is_equal = nullptr;
  Size size = nullptr;
  Describe describe = nullptr;
  Acquire acquire = nullptr;
  Relinquish relinquish = nullptr;
  bool holds_objects = false;
  bool is_weak = false;
  bool copies = false;
};

}  // namespace graft
