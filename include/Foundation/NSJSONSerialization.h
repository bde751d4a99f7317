// JSON to and from arrays, dictionaries, strings, numbers and NSNull, nested at most 512 deep.
#pragma once

#import <Foundation/NSObject.h>

@class NSData, NSError;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
  NSJSONReadingMutableContainers = 1UL << 0,
  NSJSONReadingMutableLeaves = 1UL << 1,
  NSJSONReadingFragmentsAllowed = 1UL << 2,
  NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
  NSJSONWritingPrettyPrinted = 1UL << 0,
  NSJSONWritingSortedKeys = 1UL << 1,
  NSJSONWritingFragmentsAllowed = 1UL << 2,
  NSJSONWritingWithoutEscapingSlashes = 1UL << 3,
};

GRAFT_CLASS_EXPORT
@interface NSJSONSerialization : NSObject

// Reads UTF-8, UTF-16 or UTF-32. An error's NSDebugDescriptionErrorKey gives the cause and place.
+ (nullable id)JSONObjectWithData:(NSData *)data
                          options:(NSJSONReadingOptions)options
                            error:(NSError **)error;

+ (BOOL)isValidJSONObject:(id)object;
// Raises NSInvalidArgumentException for an object that JSON has no form for.
+ (nullable NSData *)dataWithJSONObject:(id)object
                                options:(NSJSONWritingOptions)options
                                  error:(NSError **)error;

@end

NS_ASSUME_NONNULL_END
