#include "runtime/debug/tracing.h"

#include <fnmatch.h>

#include "runtime/debug/names.h"
#include "runtime/dispatch/lookup.h"
#include "runtime/model/class_of.h"
#include "runtime/model/methods.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

struct ClassPattern {
  std::string text;
  bool has_matched;
};

constinit Vector<ClassPattern> class_patterns GUARDED_BY(class_lock);

bool is_chosen(Class cls) REQUIRES(class_lock) {
  bool chosen = cls->superclass && has(cls->superclass, kTraced);
  for (ClassPattern &pattern : class_patterns) {
    if (fnmatch(pattern.text.c_str(), name_of(cls), 0) == 0) chosen = pattern.has_matched = true;
  }
  return chosen;
}

void report_unmatched_patterns() {
  const Guard guard(class_lock);
  for (const ClassPattern &pattern : class_patterns) {
    if (!pattern.has_matched)
      inform("no class named %s was used, so none was traced", pattern.text.c_str());
  }
}

struct Miss {
  Method method;
  uint32_t generation;
};

// What the caches would hold, so that tracing does not change how often a resolver is asked.
Miss &remembered_miss(Class cls, SEL name) REQUIRES(class_lock) {
  static HashMap<std::pair<Class, SEL>, Miss> misses;
  return misses[{cls, name}];
}

std::string describe_receiver(id receiver) {
  return is_metaclass(class_of(receiver)) ? "" : formatted(" to %p", static_cast<void *>(receiver));
}

}  // namespace

void start_tracing() {
  const Guard guard(class_lock);
  for (std::string_view rest = options.traced_classes; !rest.empty();) {
    const std::string_view pattern = rest.substr(0, rest.find(','));
    if (!pattern.empty()) class_patterns.push_back({std::string(pattern), false});
    rest.remove_prefix(std::min(pattern.size() + 1, rest.size()));
  }
  std::atexit(report_unmatched_patterns);
}

void trace_if_chosen(Class cls) {
  if (!is_chosen(cls)) return;
  for (Class traced : {cls, cls->isa}) {
    change_flags(traced, kTraced);
    note_methods_changed(traced);
    // A message to super probes an ancestor's cache.
    for (Class each = traced; each && !has(each, kUncached); each = each->superclass) {
      change_flags(each, kUncached);
      clear_cache(each);
    }
  }
}

void trace_send(id receiver, Class searched, SEL name) {
  Class cls = class_of(receiver);
  if (!cls || !has(cls, kTraced)) return;
  std::string outcome = "no method";
  {
    const Guard guard(class_lock);
    if (Method method = search_methods(searched, name)) {
      outcome = "found in " + name_of_provider(searched, method);
    }
  }
  inform("SEND: %s%s%s, %s", name_of_message(cls, name).c_str(),
         describe_receiver(receiver).c_str(), searched == cls ? "" : " (super)", outcome.c_str());
}

Method resolve_traced(Class searched, SEL name) {
  {
    const Guard guard(class_lock);
    const Miss &miss = remembered_miss(searched, name);
    if (miss.method && miss.generation == state_of(searched).generation) return miss.method;
  }
  const std::string message = name_of_message(searched, name);
  const bool is_traced = has(searched, kTraced);
  if (is_traced) inform("RESOLVE: %s: asking the class's resolver", message.c_str());
  Method method = resolve_and_search(searched, name);
  if (is_traced) {
    inform("RESOLVE: %s: %s", message.c_str(),
           is_miss(method) ? "no method was added" : "a method was added");
  }

  const Guard guard(class_lock);
  if (is_miss(method) && !search_methods(searched, name)) {
    remembered_miss(searched, name) = {method, state_of(searched).generation};
  }
  return method;
}

}  // namespace graft
