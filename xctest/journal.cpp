// An event is a kind and three fields, each ended by a zero byte.
#include "xctest/journal.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "xctest/last_words.h"

namespace graft::xctest {

Journal::Journal(int file) : file_(file) {
  constexpr size_t kEventSize = 4;
  Event event(1);
  off_t position = 0;
  off_t whole_events_end = 0;
  char bytes[4096];
  for (ssize_t count = 0; file >= 0 && (count = read(file, bytes, sizeof bytes)) > 0;) {
    for (const char byte : std::string_view(bytes, count)) {
      ++position;
      if (byte) {
        event.back() += byte;
      } else if (event.size() < kEventSize) {
        event.emplace_back();
      } else {
        replay(event);
        event = {""};
        whole_events_end = position;
      }
    }
  }
  if (position == 0 || ftruncate(file, whole_events_end) != 0) return;
  const Event restart = {"restart", "", "", ""};
  write(restart);
  replay(restart);
}

void Journal::start(const CaseResult &result) { write({"start", result.suite, result.name, ""}); }

void Journal::add(const CaseResult::Problem &problem) {
  write({"problem", problem.message, problem.location, problem.is_unexpected ? "unexpected" : ""});
}

void Journal::finish(const CaseResult &result) {
  const auto microseconds = static_cast<long>(result.seconds * 1e6);
  write({"finish", std::to_string(microseconds), result.skip_reason ? "skipped" : "",
         result.skip_reason.value_or("")});
}

void Journal::clear() {
  if (file_ >= 0 && ftruncate(file_, 0) == 0) close(file_);
  file_ = -1;
}

void Journal::write(const Event &event) const {
  if (file_ < 0) return;
  std::string record;
  for (std::string field : event) {
    std::replace(field.begin(), field.end(), '\0', ' ');
    record += field + '\0';
  }
  const std::string_view whole[] = {record};
  write_pieces(file_, whole);
}

void Journal::replay(const Event &event) {
  if (event[0] == "start") return running_.push_back({.suite = event[1], .name = event[2]});
  if (running_.empty()) return;
  CaseResult &innermost = running_.back();
  if (event[0] == "problem")
    return innermost.problems.push_back({event[1], event[2], !event[3].empty()});

  size_t ended = 1;
  if (event[0] == "finish") {
    innermost.seconds = static_cast<double>(std::strtol(event[1].c_str(), nullptr, 10)) / 1e6;
    if (!event[2].empty()) innermost.skip_reason = event[3];
  } else {
    innermost.problems.push_back(unfinished_problem());
    innermost.ended_process = true;
    ended = running_.size();
  }
  for (; ended > 0; --ended, running_.pop_back()) {
    if (running_.back().is_test() || !running_.back().problems.empty())
      earlier_.push_back(running_.back());
  }
}

}  // namespace graft::xctest
