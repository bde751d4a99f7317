// The operands of predicates: constants, key paths, variables and arithmetic.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSMutableDictionary;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSExpressionType) {
  NSConstantValueExpressionType,
  NSEvaluatedObjectExpressionType,
  NSVariableExpressionType,
  NSKeyPathExpressionType,
  NSFunctionExpressionType,
  NSAggregateExpressionType = 14,
};

OBJC_VISIBLE
@interface NSExpression : NSObject <NSCopying>
+ (NSExpression *)expressionWithFormat:(NSString *)format, ...;
+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments;
+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments;
+ (NSExpression *)expressionForConstantValue:(nullable id)value;
+ (NSExpression *)expressionForEvaluatedObject;
+ (NSExpression *)expressionForVariable:(NSString *)name;
+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath;
+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)elements;
// The functions are add:to:, from:subtract:, multiply:by:, divide:by:, modulus:by:, raise:toPower:,
// abs:, sqrt:, floor:, ceiling:, count:, sum:, average:, min:, max:, lowercase: and uppercase:.
+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments;

@property(readonly) NSExpressionType expressionType;
// Each of these raises if the expression is of another type.
@property(nullable, readonly, retain) id constantValue;
@property(readonly, copy) NSString *keyPath;
@property(readonly, copy) NSString *variable;
@property(readonly, copy) NSString *function;
@property(nullable, readonly, copy) NSArray<NSExpression *> *arguments;
@property(readonly, retain) id collection;

// The context gives the variables their values.
- (nullable id)expressionValueWithObject:(nullable id)object
                                 context:(nullable NSMutableDictionary *)context;
@end

NS_ASSUME_NONNULL_END
