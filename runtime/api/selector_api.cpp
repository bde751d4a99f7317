// The sel_ functions.
#include "runtime/api/recent_names.h"

using namespace graft;

namespace {

SEL search_for_selector(const char *name);
constinit RecentNames<SEL, search_for_selector> recent_selectors;

SEL search_for_selector(const char *name) {
  SEL selector = register_selector(name);
  recent_selectors.remember(name, selector);
  return selector;
}

}  // namespace

const char *sel_getName(SEL selector) { return name_of(selector); }

SEL sel_registerName(const char *name) { return recent_selectors.find(name); }

SEL sel_getUid(const char *name) { return sel_registerName(name); }

BOOL sel_isMapped(SEL selector) { return is_registered(selector); }

BOOL sel_isEqual(SEL first, SEL second) { return first == second; }
