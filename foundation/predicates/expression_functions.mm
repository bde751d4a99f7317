// Arithmetic, aggregate and string functions of expressions.
#include "foundation/predicates/expression_functions.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <math.h>

#include "foundation/collections/enumeration.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/values/number_access.h"

namespace graft {
namespace {

Number operand_number(id object) {
  if (!object) return {};
  if (![object isKindOfClass:[NSNumber class]]) {
    raise_invalid_argument("Cannot do arithmetic on '%@', which is not a number", object);
  }
  return number_value(object);
}

double operand_real(id object) { return operand_number(object).as<double>(); }

// Works in integers, unless an operand is not one or `exact` says that the result is not.
template <typename Exact, typename Real>
id arithmetic(id first, id second, Exact exact, Real real) {
  Number a = operand_number(first);
  Number b = operand_number(second);
  long result = 0;
  if (a.type() <= Number::Type::kLong && b.type() <= Number::Type::kLong &&
      exact(a.as<long>(), b.as<long>(), result)) {
    return @(result);
  }
  return @(real(a.as<double>(), b.as<double>()));
}

bool can_divide(long a, long b) { return b != 0 && (a != LONG_MIN || b != -1); }

id add_operands(id first, id second) {
  return arithmetic(
      first, second, [](long a, long b, long &sum) { return !__builtin_add_overflow(a, b, &sum); },
      [](double a, double b) { return a + b; });
}

id subtract_operands(id first, id second) {
  return arithmetic(
      first, second,
      [](long a, long b, long &rest) { return !__builtin_sub_overflow(a, b, &rest); },
      [](double a, double b) { return a - b; });
}

id multiply_operands(id first, id second) {
  return arithmetic(
      first, second,
      [](long a, long b, long &product) { return !__builtin_mul_overflow(a, b, &product); },
      [](double a, double b) { return a * b; });
}

id divide_operands(id first, id second) {
  return arithmetic(
      first, second,
      [](long a, long b, long &quotient) { return can_divide(a, b) && (quotient = a / b, true); },
      [](double a, double b) { return a / b; });
}

id remainder_of_operands(id first, id second) {
  return arithmetic(
      first, second,
      [](long a, long b, long &rest) { return can_divide(a, b) && (rest = a % b, true); },
      [](double a, double b) { return fmod(a, b); });
}

id aggregate(id collection, NSString *key_path) {
  return [[make_array(snapshot(elements_of(collection))) autorelease] valueForKeyPath:key_path];
}

// The parser passes FIRST, LAST and SIZE as strings, which cannot otherwise index an array.
id subscript(id container, id index) {
  if ([container isKindOfClass:[NSDictionary class]]) return [container objectForKey:index];
  if ([index isEqual:@"FIRST"]) return [container firstObject];
  if ([index isEqual:@"LAST"]) return [container lastObject];
  if ([index isEqual:@"SIZE"]) return @([container count]);
  return [container objectAtIndex:operand_number(index).as<NSUInteger>()];
}

constexpr ExpressionFunction kExpressionFunctions[] = {
    {"add:to:", "+", 1, 2, add_operands},
    {"from:subtract:", "-", 1, 2, subtract_operands},
    {"multiply:by:", "*", 2, 2, multiply_operands},
    {"divide:by:", "/", 2, 2, divide_operands},
    {"raise:toPower:", "**", 3, 2,
     [](id a, id b) -> id { return @(pow(operand_real(a), operand_real(b))); }},
    {"modulus:by:", nullptr, 0, 2, remainder_of_operands},
    {"abs:", nullptr, 0, 1,
     [](id a, id) { return operand_real(a) < 0 ? subtract_operands(nil, a) : a; }},
    {"sqrt:", nullptr, 0, 1, [](id a, id) -> id { return @(sqrt(operand_real(a))); }},
    {"floor:", nullptr, 0, 1, [](id a, id) -> id { return @(floor(operand_real(a))); }},
    {"ceiling:", nullptr, 0, 1, [](id a, id) -> id { return @(ceil(operand_real(a))); }},
    {"count:", nullptr, 0, 1, [](id a, id) { return aggregate(a, @"@count"); }},
    {"sum:", nullptr, 0, 1, [](id a, id) { return aggregate(a, @"@sum.self"); }},
    {"average:", nullptr, 0, 1, [](id a, id) { return aggregate(a, @"@avg.self"); }},
    {"min:", nullptr, 0, 1, [](id a, id) { return aggregate(a, @"@min.self"); }},
    {"max:", nullptr, 0, 1, [](id a, id) { return aggregate(a, @"@max.self"); }},
    {"lowercase:", nullptr, 0, 1, [](id a, id) -> id { return [a lowercaseString]; }},
    {"uppercase:", nullptr, 0, 1, [](id a, id) -> id { return [a uppercaseString]; }},
    {kKeyPathFunction, nullptr, 0, 2, [](id a, id b) -> id { return [a valueForKeyPath:b]; }},
    {kSubscriptFunction, nullptr, 0, 2, subscript},
};

}  // namespace

const ExpressionFunction *function_named(NSString *name) {
  BorrowedText text(name);
  for (const ExpressionFunction &function : kExpressionFunctions) {
    if (text == function.name) return &function;
  }
  return nullptr;
}

const ExpressionFunction *function_written(Text symbol) {
  for (const ExpressionFunction &function : kExpressionFunctions) {
    if (function.symbol && symbol == function.symbol) return &function;
  }
  return nullptr;
}

bool is_collection(id object) {
  return [object respondsToSelector:@selector(countByEnumeratingWithState:objects:count:)];
}

id<NSFastEnumeration> elements_of(id collection) {
  if (collection && !is_collection(collection)) {
    raise_invalid_argument("'%@' is not a collection", collection);
  }
  return [collection isKindOfClass:[NSDictionary class]] ? [collection allValues] : collection;
}

}  // namespace graft
