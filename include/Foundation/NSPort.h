// Ports, whose one use here is to keep a run loop running. They carry no messages.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSPort : NSObject

+ (NSPort *)port;
@property(readonly, getter=isValid) BOOL valid;
- (void)invalidate;

@end

GRAFT_CLASS_EXPORT
@interface NSMachPort : NSPort
@end

NS_ASSUME_NONNULL_END
