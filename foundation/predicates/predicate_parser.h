// Turning format strings into predicates and expressions.
#pragma once

#import <Foundation/NSComparisonPredicate.h>

namespace graft {

// A format whose operators or brackets nest deeper than this is refused.
constexpr size_t kMaxPredicateDepth = 200;

// The values of a format's specifiers, from a C argument list or from an array.
class PredicateArguments {
 public:
  explicit PredicateArguments(va_list list) : is_list_(true) { va_copy(list_, list); }
  explicit PredicateArguments(NSArray *array) : array_(array) {}
  ~PredicateArguments() {
    if (is_list_) va_end(list_);
  }

  // Raises if there is no such conversion, or no more arguments.
  id next(char16_t conversion, bool is_long);

 private:
  va_list list_;
  bool is_list_ = false;
  NSArray *array_ = nil;
  size_t used_ = 0;
};

NSPredicate *parse_predicate(NSString *format, PredicateArguments &&arguments);
NSExpression *parse_expression(NSString *format, PredicateArguments &&arguments);

struct OperatorSpelling {
  const char *text;
  NSPredicateOperatorType type;
};

// The first spelling of each is the one that -predicateFormat uses.
inline constexpr OperatorSpelling kOperatorSpellings[] = {
    {"==", NSEqualToPredicateOperatorType},
    {"=", NSEqualToPredicateOperatorType},
    {"!=", NSNotEqualToPredicateOperatorType},
    {"<>", NSNotEqualToPredicateOperatorType},
    {"<", NSLessThanPredicateOperatorType},
    {"<=", NSLessThanOrEqualToPredicateOperatorType},
    {"=<", NSLessThanOrEqualToPredicateOperatorType},
    {">", NSGreaterThanPredicateOperatorType},
    {">=", NSGreaterThanOrEqualToPredicateOperatorType},
    {"=>", NSGreaterThanOrEqualToPredicateOperatorType},
    {"MATCHES", NSMatchesPredicateOperatorType},
    {"LIKE", NSLikePredicateOperatorType},
    {"BEGINSWITH", NSBeginsWithPredicateOperatorType},
    {"ENDSWITH", NSEndsWithPredicateOperatorType},
    {"IN", NSInPredicateOperatorType},
    {"CONTAINS", NSContainsPredicateOperatorType},
    {"BETWEEN", NSBetweenPredicateOperatorType},
};

// The letters between an operator's square brackets, by the bit of the option that each sets.
inline constexpr const char *kOptionLetters = "cdn";

}  // namespace graft
