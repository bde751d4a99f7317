// NSValueTransformer, its registry, and the transformers that are built in.
#import <Foundation/NSValueTransformer.h>

#import <Foundation/NSDictionary.h>
#import <Foundation/NSValue.h>

#include "foundation/support/lock.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

NSValueTransformerName const NSNegateBooleanTransformerName = @"NSNegateBoolean";
NSValueTransformerName const NSIsNilTransformerName = @"NSIsNil";
NSValueTransformerName const NSIsNotNilTransformerName = @"NSIsNotNil";

@interface _NSBooleanTransformer : NSValueTransformer
@property(nonatomic) bool (*test)(id value);
@end

@interface _NSNilTransformer : _NSBooleanTransformer
@end

@implementation _NSNilTransformer

+ (BOOL)allowsReverseTransformation {
  return NO;
}

@end

@implementation _NSBooleanTransformer

+ (Class)transformedValueClass {
  return [NSNumber class];
}

- (id)transformedValue:(id)value {
  return @(_test(value));
}

@end

static constinit graft::GlobalLock transformers_lock;
static NSMutableDictionary *transformers_by_name;

@implementation NSValueTransformer

+ (void)initialize {
  if (self != [NSValueTransformer class]) return;
  transformers_by_name = [NSMutableDictionary new];
  auto add = [](NSString *name, Class cls, bool (*test)(id)) {
    auto transformer = graft::adopt<_NSBooleanTransformer *>([cls new]);
    transformer.get().test = test;
    transformers_by_name[name] = transformer.get();
  };
  add(NSNegateBooleanTransformerName, [_NSBooleanTransformer class],
      [](id value) { return ![value boolValue]; });
  add(NSIsNilTransformerName, [_NSNilTransformer class], [](id value) { return value == nil; });
  add(NSIsNotNilTransformerName, [_NSNilTransformer class], [](id value) { return value != nil; });
}

+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSString *)name {
  if (!name) graft::raise_invalid_argument("A value transformer's name cannot be nil");
  graft::Ref<> replaced;  // Released after the lock.
  std::lock_guard guard(transformers_lock);
  replaced = graft::Ref<>(transformers_by_name[name]);
  transformers_by_name[name] = transformer;
}

+ (NSValueTransformer *)valueTransformerForName:(NSString *)name {
  {
    std::lock_guard guard(transformers_lock);
    if (id registered = transformers_by_name[name]) return [[registered retain] autorelease];
  }
  Class cls = NSClassFromString(name);
  if (![cls isSubclassOfClass:[NSValueTransformer class]]) return nil;
  NSValueTransformer *transformer = [[cls new] autorelease];
  [self setValueTransformer:transformer forName:name];
  return transformer;
}

+ (NSArray *)valueTransformerNames {
  std::lock_guard guard(transformers_lock);
  return transformers_by_name.allKeys;
}

+ (Class)transformedValueClass {
  return Nil;
}

+ (BOOL)allowsReverseTransformation {
  return YES;
}

- (id)transformedValue:(id)value {
  return value;
}

- (id)reverseTransformedValue:(id)value {
  if (![self.class allowsReverseTransformation])
    graft::raise_inconsistency("%@ does not support reverse transformations", self);
  return [self transformedValue:value];
}

@end
