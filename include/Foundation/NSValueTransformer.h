// A conversion of values, which can be registered by name.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<__covariant ObjectType>, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSValueTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSNegateBooleanTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNilTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNotNilTransformerName;

GRAFT_CLASS_EXPORT
@interface NSValueTransformer : NSObject

+ (void)setValueTransformer:(nullable NSValueTransformer *)transformer
                    forName:(NSValueTransformerName)name;
// The name of a subclass finds an instance of it.
+ (nullable NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name;
+ (NSArray<NSValueTransformerName> *)valueTransformerNames;

+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
- (nullable id)transformedValue:(nullable id)value;
// Sends -transformedValue:, unless it is overridden.
- (nullable id)reverseTransformedValue:(nullable id)value;

@end

NS_ASSUME_NONNULL_END
