// Memory for objects and for the runtime's own tables. Running out is a fatal error.
#pragma once

#include <mimalloc.h>

#include <cstdlib>
#include <new>
#include <utility>

namespace graft {

// Tools that find leaks and stale pointers understand malloc() alone.
inline constinit bool uses_malloc = false;

void choose_allocator();

[[noreturn, gnu::cold]] void out_of_memory(size_t size);

template <typename T>
T *or_out_of_memory(T *memory, size_t size) {
  if (!memory) [[unlikely]]
    out_of_memory(size);
  return memory;
}

inline void *allocate(size_t size) {
  return or_out_of_memory(uses_malloc ? std::malloc(size) : mi_malloc(size), size);
}

inline void *allocate_zeroed(size_t size) {
  return or_out_of_memory(uses_malloc ? std::calloc(1, size) : mi_zalloc(size), size);
}

inline void *reallocate(void *memory, size_t size) {
  if (size == 0) size = 1;
  return or_out_of_memory(uses_malloc ? std::realloc(memory, size) : mi_realloc(memory, size),
                          size);
}

inline void deallocate(void *memory) { uses_malloc ? std::free(memory) : mi_free(memory); }

// Whether `memory` must go to free() and not to deallocate().
inline bool is_foreign_memory(const void *memory) {
  return !uses_malloc && !mi_is_in_heap_region(memory);
}

// Zeroed memory that goes to free(): for callers of the API, and for large, sparsely used tables.
inline void *allocate_for_free(size_t size) { return or_out_of_memory(std::calloc(1, size), size); }

template <typename T, typename... Arguments>
T *create(Arguments &&...arguments) {
  return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
}

template <typename T>
void destroy(T *object) {
  if (!object) return;
  object->~T();
  deallocate(object);
}

// `alignment` is a power of two.
constexpr size_t round_up(size_t size, size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

}  // namespace graft
