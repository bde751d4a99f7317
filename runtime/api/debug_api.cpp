// What Foundation calls to trace forwarding, and what the gdb extension calls in a stopped program.
#include <objc/graft-debug.h>

#include <stdexcept>

#include "runtime/debug/descriptions.h"
#include "runtime/debug/names.h"
#include "runtime/debug/questions.h"
#include "runtime/model/class_table.h"
#include "runtime/object/autorelease_pool.h"

using namespace graft;

namespace {

// A method comes first, since a collection's own -valueForKey: would pass `count` to its elements.
id value_for_key(id object, const std::string &name) {
  id key = ask(as_object(objc_lookUpClass("NSString")), "stringWithUTF8String:", name.c_str());
  if (!key) throw std::invalid_argument("reading a key needs Foundation");
  if (!look_up_without_resolving(class_of(object), register_selector(name))) {
    return ask(object, "valueForKey:", key);
  }
  SEL getter = register_selector("valueForKey:");
  return call(class_getMethodImplementation(&graft_nsobject_class, getter), object, getter, key);
}

id value_at_key_path(id object, std::string_view path) {
  while (object && !path.empty()) {
    const std::string key(path.substr(0, path.find('.')));
    object = value_for_key(object, key);
    path.remove_prefix(std::min(key.size() + 1, path.size()));
  }
  return object;
}

std::string describe_for_debugger(std::string_view aspect, id object, const char *key_path) {
  if (this_thread.lock_depth.load() != 0) {
    throw std::invalid_argument("this thread holds one of the runtime's locks; step out first");
  }
  if (aspect == "find class") {
    // objc_lookUpClass() would realize it.
    const Guard guard(class_lock);
    return std::to_string(reinterpret_cast<uintptr_t>(find_class(key_path)));
  }
  if (aspect == "is object") return !object || looks_like_object(object) ? "yes" : "no";
  object = value_at_key_path(object, key_path);
  if (!object) return "nil";
  if (aspect == "value") return describe_value(object);
  if (aspect == "object") return describe_object(object);
  Class cls = class_of(object);
  return describe_class(is_metaclass(cls) ? reinterpret_cast<Class>(object) : cls);
}

}  // namespace

bool graft_isTracing() { return options.traced_classes != nullptr; }

void graft_traceForwarding(id receiver, SEL selector, const char *step, id subject) {
  Class cls = class_of(receiver);
  if (!has(cls, kTraced)) return;
  inform(
      "FORWARD: %s: %s%s", name_of_message(cls, selector).c_str(), step,
      subject
          ? formatted(" <%s: %p>", name_of(class_of(subject)), static_cast<void *>(subject)).c_str()
          : "");
}

const char *graft_describeForDebugger(const char *aspect, id object, const char *keyPath) {
  static std::string answer;
  void *pool = push_pool();
  try {
    answer = "+" + describe_for_debugger(aspect, object, keyPath);
  } catch (const std::exception &error) {
    answer = std::string("-") + error.what();
  } catch (...) {
    answer =
        *keyPath ? formatted("-no value for the key path %s", keyPath) : "-an exception was thrown";
  }
  pop_pool(pool);
  return answer.c_str();
}
