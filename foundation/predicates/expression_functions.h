// The functions that expressions can call, and what the predicate classes need of NSExpression.
#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSExpression.h>

#include "foundation/text/text.h"

namespace graft {

struct ExpressionFunction {
  const char *name;
  // Set if it is written between its two arguments, and then binds more tightly if higher.
  const char *symbol;
  int precedence;
  size_t argument_count;
  id (*apply)(id first, id second);
};

// Null if there is none.
const ExpressionFunction *function_named(NSString *name);
const ExpressionFunction *function_written(Text symbol);

// Functions for `a.b`, where `a` is not itself a key path, and for `a[b]`.
inline constexpr const char *kKeyPathFunction = "valueOf:atKeyPath:";
inline constexpr const char *kSubscriptFunction = "objectFrom:withIndex:";

// Whether for…in works on the object. A dictionary's elements are its values.
bool is_collection(id object);
id<NSFastEnumeration> elements_of(id collection);

}  // namespace graft

@interface NSExpression ()
- (NSExpression *)graft_expressionBySubstituting:(NSDictionary *)variables;
@end
