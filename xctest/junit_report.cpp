// Writes the XML by hand, so that a whole document is ready at any moment for a crash to leave.
#include "xctest/junit_report.h"

#include <algorithm>
#include <charconv>

namespace graft::xctest {
namespace {

// Safe between tags and in a quoted attribute. What XML cannot hold at all becomes U+FFFD.
std::string xml_text(std::string_view text) {
  constexpr std::string_view kReplacement = "\uFFFD";
  std::string xml;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const std::string_view sequence = text.substr(i, kReplacement.size());
    if (std::string_view("<>&\"\t\n\r").contains(text[i])) {
      xml.append("&#").append(std::to_string(byte)).append(";");
    } else if (byte < ' ') {
      xml += kReplacement;
    } else if (sequence == "\xEF\xBF\xBE" || sequence == "\xEF\xBF\xBF") {
      xml += kReplacement;
      i += sequence.size() - 1;
    } else {
      xml += text[i];
    }
  }
  return xml;
}

std::string xml_attribute(const char *name, std::string_view value) {
  return std::string(" ").append(name).append("=\"").append(xml_text(value)).append("\"");
}

// Not by printf(), whose decimal point a test may change with setlocale().
std::string time_attribute(double seconds) {
  char digits[32];
  const char *end =
      std::to_chars(digits, std::end(digits), seconds, std::chars_format::fixed, 3).ptr;
  return xml_attribute("time", {digits, end});
}

bool has_unexpected_problem(const CaseResult &result) {
  return std::any_of(result.problems.begin(), result.problems.end(),
                     [](const CaseResult::Problem &problem) { return problem.is_unexpected; });
}

// Readers expect at most one failure in a case, so it lists every problem.
std::string case_element(const CaseResult &result) {
  std::string xml = "    <testcase" + xml_attribute("classname", result.suite) +
                    xml_attribute("name", result.name) + time_attribute(result.seconds);
  if (!result.problems.empty()) {
    const std::string tag = has_unexpected_problem(result) ? "error" : "failure";
    xml += ">\n      <" + tag + xml_attribute("message", result.problems.front().message) + ">";
    for (const CaseResult::Problem &problem : result.problems) {
      xml += xml_text(problem.location + ": " + problem.message) + "\n";
    }
    return xml + "</" + tag + ">\n    </testcase>\n";
  }
  if (!result.skip_reason) return xml + "/>\n";
  return xml + ">\n      <skipped" + xml_attribute("message", *result.skip_reason) +
         "/>\n    </testcase>\n";
}

}  // namespace

void JUnitReport::Totals::add(const CaseResult &result) {
  ++tests;
  seconds += result.seconds;
  if (!result.problems.empty()) {
    ++(has_unexpected_problem(result) ? errors : failures);
  } else if (result.skip_reason) {
    ++skipped;
  }
}

std::string JUnitReport::Totals::attributes() const {
  return xml_attribute("tests", std::to_string(tests)) +
         xml_attribute("failures", std::to_string(failures)) +
         xml_attribute("errors", std::to_string(errors)) +
         xml_attribute("skipped", std::to_string(skipped)) + time_attribute(seconds);
}

void JUnitReport::add(const CaseResult &result) {
  enter_suite(result.suite);
  totals_.add(result);
  suite_totals_.add(result);
  suite_cases_ += case_element(result);
}

JUnitReport::Document JUnitReport::document(const CaseResult *extra) {
  if (extra) enter_suite(extra->suite);
  Totals totals = totals_;
  Totals suite_totals = suite_totals_;
  tail_.clear();
  if (extra) {
    totals.add(*extra);
    suite_totals.add(*extra);
    tail_ = case_element(*extra);
  }
  head_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + totals.attributes() + ">\n";
  suite_head_ = suite_totals.tests ? suite_opening(suite_totals) : "";
  if (suite_totals.tests) tail_ += "  </testsuite>\n";
  tail_ += "</testsuites>\n";
  return {head_, closed_suites_, suite_head_, suite_cases_, tail_};
}

void JUnitReport::enter_suite(const std::string &name) {
  if (name == suite_name_) return;
  if (suite_totals_.tests) {
    closed_suites_ += suite_opening(suite_totals_) + suite_cases_ + "  </testsuite>\n";
  }
  suite_name_ = name;
  suite_totals_ = {};
  suite_cases_.clear();
}

std::string JUnitReport::suite_opening(const Totals &totals) const {
  return "  <testsuite" + xml_attribute("name", suite_name_) + totals.attributes() + ">\n";
}

}  // namespace graft::xctest
