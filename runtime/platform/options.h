// Switches that users set to YES in the environment. OBJC_HELP lists them.
#pragma once

namespace graft {

// What the runtime does about a mistake that the program may survive.
enum class Severity { kIgnored, kLogged, kFatal };

struct Options {
  bool print_load_methods;
  bool print_initialize_methods;
  bool print_replaced_methods;
  bool zombies;
  bool retain_cycles;
  // Shell patterns with commas between, or null.
  const char *traced_classes;
  bool disable_bias;
  bool disable_initialize_fork_safety;
  Severity duplicate_classes = Severity::kLogged;
  Severity weak_errors = Severity::kLogged;
  Severity sync_errors = Severity::kIgnored;
};

inline constinit Options options{};

void read_options();

}  // namespace graft
