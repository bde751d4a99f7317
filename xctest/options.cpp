// Reads the command line with getopt_long(), and matches filters with fnmatch().
#include "xctest/options.h"

#include <fnmatch.h>
#include <getopt.h>

#include <cstdio>
#include <cstdlib>

namespace graft::xctest {
namespace {

void print_usage(std::FILE *stream, const char *program) {
  std::fprintf(stream,
               "usage: %s [--filter PATTERN]... [--junit FILE] [--journal FILE] [-- ARGUMENTS]\n"
               "  --filter PATTERN  run only Class or Class/method; * and ? are wildcards\n"
               "  --junit FILE      also write the results as JUnit XML\n"
               "  --journal FILE    keep progress here, and carry on from it after a crash\n"
               "  -- ARGUMENTS      left for the tests to read\n",
               program);
}

}  // namespace

Options parse_options(int argc, char **argv) {
  constexpr int kNotAnOption = 1;
  static constexpr option kKnown[] = {{"filter", required_argument, nullptr, 'f'},
                                      {"junit", required_argument, nullptr, 'j'},
                                      {"journal", required_argument, nullptr, 'r'},
                                      {"help", no_argument, nullptr, 'h'},
                                      {}};
  Options options;
  optind = 0;
  for (int code = 0;
       !options.exit_status && (code = getopt_long(argc, argv, "-", kKnown, nullptr)) != -1;) {
    if (code == 'f') {
      options.filters.emplace_back(optarg);
    } else if (code == 'j') {
      options.junit_path = optarg;
    } else if (code == 'r') {
      options.journal_path = optarg;
    } else {
      if (code == kNotAnOption)
        std::fprintf(stderr, "%s: unexpected argument '%s'\n", argv[0], optarg);
      print_usage(code == 'h' ? stdout : stderr, argv[0]);
      options.exit_status = code == 'h' ? EXIT_SUCCESS : kUsageStatus;
    }
  }
  optind = 0;  // The code under test may use getopt() too.
  return options;
}

bool filter_matches(const std::string &filter, const char *class_name, const char *method_name) {
  std::string name = class_name;
  if (filter.contains('/')) name.append("/").append(method_name);
  return fnmatch(filter.c_str(), name.c_str(), 0) == 0;
}

}  // namespace graft::xctest
