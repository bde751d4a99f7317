#include "runtime/debug/leak_report.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "runtime/debug/cycles.h"
#include "runtime/debug/live_objects.h"
#include "runtime/debug/names.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

// As LeakSanitizer's.
constexpr int kLeakStatus = 23;
constexpr size_t kMaxStepsShown = 24;

constinit pid_t reporting_process = 0;

class HeapGraph {
 public:
  HeapGraph() {
    for (const Holder holder : live_holders()) node_for(holder);
    // The list grows, by the blocks that are found.
    for (size_t node = 0; node < holders_.size(); ++node) {
      Vector<Reference> references = references_of(holders_[node]);
      const std::string name = references.empty() ? "" : name_of(holders_[node]);
      Vector<Edge> edges;
      for (auto &[target, link] : references) {
        const size_t kind = kind_of(name, link, target);
        edges.push_back({node, node_for(target), std::move(link), kind});
      }
      graph_.push_back(std::move(edges));
    }
  }

  const Graph &graph() const { return graph_; }

  // "Owner._helper → Helper._delegate → Owner". A run of equal links is counted.
  std::string describe(const Cycle &cycle) const {
    Vector<std::pair<const Edge *, size_t>> runs;
    for (const Edge *edge : cycle) {
      if (runs.empty() || step(*runs.back().first) != step(*edge)) runs.emplace_back(edge, 0);
      ++runs.back().second;
    }
    std::string path;
    size_t links_left = cycle.size();
    for (const auto &[edge, count] : std::span(runs).first(std::min(runs.size(), kMaxStepsShown))) {
      path += step(*edge) + (count > 2 ? formatted(" (%zu times)", count) : "") + " → ";
      if (count == 2) path += step(*edge) + " → ";
      links_left -= count;
    }
    if (links_left > 0) path += formatted("(%zu more) → ", links_left);
    return path + name_of(holders_[cycle.front()->from]);
  }

 private:
  size_t node_for(Holder holder) {
    const auto [entry, is_new] = nodes_.emplace(holder.address, holders_.size());
    if (is_new) holders_.push_back(holder);
    return entry->second;
  }

  // A collection's elements differ only by their classes.
  size_t kind_of(const std::string &holder, const std::string &link, Holder target) {
    return kinds_
        .emplace(holder + link.substr(0, link.find('[')) + ' ' + name_of(target), kinds_.size())
        .first->second;
  }

  std::string step(const Edge &edge) const { return name_of(holders_[edge.from]) + edge.link; }

  Vector<Holder> holders_;
  HashMap<void *, size_t> nodes_;
  HashMap<std::string, size_t> kinds_;
  Graph graph_;
};

// Returns whether there are any.
bool print_cycles() {
  const HeapGraph heap;
  Vector<std::string> paths;
  HashMap<std::string, size_t> counts;
  const Vector<Cycle> cycles = find_cycles(heap.graph());
  for (const Cycle &cycle : cycles) {
    std::string path = heap.describe(cycle);
    if (counts[path]++ == 0) paths.push_back(std::move(path));
  }
  if (cycles.empty()) return false;

  inform("%zu retain cycle%s at exit:", cycles.size(), cycles.size() == 1 ? "" : "s");
  for (const std::string &path : paths) {
    const size_t count = counts[path];
    std::fprintf(stderr, "  %s%s\n", path.c_str(),
                 count > 1 ? formatted("  (%zu like this)", count).c_str() : "");
  }
  std::fflush(stderr);
  return true;
}

// Other threads may still be running, so a child process searches its own copy of the heap.
bool child_finds_no_cycle() {
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t child = fork();
  if (child == 0) {
    options.disable_initialize_fork_safety = true;
    _exit(print_cycles() ? kLeakStatus : EXIT_SUCCESS);
  }
  int status = 0;
  if (child > 0 && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child && WIFEXITED(status)) {
    return WEXITSTATUS(status) == EXIT_SUCCESS;
  }
  inform("the search for retain cycles failed; a strong reference may point to freed memory");
  return false;
}

void check_at_exit(int status, void * /*unused*/) {
  if (getpid() != reporting_process) return;
  std::fflush(nullptr);
  if (!child_finds_no_cycle() && status == EXIT_SUCCESS) _exit(kLeakStatus);
}

}  // namespace

void report_cycles_at_exit() {
  reporting_process = getpid();
  on_exit(check_at_exit, nullptr);
}

}  // namespace graft
