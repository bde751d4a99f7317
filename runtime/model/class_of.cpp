#include "runtime/model/class_of.h"

#include "runtime/model/classes.h"
#include "runtime/platform/diagnostics.h"

constinit std::array<std::atomic<Class>, TAG_INDEX_COUNT> graft_tagged_classes{};

namespace graft {
namespace {

bool is_valid_tag(objc_tag_index_t tag) {
  return tag <= OBJC_TAG_Last60BitPayload ||
         (tag >= OBJC_TAG_First52BitPayload && tag <= OBJC_TAG_Last52BitPayload);
}

}  // namespace

Class class_for_tag(objc_tag_index_t tag) {
  return is_valid_tag(tag) ? class_of(static_cast<id>(_objc_makeTaggedPointer(tag, 0))) : nullptr;
}

void register_tagged_class(objc_tag_index_t tag, Class cls) {
  if (!is_valid_tag(tag)) fatal("tag index %u is invalid", tag);
  const Guard guard(class_lock);
  if (Class existing = class_for_tag(tag); cls && existing && existing != cls) {
    fatal("tag index %u used for two different classes (was %p %s, now %p %s)", tag,
          static_cast<void *>(existing), name_of(existing), static_cast<void *>(cls), name_of(cls));
  }
  const size_t last = tag_index(_objc_makeTaggedPointer(tag, UINTPTR_MAX));
  for (size_t index = tag_index(_objc_makeTaggedPointer(tag, 0)); index <= last; ++index) {
    graft_tagged_classes[index].store(cls, std::memory_order_release);
  }
}

}  // namespace graft
