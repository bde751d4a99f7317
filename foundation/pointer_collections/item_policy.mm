// The memory options and personalities of NSPointerFunctions.
#include "foundation/pointer_collections/item_policy.h"

#import <Foundation/NSString.h>
#include <stdlib.h>
#include <string.h>

#include <string_view>

#include "foundation/collections/equality.h"
#include "foundation/collections/request.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

using ItemSize = ItemPolicy::Size;

id item_object(const void *item) { return static_cast<id>(const_cast<void *>(item)); }

std::string_view item_bytes(const void *item, ItemSize size) {
  if (!size) raise_invalid_argument("*** NSPointerFunctions: these items need a sizeFunction");
  return {static_cast<const char *>(item), size(item)};
}

void use_object_equality(ItemPolicy &policy) {
  policy.hash = [](const void *item, ItemSize) { return hash_of(item_object(item)); };
  policy.is_equal = [](const void *item, const void *stored, ItemSize) -> BOOL {
    return objects_equal(item_object(item), item_object(stored));
  };
}

void use_byte_equality(ItemPolicy &policy) {
  policy.hash = [](const void *item, ItemSize size) {
    return std::hash<std::string_view>()(item_bytes(item, size));
  };
  policy.is_equal = [](const void *item, const void *stored, ItemSize size) -> BOOL {
    return item_bytes(item, size) == item_bytes(stored, size);
  };
}

void use_object_ownership(ItemPolicy &policy) {
  policy.acquire = [](const void *item, ItemSize, BOOL copies) -> void * {
    return copies ? copy_of(item_object(item)) : objc_retain(item_object(item));
  };
  policy.relinquish = [](const void *item, ItemSize) { objc_release(item_object(item)); };
}

void use_malloc_ownership(ItemPolicy &policy) {
  policy.acquire = [](const void *item, ItemSize size, BOOL copies) {
    if (!copies) return const_cast<void *>(item);
    std::string_view bytes = item_bytes(item, size);
    void *copy = malloc(bytes.size());
    if (!copy) raise_generic("*** NSPointerFunctions: no memory to copy %zu bytes", bytes.size());
    return memcpy(copy, bytes.data(), bytes.size());
  };
  policy.relinquish = [](const void *item, ItemSize) { free(const_cast<void *>(item)); };
}

bool apply_personality(ItemPolicy &policy, NSPointerFunctionsOptions personality) {
  switch (personality) {
    case NSPointerFunctionsObjectPersonality:
      use_object_equality(policy);
      [[fallthrough]];
    case NSPointerFunctionsObjectPointerPersonality:
      policy.holds_objects = true;
      policy.describe = [](const void *item) { return [item_object(item) description]; };
      return true;
    case NSPointerFunctionsCStringPersonality:
      policy.size = [](const void *item) { return strlen(static_cast<const char *>(item)) + 1; };
      policy.describe = [](const void *item) { return @(static_cast<const char *>(item)); };
      [[fallthrough]];
    case NSPointerFunctionsStructPersonality:
      use_byte_equality(policy);
      return true;
    case NSPointerFunctionsIntegerPersonality:
      policy.describe = [](const void *item) -> NSString * {
        return [NSString stringWithFormat:@"%ld", reinterpret_cast<long>(item)];
      };
      return true;
    default:
      return personality == NSPointerFunctionsOpaquePersonality;
  }
}

bool apply_memory(ItemPolicy &policy, NSPointerFunctionsOptions memory, bool is_opaque) {
  switch (memory) {
    case NSPointerFunctionsStrongMemory:
      if (policy.holds_objects) {
        use_object_ownership(policy);
      } else if (policy.copies) {
        use_malloc_ownership(policy);
      }
      return true;
    case NSPointerFunctionsMallocMemory:
      use_malloc_ownership(policy);
      return !policy.holds_objects;
    case NSPointerFunctionsWeakMemory:
    case NSPointerFunctionsZeroingWeakMemory:
      policy.is_weak = true;
      policy.holds_objects = policy.holds_objects || is_opaque;
      return policy.holds_objects;
    default:
      return memory == NSPointerFunctionsOpaqueMemory;
  }
}

}  // namespace

ItemPolicy ItemPolicy::from_options(NSPointerFunctionsOptions options) {
  ItemPolicy policy;
  policy.copies = options & NSPointerFunctionsCopyIn;
  NSPointerFunctionsOptions personality = options & 0xff00;
  if (!apply_personality(policy, personality) ||
      !apply_memory(policy, options & 0xff, personality == NSPointerFunctionsOpaquePersonality)) {
    raise_invalid_argument("*** NSPointerFunctions: unsupported options %#lx", options);
  }
  return policy;
}

id ItemPolicy::make_cell(const void *item) const {
  if (!item) return nil;
  if (!is_weak) return item_object(acquire ? acquire(item, size, copies) : item);
  auto *slot = static_cast<id *>(graft_allocate(sizeof(id)));
  objc_initWeakOrNil(slot, item_object(item));
  return item_object(slot);
}

void ItemPolicy::destroy_cell(id cell) const {
  if (!cell) return;
  if (is_weak) {
    objc_destroyWeak(reinterpret_cast<id *>(cell));
    graft_free(cell);
  } else if (relinquish) {
    relinquish(cell, size);
  }
}

LoadedItem ItemPolicy::load(id cell) const {
  if (!is_weak || !cell) return {cell, Ref<>(holds_objects && relinquish ? cell : nil)};
  id object = objc_loadWeakRetained(reinterpret_cast<id *>(cell));
  return {object, adopt(object)};
}

void *ItemPolicy::lend(id cell) const {
  return is_weak && cell ? objc_loadWeak(reinterpret_cast<id *>(cell)) : cell;
}

size_t ItemPolicy::hash_item(const void *item) const {
  return hash && item ? hash(item, size) : reinterpret_cast<size_t>(item);
}

bool ItemPolicy::items_equal(const void *item, const void *stored) const {
  return item == stored || (is_equal && item && stored && is_equal(item, stored, size));
}

NSString *ItemPolicy::describe_item(const void *item) const {
  return describe && item ? describe(item) : [NSString stringWithFormat:@"%p", item];
}

void ItemPolicy::require_objects(id collection, SEL caller) const {
  if (!holds_objects) Request(collection, caller).refuse("the items are not objects");
}

}  // namespace graft
