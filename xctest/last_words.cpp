// Signal handlers and an exit handler, which write only what was prepared for them.
#include "xctest/last_words.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace graft::xctest {
namespace {

struct WatchedSignal {
  int number;
  std::string_view outcome;
  struct sigaction previous{};
};

constinit WatchedSignal watched_signals[] = {
    {SIGSEGV, "crashed with SIGSEGV"}, {SIGBUS, "crashed with SIGBUS"},
    {SIGILL, "crashed with SIGILL"},   {SIGFPE, "crashed with SIGFPE"},
    {SIGABRT, "crashed with SIGABRT"}, {SIGTRAP, "crashed with SIGTRAP"},
    {SIGINT, "was stopped by SIGINT"}, {SIGTERM, "was stopped by SIGTERM"},
};

// The thread that runs tests writes `words`, then sets `words_are_set`; whoever clears it reads
// them.
constinit struct {
  std::string_view test_name;
  int file = -1;
  std::span<const std::string_view> document;
} words;
constinit std::atomic<bool> words_are_set = false;
constinit pid_t testing_process = 0;

bool say_last_words(std::string_view outcome) {
  // A child that a test has forked ends as it likes.
  if (getpid() != testing_process || !words_are_set.exchange(false)) return false;
  const std::string_view message[] = {"<unknown>:0: error: ", words.test_name, " : ", outcome,
                                      "\n"};
  write_pieces(STDOUT_FILENO, message);
  if (words.file >= 0) write_pieces(words.file, words.document);
  return true;
}

void handle_fatal_signal(int number, siginfo_t *info, void *) {
  for (const WatchedSignal &watched : watched_signals) {
    if (watched.number != number) continue;
    say_last_words(watched.outcome);
    sigaction(number, &watched.previous, nullptr);
  }
  // A bad access recurs on return, which shows a sanitizer or a core file its real address.
  const bool will_recur = (number == SIGSEGV || number == SIGBUS) && info->si_code > 0;
  if (!will_recur) raise(number);
}

void handle_early_exit() {
  std::fflush(nullptr);
  if (say_last_words("called exit()")) _exit(EXIT_FAILURE);
}

// So that the handler can run after a stack overflow. A sanitizer has made its own.
void ensure_signal_stack() {
  alignas(16) static char memory[64 * 1024];
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) != 0 || !(stack.ss_flags & SS_DISABLE)) return;
  stack = {.ss_sp = memory, .ss_flags = 0, .ss_size = sizeof memory};
  sigaltstack(&stack, nullptr);
}

}  // namespace

void install_last_words() {
  if (testing_process) return;
  testing_process = getpid();
  ensure_signal_stack();
  struct sigaction action{};
  action.sa_sigaction = handle_fatal_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (WatchedSignal &watched : watched_signals) {
    sigaction(watched.number, nullptr, &watched.previous);
    if (watched.previous.sa_handler != SIG_IGN) sigaction(watched.number, &action, nullptr);
  }
  std::atexit(handle_early_exit);
}

void set_last_words(std::string_view test_name, int file,
                    std::span<const std::string_view> document) {
  words = {test_name, file, document};
  words_are_set = true;
}

void forget_last_words() { words_are_set = false; }

bool write_pieces(int file, std::span<const std::string_view> pieces) {
  for (std::string_view rest : pieces) {
    while (!rest.empty()) {
      const ssize_t written = write(file, rest.data(), rest.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) rest.remove_prefix(static_cast<size_t>(written));
    }
  }
  return true;
}

}  // namespace graft::xctest
