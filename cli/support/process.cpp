// Running other programs.
#include "cli/support/process.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include "cli/support/error.h"

namespace graft::cli {
namespace {

constexpr int kCannotExecute = 126;
constexpr int kKilledBySignal = 128;

bool is_executable(const fs::path &file) {
  return access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file);
}

// While it lives, signals that would end this process go to the child, so that we get to clean up.
class SignalRelay {
 public:
  explicit SignalRelay(pid_t child) {
    child_ = child;
    struct sigaction action = {};
    action.sa_sigaction = relay;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &action, &previous_[i]);
  }
  ~SignalRelay() {
    for (size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &previous_[i], nullptr);
  }

  static inline std::atomic<bool> saw_stop = false;

 private:
  static constexpr std::array kSignals = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};

  static void relay(int signal, siginfo_t *info, void *) {
    if (signal != SIGUSR1 && signal != SIGUSR2) saw_stop = true;
    // The terminal's signals reach the child by themselves.
    if (info->si_code != SI_KERNEL) kill(child_, signal);
  }

  static inline std::atomic<pid_t> child_;
  std::array<struct sigaction, kSignals.size()> previous_ = {};
};

[[noreturn]] void become(const Words &command, Output output) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (output == Output::kStderr) dup2(STDERR_FILENO, STDOUT_FILENO);
  std::vector<char *> argv;
  for (const std::string &word : command) argv.push_back(const_cast<char *>(word.c_str()));
  argv.push_back(nullptr);
  execv(argv[0], argv.data());
  report(command[0] + ": " + std::strerror(errno));
  _exit(kCannotExecute);
}

}  // namespace

std::string join_escaped(const Words &words) {
  constexpr std::string_view kSpecial = " \t\n\\'\"`$&|;<>()[]{}*?!#~";
  std::string line;
  for (const std::string &word : words) {
    if (!line.empty()) line += ' ';
    for (const char character : word) {
      if (kSpecial.contains(character)) line += '\\';
      line += character;
    }
  }
  return line;
}

std::optional<fs::path> find_program(const std::string &name) {
  if (name.contains('/')) {
    return is_executable(name) ? std::optional<fs::path>(name) : std::nullopt;
  }
  const char *path = std::getenv("PATH");
  std::istringstream folders(path ? path : "/usr/local/bin:/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (fs::path file = fs::path(folder) / name; is_executable(file)) return file;
  }
  return std::nullopt;
}

int run_process(const Words &command, Output output) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw Error(command[0], std::strerror(errno));
  if (child == 0) become(command, output);

  const SignalRelay relay(child);
  int status = 0;
  if (waitpid(child, &status, 0) < 0) throw Error(command[0], std::strerror(errno));
  if (WIFEXITED(status)) return WEXITSTATUS(status);

  const int signal = WTERMSIG(status);
  if (signal != SIGINT && signal != SIGPIPE) {
    report(fs::path(command[0]).filename().string() + " was ended by signal " +
           std::to_string(signal) + " (" + strsignal(signal) + ")");
  }
  return kKilledBySignal + signal;
}

bool was_asked_to_stop(int status) {
  const int signal = status - kKilledBySignal;
  return SignalRelay::saw_stop || signal == SIGINT || signal == SIGTERM;
}

}  // namespace graft::cli
