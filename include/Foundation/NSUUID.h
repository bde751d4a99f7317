// A 128-bit identifier, as RFC 4122 defines it.
#pragma once

#import <Foundation/NSObject.h>

typedef unsigned char uuid_t[16];

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSUUID : NSObject <NSCopying>

// This and -init make a random one.
+ (instancetype)UUID;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const uuid_t _Nullable)bytes;

- (void)getUUIDBytes:(uuid_t _Nonnull)bytes;
@property(readonly, copy) NSString *UUIDString;
- (NSComparisonResult)compare:(NSUUID *)other;

@end

NS_ASSUME_NONNULL_END
