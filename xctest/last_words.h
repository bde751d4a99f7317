// Naming the test that was running when the process crashed, was stopped, or called exit().
#pragma once

#include <span>
#include <string_view>

namespace graft::xctest {

// A crash still ends the process by its signal. An exit() becomes a failure.
void install_last_words();

// What to leave if the process ends now: the test's name for standard output, and a document for
// `file` unless that is negative. They must stay unchanged until forget_last_words().
void set_last_words(std::string_view test_name, int file,
                    std::span<const std::string_view> document);
void forget_last_words();

// Safe in a signal handler. On failure, returns false with errno set.
bool write_pieces(int file, std::span<const std::string_view> pieces);

}  // namespace graft::xctest
