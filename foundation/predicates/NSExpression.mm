// NSExpression: a node with a type, a value or name, and any operands.
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSString.h>

#include "foundation/collections/equality.h"
#include "foundation/collections/request.h"
#include "foundation/predicates/expression_functions.h"
#include "foundation/predicates/predicate_parser.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

namespace {

NSString *constant_format(id value) {
  if (!value || value == [NSNull null]) return @"nil";
  if ([value isKindOfClass:[NSString class]]) {
    NSString *text = [value stringByReplacingOccurrencesOfString:@"\\" withString:@"\\\\"];
    return
        [NSString stringWithFormat:@"\"%@\"", [text stringByReplacingOccurrencesOfString:@"\""
                                                                              withString:@"\\\""]];
  }
  if (!graft::is_collection(value) || [value isKindOfClass:[NSDictionary class]]) {
    return [value description];
  }
  NSMutableArray *parts = [NSMutableArray array];
  for (id element in value) [parts addObject:constant_format(element)];
  return [NSString stringWithFormat:@"{%@}", [parts componentsJoinedByString:@", "]];
}

}  // namespace

@implementation NSExpression {
  graft::Ref<> _value;  // A constant, or the name of a variable, key path or function.
  graft::Ref<NSArray<NSExpression *> *> _operands;
  const graft::ExpressionFunction *_implementation;
}

+ (NSExpression *)graft_expressionWithType:(NSExpressionType)type
                                     value:(id)value
                                  operands:(NSArray *)operands {
  for (id operand in operands) {
    if ([operand isKindOfClass:[NSExpression class]]) continue;
    graft::raise_invalid_argument("'%@' is not an NSExpression", operand);
  }
  NSExpression *expression = [NSExpression new];
  expression->_expressionType = type;
  expression->_value =
      type == NSConstantValueExpressionType ? graft::Ref<>(value) : graft::adopt<id>([value copy]);
  expression->_operands = graft::adopt<NSArray<NSExpression *> *>([operands copy]);
  if (type == NSFunctionExpressionType) expression->_implementation = graft::function_named(value);
  return graft::autoreleased(expression);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSExpression *expression = [self expressionWithFormat:format arguments:arguments];
  va_end(arguments);
  return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments {
  return graft::parse_expression(format, graft::PredicateArguments(arguments));
}

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
  return graft::parse_expression(format, graft::PredicateArguments(arguments));
}

+ (NSExpression *)expressionForConstantValue:(id)value {
  return [self graft_expressionWithType:NSConstantValueExpressionType value:value operands:nil];
}

+ (NSExpression *)expressionForEvaluatedObject {
  return [self graft_expressionWithType:NSEvaluatedObjectExpressionType value:nil operands:nil];
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
  graft::Request(self, _cmd).check_not_nil(name, "name");
  return [self graft_expressionWithType:NSVariableExpressionType value:name operands:nil];
}

+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath {
  graft::Request(self, _cmd).check_not_nil(keyPath, "key path");
  return [self graft_expressionWithType:NSKeyPathExpressionType value:keyPath operands:nil];
}

