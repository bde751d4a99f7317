// NSComparisonPredicate, and what each operator means.
#import <Foundation/NSNull.h>
#import <Foundation/NSRegularExpression.h>
#import <Foundation/NSString.h>

#include "foundation/collections/equality.h"
#include "foundation/collections/request.h"
#include "foundation/predicates/expression_functions.h"
#include "foundation/predicates/predicate_parser.h"
#include "foundation/predicates/wildcard.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

@interface NSComparisonPredicate ()
// Saves MATCHES from compiling its pattern for every object.
@property(retain) NSRegularExpression *graft_lastExpression;
@end

namespace graft {
namespace {

const char *operator_text(NSPredicateOperatorType type) {
  for (const OperatorSpelling &spelling : kOperatorSpellings) {
    if (spelling.type == type) return spelling.text;
  }
  return nullptr;
}

bool is_string_operand(id object) { return [object isKindOfClass:[NSString class]]; }

// NSNull counts as nil, which equals itself and fails every other test.
class Comparison {
 public:
  explicit Comparison(NSComparisonPredicate *predicate)
      : predicate_(predicate), type_(predicate.predicateOperatorType) {
    if (predicate.options & NSCaseInsensitivePredicateOption) options_ |= NSCaseInsensitiveSearch;
    if (predicate.options & NSDiacriticInsensitivePredicateOption)
      options_ |= NSDiacriticInsensitiveSearch;
  }

  bool holds(id left, id right) const {
    left = without_null(left);
    right = without_null(right);
    if (type_ == NSEqualToPredicateOperatorType) return equal(left, right);
    if (type_ == NSNotEqualToPredicateOperatorType) return !equal(left, right);
    if (type_ == NSInPredicateOperatorType) return contains(right, left);
    if (type_ == NSContainsPredicateOperatorType) return contains(left, right);
    if (!left || !right) return false;
    switch (type_) {
      case NSLessThanPredicateOperatorType:
        return order(left, right) < 0;
      case NSLessThanOrEqualToPredicateOperatorType:
        return order(left, right) <= 0;
      case NSGreaterThanPredicateOperatorType:
        return order(left, right) > 0;
      case NSGreaterThanOrEqualToPredicateOperatorType:
        return order(left, right) >= 0;
      case NSBetweenPredicateOperatorType:
        return is_between(left, right);
      case NSBeginsWithPredicateOperatorType:
        return finds(left, right, NSAnchoredSearch);
      case NSEndsWithPredicateOperatorType:
        return finds(left, right, NSAnchoredSearch | NSBackwardsSearch);
      case NSLikePredicateOperatorType:
        return matches_wildcard(BorrowedText(folded(left, options_)),
                                BorrowedText(folded(right, options_)));
      default:
        return matches(left, right);
    }
  }

 private:
  static id without_null(id object) { return object == [NSNull null] ? nil : object; }

  NSString *string(id object) const {
    if (is_string_operand(object)) return object;
    raise_invalid_argument("Can't apply %s to '%@', which is not a string.", operator_text(type_),
                           object);
  }

  NSString *folded(id object, NSStringCompareOptions options) const {
    return options ? [string(object) stringByFoldingWithOptions:options locale:nil]
                   : string(object);
  }

  bool equal(id left, id right) const {
    if (options_ && is_string_operand(left) && is_string_operand(right))
      return order(left, right) == 0;
    return objects_equal(left, right);
  }

  NSComparisonResult order(id left, id right) const {
    if (!is_string_operand(left)) return [static_cast<NSString *>(left) compare:right];
    return [static_cast<NSString *>(left) compare:string(right) options:options_];
  }

  bool is_between(id value, id bounds) const {
    if (![bounds isKindOfClass:[NSArray class]] || [bounds count] != 2) {
      raise_invalid_argument(
          "The right hand side for a BETWEEN operator must be an NSArray with two elements.");
    }
    return order(value, bounds[0]) >= 0 && order(value, bounds[1]) <= 0;
  }

  bool finds(id text, id part, NSStringCompareOptions where) const {
    return
        [string(text) rangeOfString:string(part) options:options_ | where].location != NSNotFound;
  }

  bool contains(id whole, id part) const {
    if (is_string_operand(whole)) return part && finds(whole, part, 0);
    if (part && !options_ && [whole respondsToSelector:@selector(containsObject:)]) {
      return [whole containsObject:part];
    }
    for (id element in elements_of(whole)) {
      if (equal(part, without_null(element))) return true;
    }
    return false;
  }

