// Selectors. A SEL points at the one permanent copy of its name.
#pragma once

#include <objc/objc.h>

#include <optional>
#include <string_view>
#include <utility>

namespace graft {

// Names are laid out this far apart, an odd number of words. Selectors registered together, as a
// class's are, then differ in their low address bits and do not collide in a method cache.
constexpr size_t kSelectorStride = 40;

// The selectors that the runtime itself sends or watches.
enum class Known : unsigned {
  // The runtime skips the send while one of these would reach NSObject's own method.
  kRetain,
  kRelease,
  kAutorelease,
  kRetainCount,
  kAllowsWeakReference,
  kRetainWeakReference,
  kTryRetain,
  kIsDeallocating,
  kAlloc,
  kAllocWithZone,
  kNew,
  kInit,
  kDealloc,
  kClass,
  kSelf,
  kIsKindOfClass,
  kRespondsToSelector,
  // Each class in a hierarchy has its own, and none is inherited.
  kConstruct,
  kDestruct,

  kLoad,
  kInitialize,
  kResolveInstanceMethod,
  kResolveClassMethod,
  kCopy,
  kCopyWithZone,
  kMutableCopyWithZone,
};

constexpr unsigned kShortcutCount = std::to_underlying(Known::kConstruct);

alignas(8) inline constexpr char kKnownNames[][kSelectorStride] = {
    "retain",
    "release",
    "autorelease",
    "retainCount",
    "allowsWeakReference",
    "retainWeakReference",
    "_tryRetain",
    "_isDeallocating",
    "alloc",
    "allocWithZone:",
    "new",
    "init",
    "dealloc",
    "class",
    "self",
    "isKindOfClass:",
    "respondsToSelector:",
    ".cxx_construct",
    ".cxx_destruct",
    "load",
    "initialize",
    "resolveInstanceMethod:",
    "resolveClassMethod:",
    "copy",
    "copyWithZone:",
    "mutableCopyWithZone:",
};

static_assert(std::size(kKnownNames) == std::to_underlying(Known::kMutableCopyWithZone) + 1);

inline const char *name_of(SEL selector) {
  return selector ? reinterpret_cast<const char *>(selector) : "<null selector>";
}

inline SEL as_selector(const char *name) { return reinterpret_cast<SEL>(const_cast<char *>(name)); }

inline SEL selector(Known known) { return as_selector(kKnownNames[std::to_underlying(known)]); }

// Set for the selectors whose methods decide a class's flags.
inline std::optional<Known> as_watched(SEL candidate) {
  const uintptr_t distance =
      reinterpret_cast<uintptr_t>(candidate) - reinterpret_cast<uintptr_t>(kKnownNames);
  if (distance >= std::to_underlying(Known::kLoad) * kSelectorStride) return std::nullopt;
  return static_cast<Known>(distance / kSelectorStride);
}

// The permanent copy of a string. Names and encodings given at run time are kept this way too.
const char *intern(std::string_view text);

inline SEL register_selector(std::string_view name) { return as_selector(intern(name)); }

bool is_registered(SEL candidate);

}  // namespace graft