+ (NSExpression *)expressionForAggregate:(NSArray *)elements {
  return [self graft_expressionWithType:NSAggregateExpressionType
                                  value:nil
                               operands:elements ?: @[]];
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments {
  const graft::ExpressionFunction *function = graft::function_named(name);
  if (!function) graft::raise_invalid_argument("%@ is not a supported method.", name);
  if (arguments.count != function->argument_count) {
    graft::raise_invalid_argument("%@ takes %zu arguments, not %lu.", name,
                                  function->argument_count, arguments.count);
  }
  return [self graft_expressionWithType:NSFunctionExpressionType value:name operands:arguments];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (id)graft_part:(id)part ofType:(NSExpressionType)type caller:(SEL)caller {
  if (type != _expressionType) graft::Request(self, caller).refuse("%@ is of another type", self);
  return part;
}

- (id)constantValue {
  return [self graft_part:_value.get() ofType:NSConstantValueExpressionType caller:_cmd];
}

- (NSString *)keyPath {
  return [self graft_part:_value.get() ofType:NSKeyPathExpressionType caller:_cmd];
}

- (NSString *)variable {
  return [self graft_part:_value.get() ofType:NSVariableExpressionType caller:_cmd];
}

- (NSString *)function {
  return [self graft_part:_value.get() ofType:NSFunctionExpressionType caller:_cmd];
}

- (NSArray *)arguments {
  return [self graft_part:_operands.get() ofType:NSFunctionExpressionType caller:_cmd];
}

- (id)collection {
  return [self graft_part:_operands.get() ofType:NSAggregateExpressionType caller:_cmd];
}

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
  NSArray<NSExpression *> *operands = _operands.get();
  switch (_expressionType) {
    case NSConstantValueExpressionType:
      return _value.get();
    case NSEvaluatedObjectExpressionType:
      return object;
    case NSKeyPathExpressionType:
      return [object valueForKeyPath:_value.get()];
    case NSVariableExpressionType: {
      id value = context[_value.get()];
      if (!value)
        graft::raise_invalid_argument("Can't get value for '%@' in bindings %@.", _value.get(),
                                      context);
      return [value isKindOfClass:[NSExpression class]]
                 ? [value expressionValueWithObject:object context:nil]
                 : value;
    }
    case NSFunctionExpressionType: {
      id first = [operands[0] expressionValueWithObject:object context:context];
      id second =
          operands.count > 1 ? [operands[1] expressionValueWithObject:object context:context] : nil;
      return _implementation->apply(first, second);
    }
    case NSAggregateExpressionType: {
      NSMutableArray *values = [NSMutableArray arrayWithCapacity:operands.count];
      for (NSExpression *operand in operands) {
        [values
            addObject:[operand expressionValueWithObject:object context:context] ?: [NSNull null]];
      }
      return values;
    }
  }
}

- (NSExpression *)graft_expressionBySubstituting:(NSDictionary *)variables {
  if (_expressionType == NSVariableExpressionType) {
    id value = variables[_value.get()] ?: self;
    return [value isKindOfClass:[NSExpression class]]
               ? value
               : [NSExpression expressionForConstantValue:value];
  }
  if (!_operands) return self;
  NSMutableArray *operands = [NSMutableArray array];
  for (NSExpression *operand in _operands.get()) {
    [operands addObject:[operand graft_expressionBySubstituting:variables]];
  }
  return [NSExpression graft_expressionWithType:_expressionType
                                          value:_value.get()
                                       operands:operands];
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSExpression class]]) return NO;
  NSExpression *other = object;
  return _expressionType == other->_expressionType &&
         graft::objects_equal(_value.get(), other->_value.get()) &&
         graft::objects_equal(_operands.get(), other->_operands.get());
}

- (NSUInteger)hash {
  return [_value.get() hash] + _expressionType;
}

- (NSString *)graft_formatAsOperand {
  return _implementation && _implementation->symbol ? [NSString stringWithFormat:@"(%@)", self]
                                                    : self.description;
}

- (NSString *)graft_formatOfCall {
  NSArray<NSExpression *> *operands = _operands.get();
  NSString *first = [operands[0] graft_formatAsOperand];
  if (const char *symbol = _implementation->symbol) {
    return
        [NSString stringWithFormat:@"%@ %s %@", first, symbol, [operands[1] graft_formatAsOperand]];
  }
  if ([_value.get() isEqual:@(graft::kSubscriptFunction)]) {
    return [NSString stringWithFormat:@"%@[%@]", first, operands[1]];
  }
  if ([_value.get() isEqual:@(graft::kKeyPathFunction)]) {
    return [NSString stringWithFormat:@"%@.%@", first, operands[1]->_value.get()];
  }
  return [NSString
      stringWithFormat:@"%@(%@)", _value.get(), [operands componentsJoinedByString:@", "]];
}

- (NSString *)description {
  switch (_expressionType) {
    case NSConstantValueExpressionType:
      return constant_format(_value.get());
    case NSEvaluatedObjectExpressionType:
      return @"SELF";
    case NSKeyPathExpressionType:
      return _value.get();
    case NSVariableExpressionType:
      return [@"$" stringByAppendingString:_value.get()];
    case NSFunctionExpressionType:
      return [self graft_formatOfCall];
    case NSAggregateExpressionType:
      return constant_format(_operands.get());
  }
}

@end