  NSRegularExpression *whole_match_expression(NSString *pattern) const {
    NSString *whole = [[@"(?:" stringByAppendingString:pattern] stringByAppendingString:@")\\z"];
    NSRegularExpression *expression = predicate_.graft_lastExpression;
    if ([expression.pattern isEqualToString:whole]) return expression;
    NSRegularExpressionOptions options = NSRegularExpressionDotMatchesLineSeparators;
    if (options_ & NSCaseInsensitiveSearch) options |= NSRegularExpressionCaseInsensitive;
    expression = [NSRegularExpression regularExpressionWithPattern:whole
                                                           options:options
                                                             error:nullptr];
    if (!expression)
      raise_inconsistency("Can't do regex matching: '%@' is not a valid pattern.", pattern);
    predicate_.graft_lastExpression = expression;
    return expression;
  }

  bool matches(id subject, id pattern) const {
    // Folding the case of a pattern would turn \D into \d.
    NSStringCompareOptions folding = options_ & NSDiacriticInsensitiveSearch;
    NSString *text = folded(subject, folding);
    NSRegularExpression *expression = whole_match_expression(folded(pattern, folding));
    NSRange found = [expression rangeOfFirstMatchInString:text
                                                  options:NSMatchingAnchored
                                                    range:NSMakeRange(0, text.length)];
    return found.location != NSNotFound;
  }

  NSComparisonPredicate *predicate_;
  NSPredicateOperatorType type_;
  NSStringCompareOptions options_ = 0;
};

}  // namespace
}  // namespace graft

@implementation NSComparisonPredicate

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options {
  return graft::autoreleased([[self alloc] initWithLeftExpression:left
                                                  rightExpression:right
                                                         modifier:modifier
                                                             type:type
                                                          options:options]);
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options {
  if (!(self = [super init])) return nil;
  auto predicate = graft::adopt(self);
  if (!graft::operator_text(type)) graft::Request(self, _cmd).refuse("unknown operator %lu", type);
  _leftExpression = [left retain];
  _rightExpression = [right retain];
  _comparisonPredicateModifier = modifier;
  _predicateOperatorType = type;
  _options = options;
  return predicate.detach();
}

- (void)dealloc {
  [_leftExpression release];
  [_rightExpression release];
  [_graft_lastExpression release];
  [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  id context = bindings;
  id left = [_leftExpression expressionValueWithObject:object context:context];
  id right = [_rightExpression expressionValueWithObject:object context:context];
  graft::Comparison comparison(self);
  if (_comparisonPredicateModifier == NSDirectPredicateModifier)
    return comparison.holds(left, right);

  bool needsAll = _comparisonPredicateModifier == NSAllPredicateModifier;
  for (id element in graft::elements_of(left == [NSNull null] ? nil : left)) {
    if (comparison.holds(element, right) != needsAll) return !needsAll;
  }
  return needsAll;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  return [NSComparisonPredicate
      predicateWithLeftExpression:[_leftExpression graft_expressionBySubstituting:variables]
                  rightExpression:[_rightExpression graft_expressionBySubstituting:variables]
                         modifier:_comparisonPredicateModifier
                             type:_predicateOperatorType
                          options:_options];
}

- (NSString *)predicateFormat {
  const char *modifier = _comparisonPredicateModifier == NSAllPredicateModifier   ? "ALL "
                         : _comparisonPredicateModifier == NSAnyPredicateModifier ? "ANY "
                                                                                  : "";
  std::string operation = graft::operator_text(_predicateOperatorType);
  if (_options != 0) {
    operation += '[';
    for (size_t bit = 0; graft::kOptionLetters[bit]; ++bit) {
      if (_options >> bit & 1) operation += graft::kOptionLetters[bit];
    }
    operation += ']';
  }
  return [NSString stringWithFormat:@"%s%@ %s %@", modifier, _leftExpression, operation.c_str(),
                                    _rightExpression];
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSComparisonPredicate class]]) return NO;
  NSComparisonPredicate *other = object;
  return _predicateOperatorType == other->_predicateOperatorType && _options == other->_options &&
         _comparisonPredicateModifier == other->_comparisonPredicateModifier &&
         [_leftExpression isEqual:other->_leftExpression] &&
         [_rightExpression isEqual:other->_rightExpression];
}

- (NSUInteger)hash {
  return _leftExpression.hash * 31 + _rightExpression.hash + _predicateOperatorType;
}

@end
