// The abstract class of conversions between objects and text.
#pragma once

#import <Foundation/NSObject.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSFormatter : NSObject
- (nullable NSString *)stringForObjectValue:(nullable id)object;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
      errorDescription:(out NSString *_Nullable *_Nullable)error;
@end

NS_ASSUME_NONNULL_END
