// Results as the JUnit XML that CI services read.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::xctest {

// All text is valid UTF-8.
struct CaseResult {
  struct Problem {
    std::string message;
    std::string location;
    bool is_unexpected = false;
  };

  std::string suite;
  std::string name;
  double seconds = 0;
  std::vector<Problem> problems{};
  std::optional<std::string> skip_reason{};
  bool ended_process = false;

  // What a suite does outside its tests is reported as a case of this name.
  static constexpr const char *kOutsideTests = "(class set-up and tear-down)";
  bool is_test() const { return name != kOutsideTests; }
};

inline CaseResult::Problem unfinished_problem() {
  return {"the process ended before this test did", "<unknown>:0", true};
}

// Consecutive cases of one suite share a <testsuite>.
class JUnitReport {
 public:
  // The pieces of the whole document. They last until the report is next used.
  using Document = std::array<std::string_view, 5>;

  void add(const CaseResult &result);

  // The document so far, with one more case if given, in time that does not grow with its size.
  Document document(const CaseResult *extra = nullptr);

 private:
  struct Totals {
    size_t tests = 0, failures = 0, errors = 0, skipped = 0;
    double seconds = 0;

    void add(const CaseResult &result);
    std::string attributes() const;
  };

  void enter_suite(const std::string &name);
  std::string suite_opening(const Totals &totals) const;

  Totals totals_;
  std::string closed_suites_;
  std::string suite_name_;
  Totals suite_totals_;
  std::string suite_cases_;
  std::string head_, suite_head_, tail_;
};

}  // namespace graft::xctest
