#include "runtime/platform/options.h"

#include <strings.h>

#include <cstdlib>

#include "runtime/platform/diagnostics.h"

namespace graft {
namespace {

template <typename Value>
struct Switch {
  const char *variable;
  Value Options::*field;
  const char *help;
};

constexpr Switch<bool> kSwitches[] = {
    {"OBJC_PRINT_LOAD_METHODS", &Options::print_load_methods, "log each call of +load"},
    {"OBJC_PRINT_INITIALIZE_METHODS", &Options::print_initialize_methods,
     "log each call of +initialize"},
    {"OBJC_PRINT_REPLACED_METHODS", &Options::print_replaced_methods,
     "log each method that a category replaces"},
    {"NSZombieEnabled", &Options::zombies,
     "keep deallocated objects, and abort if one is sent a message"},
    {"OBJC_DEBUG_RETAIN_CYCLES", &Options::retain_cycles,
     "report retain cycles at exit, and fail if there are any"},
    {"OBJC_DISABLE_BIAS", &Options::disable_bias,
     "use atomic instructions for every reference count and lock"},
    {"OBJC_DISABLE_INITIALIZE_FORK_SAFETY", &Options::disable_initialize_fork_safety,
     "allow +initialize in the child of a multithreaded fork()"},
};

constexpr Switch<const char *> kTraceSwitch = {
    "OBJC_TRACE_MESSAGES", &Options::traced_classes,
    "log messages, resolving and forwarding (YES, or class names with commas between)"};

constexpr Switch<Severity> kChecks[] = {
    {"OBJC_DEBUG_DUPLICATE_CLASSES", &Options::duplicate_classes,
     "log a class that two images define (on by default; NO or FATAL)"},
    {"OBJC_DEBUG_WEAK_ERRORS", &Options::weak_errors,
     "log a weak variable that was overwritten directly (on by default; NO or FATAL)"},
    {"OBJC_DEBUG_SYNC_ERRORS", &Options::sync_errors,
     "log objc_sync_exit() by a thread without the lock (YES or FATAL)"},
};

void parse(const char *text, bool &value) {
  value = strcasecmp(text, "YES") == 0 || strcasecmp(text, "1") == 0;
}

void parse(const char *text, const char *&patterns) {
  bool is_on = false;
  parse(text, is_on);
  const bool is_off = !*text || strcasecmp(text, "NO") == 0 || strcasecmp(text, "0") == 0;
  if (!is_off) patterns = is_on ? "*" : text;
}

void parse(const char *text, Severity &value) {
  bool is_on = false;
  parse(text, is_on);
  value = is_on ? Severity::kLogged : Severity::kIgnored;
  if (strcasecmp(text, "FATAL") == 0) value = Severity::kFatal;
}

}  // namespace

void read_options() {
  const bool wants_help = secure_getenv("OBJC_HELP") != nullptr;
  if (wants_help) inform("Objective-C runtime debugging. Set variable=YES to enable.");
  const auto read = [wants_help](const auto &each) {
    if (const char *text = secure_getenv(each.variable)) parse(text, options.*each.field);
    if (wants_help) inform("%s: %s", each.variable, each.help);
  };
  for (const auto &each : kSwitches) read(each);
  read(kTraceSwitch);
  for (const auto &each : kChecks) read(each);
}

}  // namespace graft
