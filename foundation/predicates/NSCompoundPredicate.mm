// Predicates joined by AND, OR and NOT.
#import <Foundation/NSCompoundPredicate.h>
#import <Foundation/NSString.h>

#include "foundation/collections/request.h"
#include "foundation/support/ref.h"

@implementation NSCompoundPredicate

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)subpredicates {
  return graft::autoreleased([[self alloc] initWithType:NSAndPredicateType
                                          subpredicates:subpredicates]);
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)subpredicates {
  return graft::autoreleased([[self alloc] initWithType:NSOrPredicateType
                                          subpredicates:subpredicates]);
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
  NSArray *subpredicates = @[ predicate ];
  return graft::autoreleased([[self alloc] initWithType:NSNotPredicateType
                                          subpredicates:subpredicates]);
}

- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray *)subpredicates {
  if (!(self = [super init])) return nil;
  auto predicate = graft::adopt(self);
  if (type == NSNotPredicateType && subpredicates.count != 1) {
    graft::Request(self, _cmd).refuse("NOT takes one subpredicate, not %lu", subpredicates.count);
  }
  _compoundPredicateType = type;
  _subpredicates = [[NSArray alloc] initWithArray:subpredicates];
  return predicate.detach();
}

- (void)dealloc {
  [_subpredicates release];
  [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  // AND is settled by the first part that fails; OR and NOT, by the first that holds.
  bool settling = _compoundPredicateType != NSAndPredicateType;
  for (NSPredicate *part in _subpredicates) {
    bool holds = [part evaluateWithObject:object substitutionVariables:bindings];
    if (holds == settling) return _compoundPredicateType == NSOrPredicateType;
  }
  return _compoundPredicateType != NSOrPredicateType;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
  NSMutableArray *parts = [NSMutableArray array];
  for (NSPredicate *part in _subpredicates) {
    [parts addObject:[part predicateWithSubstitutionVariables:variables]];
  }
  return [[[NSCompoundPredicate alloc] initWithType:_compoundPredicateType
                                      subpredicates:parts] autorelease];
}

- (NSString *)predicateFormat {
  bool isOr = _compoundPredicateType == NSOrPredicateType;
  if (_subpredicates.count == 0) return [NSPredicate predicateWithValue:!isOr].predicateFormat;
  NSMutableArray *parts = [NSMutableArray array];
  for (NSPredicate *part in _subpredicates) {
    bool isCompound = [part isKindOfClass:[NSCompoundPredicate class]];
    [parts
        addObject:[NSString stringWithFormat:isCompound ? @"(%@)" : @"%@", part.predicateFormat]];
  }
  if (_compoundPredicateType == NSNotPredicateType)
    return [@"NOT " stringByAppendingString:parts[0]];
  return [parts componentsJoinedByString:isOr ? @" OR " : @" AND "];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSCompoundPredicate class]] &&
         [other compoundPredicateType] == _compoundPredicateType &&
         [[other subpredicates] isEqual:_subpredicates];
}

- (NSUInteger)hash {
  return [_subpredicates.firstObject hash] + _compoundPredicateType;
}

@end
