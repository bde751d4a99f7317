// The collection operators.
#include "foundation/key_value/collection_operators.h"

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSValue.h>

#include "foundation/key_value/key_path_syntax.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

NSKeyValueOperator const NSAverageKeyValueOperator = @"avg";
NSKeyValueOperator const NSCountKeyValueOperator = @"count";
NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator = @"distinctUnionOfArrays";
NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator = @"distinctUnionOfObjects";
NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator = @"distinctUnionOfSets";
NSKeyValueOperator const NSMaximumKeyValueOperator = @"max";
NSKeyValueOperator const NSMinimumKeyValueOperator = @"min";
NSKeyValueOperator const NSSumKeyValueOperator = @"sum";
NSKeyValueOperator const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSKeyValueOperator const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

namespace graft {
namespace {

// Adds in decimal, so that 0.1 and 0.2 make 0.3. Anything but a number counts as its -doubleValue.
class DecimalSum {
 public:
  explicit DecimalSum(NSArray *values) {
    for (id value in values)
      add([value isKindOfClass:[NSNumber class]] ? value : @([value doubleValue]));
    add_decimal(@(integers_));
  }

  NSNumber *divided_by(NSUInteger count) const {
    NSDecimal quotient = sum_;
    NSDecimal divisor = @(count).decimalValue;
    if (count != 1) NSDecimalDivide(&quotient, &sum_, &divisor, NSRoundPlain);
    if (!fits_ || NSDecimalIsNotANumber(&quotient))
      return @(approximation_ / static_cast<double>(count));
    return [NSDecimalNumber decimalNumberWithDecimal:quotient];
  }

 private:
  // Integers are set aside while their total fits a word, which is far quicker.
  void add(NSNumber *number) {
    char type = *number.objCType;
    int64_t total = 0;
    if (type == _C_DBL || type == _C_FLT || type == _C_ULNG_LNG ||
        __builtin_add_overflow(integers_, number.longLongValue, &total)) {
      return add_decimal(number);
    }
    integers_ = total;
  }

  void add_decimal(NSNumber *number) {
    NSDecimal before = sum_;
    NSDecimal term = number.decimalValue;
    fits_ &= NSDecimalAdd(&sum_, &before, &term, NSRoundPlain) <= NSCalculationLossOfPrecision;
    approximation_ += number.doubleValue;
  }

  int64_t integers_ = 0;
  NSDecimal sum_{};
  // The answer if a term or the sum is beyond a decimal's range.
  double approximation_ = 0;
  bool fits_ = true;
};

// Leaves out the elements whose value is nil.
NSArray *values_of_elements(id collection, NSString *key_path) {
  NSMutableArray *values = [NSMutableArray arrayWithCapacity:[collection count]];
  for (id element in collection) {
    if (id value = [element valueForKeyPath:key_path]) [values addObject:value];
  }
  return values;
}

id extreme_value(NSArray *values, NSComparisonResult replace_when) {
  NSNumber *extreme = nil;
  for (id value in values) {
    if (!extreme || [extreme compare:value] == replace_when) extreme = value;
  }
  return extreme;
}

NSArray *concatenate_collections(NSArray *collections) {
  NSMutableArray *all = [NSMutableArray array];
  for (id collection in collections) {
    for (id element in collection) [all addObject:element];
  }
  return all;
}

// A set gives a set, and the others an array in order of first appearance.
id distinct_values(id collection, NSArray *values) {
  if ([collection isKindOfClass:[NSSet class]]) return [NSSet setWithArray:values];
  return [NSArray arrayWithArray:[NSOrderedSet orderedSetWithArray:values].array];
}

}  // namespace

id apply_collection_operator(id collection, const KeyPath &path) {
  auto values = [&] { return values_of_elements(collection, path.rest.get()); };
  NSUInteger count = [collection count];
  switch (parse_collection_operator(utf8_of(path.first_key.get()))) {
    case CollectionOperator::kCount:
      return @(count);
    case CollectionOperator::kSum:
      return DecimalSum(values()).divided_by(1);
    case CollectionOperator::kAverage:
      return count > 0 ? DecimalSum(values()).divided_by(count) : nil;
    case CollectionOperator::kMinimum:
      return extreme_value(values(), NSOrderedDescending);
    case CollectionOperator::kMaximum:
      return extreme_value(values(), NSOrderedAscending);
    case CollectionOperator::kUnionOfObjects:
      return values();
    case CollectionOperator::kDistinctUnionOfObjects:
      return distinct_values(collection, values());
    case CollectionOperator::kUnionOfCollections:
      return concatenate_collections(values());
    case CollectionOperator::kDistinctUnionOfCollections:
      return distinct_values(collection, concatenate_collections(values()));
    case CollectionOperator::kUnknown:
      break;
  }
  raise_invalid_argument(
      "[<%s %p> valueForKeyPath:]: this class does not implement the %@ operation.",
      class_getName([collection class]), collection, [path.first_key.get() substringFromIndex:1]);
}

}  // namespace graft
