// NSPredicate, its constant and block forms, and filtering collections.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSString.h>

#include "foundation/collections/request.h"
#include "foundation/predicates/predicate_parser.h"
#include "foundation/support/block_ref.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

using PredicateBlock = BOOL (^)(id, NSDictionary<NSString *, id> *);

@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSPredicate
@end

@interface NSBlockPredicate : NSPredicate {
 @public
  graft::Ref<PredicateBlock> _block;
}
@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSPredicate *predicate = [self predicateWithFormat:format arguments:arguments];
  va_end(arguments);
  return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
  return graft::parse_predicate(format, graft::PredicateArguments(arguments));
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
  return graft::parse_predicate(format, graft::PredicateArguments(arguments));
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
  static NSPredicate *const always = [NSTruePredicate new];
  static NSPredicate *const never = [NSFalsePredicate new];
  return value ? always : never;
}

+ (NSPredicate *)predicateWithBlock:(PredicateBlock)block {
  graft::Request(self, _cmd).check_not_nil(block, "block");
  NSBlockPredicate *predicate = [NSBlockPredicate new];
  predicate->_block = graft::copy_of_block(block);
  return graft::autoreleased(predicate);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)predicateFormat {
  return [super description];
}

- (NSString *)description {
  return self.predicateFormat;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  return self;
}

- (BOOL)evaluateWithObject:(id)object {
  return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  graft::raise_abstract(self, _cmd);
}

@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return YES;
}

- (NSString *)predicateFormat {
  return @"TRUEPREDICATE";
}

@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return NO;
}

- (NSString *)predicateFormat {
  return @"FALSEPREDICATE";
}

@end

@implementation NSBlockPredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return _block.get()(object, bindings);
}

- (NSString *)predicateFormat {
  return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block.get()];
}

@end

namespace {

// The indexes in an array or ordered set at which the predicate's answer is `wanted`.
NSIndexSet *indexes_evaluating_to(bool wanted, id sequence, SEL caller, NSPredicate *predicate) {
  graft::Request(sequence, caller).check_not_nil(predicate, "predicate");
  return [sequence indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger, BOOL *) {
    return ([predicate evaluateWithObject:object] != NO) == wanted;
  }];
}

}  // namespace

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
  return [self objectsAtIndexes:indexes_evaluating_to(true, self, _cmd, predicate)];
}
@end

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self removeObjectsAtIndexes:indexes_evaluating_to(false, self, _cmd, predicate)];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
  return [NSSet setWithArray:[self.allObjects filteredArrayUsingPredicate:predicate]];
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}
@end

@implementation NSOrderedSet (NSPredicateSupport)
- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
  return [NSOrderedSet orderedSetWithArray:[self.array filteredArrayUsingPredicate:predicate]];
}
@end

@implementation NSMutableOrderedSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self removeObjectsAtIndexes:indexes_evaluating_to(false, self, _cmd, predicate)];
}
@end
