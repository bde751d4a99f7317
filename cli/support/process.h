// Running other programs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/support/files.h"

namespace graft::cli {

using Words = std::vector<std::string>;

inline Words &operator+=(Words &words, const Words &more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// One line that a shell, or clang in a response file, splits back into these words.
std::string join_escaped(const Words &words);

// Searches PATH, unless the name has a slash.
std::optional<fs::path> find_program(const std::string &name);

enum class Output { kStdout, kStderr };

// Waits for the command, whose first word is a path. Returns its exit status as a shell would.
int run_process(const Words &command, Output output = Output::kStdout);

// Whether the user ended the last command, which gave this status, or wants this process to end.
bool was_asked_to_stop(int status);

}  // namespace graft::cli
