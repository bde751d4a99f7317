// The sel_ functions.
#include "runtime/api/recent_names.h"

using namespace graft;

namespace {
constinit RecentNames<SEL> recent_selectors;
}  // namespace

const char *sel_getName(SEL selector) { return name_of(selector); }

SEL sel_registerName(const char *name) {
  if (!name) return nullptr;
  if (SEL recent = recent_selectors.find(name)) return recent;
  SEL selector = register_selector(name);
  recent_selectors.remember(name, selector);
  return selector;
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

BOOL sel_isMapped(SEL selector) { return is_registered(selector); }

BOOL sel_isEqual(SEL first, SEL second) { return first == second; }
