// The structures that clang emits for classes, categories and protocols under Apple's modern ABI.
// They are in writable memory, and the runtime fixes them up where they lie.
#pragma once

#include <objc/graft.h>

#include <atomic>
#include <cstring>
#include <span>

#include "runtime/platform/layout.h"

struct objc_method {
  // A plain C string as emitted; the unique selector once its list has joined a class.
  SEL name;
  const char *types;
  IMP imp;

  IMP load_imp() const { return __atomic_load_n(&imp, __ATOMIC_ACQUIRE); }
  void store_imp(IMP replacement) { __atomic_store_n(&imp, replacement, __ATOMIC_RELEASE); }
};

struct objc_ivar {
  // The variable that compiled code reads to find the ivar. Null for an unnamed bit-field.
  int32_t *offset;
  const char *name;
  const char *type;
  uint32_t log2_alignment;
  uint32_t size;
};

struct objc_property {
  const char *name;
  const char *attributes;
};

namespace graft {

struct ClassState;
struct MethodCache;
struct ProtocolDescription;

// Names in one list seldom share their first two characters, so most comparisons make no call.
inline bool names_match(const char *one, const char *other) {
  return one[0] == other[0] &&
         (one[0] == '\0' || (one[1] == other[1] && std::strcmp(one, other) == 0));
}

// A header with its entries behind it.
template <typename Entry>
struct EntryList {
  uint32_t entry_size;
  uint32_t count;
};

using MethodList = EntryList<objc_method>;
using IvarList = EntryList<objc_ivar>;
using PropertyList = EntryList<objc_property>;

struct ProtocolList {
  uintptr_t count;
};

// An empty list is emitted as a null pointer.
template <typename Entry>
std::span<Entry> entries(EntryList<Entry> *list) {
  if (!list) return {};
  return {reinterpret_cast<Entry *>(list + 1), list->count};
}

inline std::span<ProtocolDescription *> entries(ProtocolList *list) {
  if (!list) return {};
  return {reinterpret_cast<ProtocolDescription **>(list + 1), list->count};
}

// What the compiler knew about a class or a metaclass: clang's class_ro_t.
struct ClassDescription {
  static constexpr uint32_t kMetaclass = 1U << 0;
  static constexpr uint32_t kRoot = 1U << 1;
  static constexpr uint32_t kCompiledWithArc = 1U << 7;
  static constexpr uint32_t kHasWeakIvarsWithoutArc = 1U << 9;
  static constexpr uint32_t kForbidsAssociations = 1U << 10;

  uint32_t flags;
  // Where the class's own ivars begin and end, given the superclass that the compiler saw.
  uint32_t instance_start;
  uint32_t instance_size;
  const uint8_t *strong_ivar_layout;
  const char *name;
  MethodList *methods;
  ProtocolList *protocols;
  IvarList *ivars;
  union {
    const uint8_t *weak_ivar_layout;
    // A metaclass has no layouts, so the loader leaves the way back to its class here.
    Class sole_instance;
  };
  PropertyList *properties;
};

// Clang's protocol_t. It is an object too, once the loader has given it a class.
struct ProtocolDescription {
  static constexpr uint32_t kUnderConstruction = 1U << 31;

  Class isa;
  const char *name;
  ProtocolList *protocols;
  MethodList *instance_methods;
  MethodList *class_methods;
  MethodList *optional_instance_methods;
  MethodList *optional_class_methods;
  PropertyList *instance_properties;
  uint32_t size;
  uint32_t flags;
  // The methods' encodings with class names and block signatures, in the order of the four lists.
  const char **extended_method_types;
  const char *demangled_name;
  PropertyList *class_properties;
};

}  // namespace graft

// Clang's class_t. A class and its metaclass are one of these each.
struct objc_class {
  Class isa;
  Class superclass;
  // Emitted as &_objc_empty_cache.
  std::atomic<graft::MethodCache *> cache;
  // These two are emitted as one null pointer, the unused vtable. See model/class_flags.h and
  // model/method_cache.h.
  std::atomic<uint32_t> flags;
  std::atomic<uint32_t> cache_mask;
  // Emitted as the ClassDescription. Realizing the class replaces it with the ClassState.
  std::atomic<void *> data;
};

// Clang's category_t.
struct objc_category {
  const char *name;
  Class cls;
  graft::MethodList *instance_methods;
  graft::MethodList *class_methods;
  graft::ProtocolList *protocols;
  graft::PropertyList *instance_properties;
  graft::PropertyList *class_properties;
};

static_assert(sizeof(objc_method) == 24 && sizeof(objc_ivar) == 32 && sizeof(objc_property) == 16);
static_assert(sizeof(graft::ClassDescription) == 72 && sizeof(graft::ProtocolDescription) == 96);
static_assert(sizeof(objc_class) == 40);
static_assert(offsetof(objc_method, name) == METHOD_NAME);
static_assert(offsetof(objc_method, imp) == METHOD_IMP);
static_assert(offsetof(objc_class, superclass) == CLASS_SUPERCLASS);
static_assert(offsetof(objc_class, cache) == CLASS_CACHE);
static_assert(offsetof(objc_class, cache_mask) == CLASS_CACHE_MASK);

// The classes in root/ that the layers above it need by address.
extern "C" {
extern OBJC_VISIBLE objc_class graft_nsobject_class asm("OBJC_CLASS_$_NSObject");
extern OBJC_VISIBLE objc_class graft_protocol_class asm("OBJC_CLASS_$_Protocol");
extern OBJC_VISIBLE objc_class graft_nsblock_class asm("OBJC_CLASS_$_NSBlock");
}
