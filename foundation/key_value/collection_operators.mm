// The collection operators.
#include "foundation/key_value/collection_operators.h"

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

// Adds integers exactly, and anything else by its -doubleValue.
class ExactSum {
 public:
  explicit ExactSum(NSArray *values) {
    for (id value in values) add(value);
  }

  NSNumber *divided_by(NSUInteger divisor) const {
    if (!has_fractions_ && integers_ % divisor == 0) {
      __int128 quotient = integers_ / divisor;
      if (quotient == static_cast<int64_t>(quotient)) return @(static_cast<int64_t>(quotient));
      if (quotient == static_cast<uint64_t>(quotient)) return @(static_cast<uint64_t>(quotient));
    }
    return @(static_cast<double>((fractions_ + static_cast<long double>(integers_)) / divisor));
  }

 private:
  void add(id value) {
    char type = [value isKindOfClass:[NSNumber class]] ? *[value objCType] : _C_DBL;
    if (type == _C_DBL || type == _C_FLT) {
      fractions_ += [value doubleValue];
      has_fractions_ = true;
    } else if (type == _C_ULNG_LNG) {
      integers_ += [value unsignedLongLongValue];
    } else {
      integers_ += [value longLongValue];
    }
  }

  __int128 integers_ = 0;
  long double fractions_ = 0;
  bool has_fractions_ = false;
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
      return ExactSum(values()).divided_by(1);
    case CollectionOperator::kAverage:
      return count > 0 ? ExactSum(values()).divided_by(count) : nil;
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
