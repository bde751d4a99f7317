// Builds the lists of metadata.h at run time. Growing moves a list's entries.
#pragma once

#include "runtime/abi/metadata.h"
#include "runtime/platform/memory.h"

namespace graft {

template <typename List, typename Entry>
void append(List *&list, const Entry &entry) {
  const size_t count = entries(list).size() + 1;
  list = new (reallocate(list, sizeof(List) + count * sizeof(Entry))) List{};
  list->count = count;
  entries(list).back() = entry;
}

}  // namespace graft
