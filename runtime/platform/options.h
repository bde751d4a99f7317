// Switches that users set to YES in the environment. OBJC_HELP lists them.
#pragma once

namespace graft {

struct Options {
  bool print_load_methods;
  bool print_initialize_methods;
  bool print_replaced_methods;
  bool disable_bias;
  bool disable_initialize_fork_safety;
};

inline constinit Options options{};

void read_options();

}  // namespace graft
