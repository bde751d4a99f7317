#include "runtime/platform/options.h"

#include <cstdlib>
#include <string_view>

#include "runtime/platform/diagnostics.h"

namespace graft {
namespace {

struct Switch {
  const char *variable;
  bool Options::*field;
  const char *help;
};

constexpr Switch kSwitches[] = {
    {"OBJC_PRINT_LOAD_METHODS", &Options::print_load_methods, "log each call of +load"},
    {"OBJC_PRINT_INITIALIZE_METHODS", &Options::print_initialize_methods,
     "log each call of +initialize"},
    {"OBJC_PRINT_REPLACED_METHODS", &Options::print_replaced_methods,
     "log each method that a category replaces"},
    {"OBJC_DISABLE_BIAS", &Options::disable_bias,
     "use atomic instructions for every reference count and lock"},
    {"OBJC_DISABLE_INITIALIZE_FORK_SAFETY", &Options::disable_initialize_fork_safety,
     "allow +initialize in the child of a multithreaded fork()"},
};

}  // namespace

void read_options() {
  const bool wants_help = secure_getenv("OBJC_HELP") != nullptr;
  if (wants_help) inform("Objective-C runtime debugging. Set variable=YES to enable.");
  for (const Switch &each : kSwitches) {
    const char *value = secure_getenv(each.variable);
    options.*each.field = value && std::string_view(value) == "YES";
    if (wants_help) inform("%s: %s", each.variable, each.help);
  }
}

}  // namespace graft
