// A file of what a run has done so far, from which a new process carries on after a crash.
#pragma once

#include "xctest/junit_report.h"

namespace graft::xctest {

// Each event is written as it happens, because a process can end without running any handler. The
// file is left empty by a run that finishes.
class Journal {
 public:
  // Reads what earlier processes wrote. With a negative file, the journal does nothing.
  explicit Journal(int file = -1);

  // What they finished, and as a failure what each was running when it ended.
  const std::vector<CaseResult> &earlier() const { return earlier_; }

  void start(const CaseResult &result);
  void add(const CaseResult::Problem &problem);
  void finish(const CaseResult &result);
  // Ends the journal for good.
  void clear();

 private:
  using Event = std::vector<std::string>;

  void write(const Event &event) const;
  void replay(const Event &event);

  int file_;
  std::vector<CaseResult> running_;
  std::vector<CaseResult> earlier_;
};

}  // namespace graft::xctest
