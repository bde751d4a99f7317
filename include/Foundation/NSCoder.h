// What an object that adopts NSCoding writes itself to and reads itself from.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSValue.h>

@class NSKeyedArchiver;

NS_ASSUME_NONNULL_BEGIN

NS_ERROR_ENUM(NSCocoaErrorDomain){
    NSCoderReadCorruptError = 4864,
    NSCoderValueNotFoundError = 4865,
    NSCoderInvalidValueError = 4866,
};

typedef NS_ENUM(NSInteger, NSDecodingFailurePolicy) {
  NSDecodingFailurePolicyRaiseException,
  NSDecodingFailurePolicySetErrorAndReturn,
};

// Abstract: NSKeyedArchiver encodes, and NSKeyedUnarchiver decodes. An absent key reads as zero.
GRAFT_CLASS_EXPORT
@interface NSCoder : NSObject

@property(readonly) BOOL allowsKeyedCoding;
@property(readonly) BOOL requiresSecureCoding;
// Those that were named for the object that is being decoded.
@property(nullable, readonly, copy) NSSet<Class> *allowedClasses;

- (void)encodeObject:(nullable id)object;
- (void)encodeObject:(nullable id)object forKey:(NSString *)key;
// Reads back as nil, unless the object is also encoded unconditionally.
- (void)encodeConditionalObject:(nullable id)object forKey:(NSString *)key;
- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInt:(int)value forKey:(NSString *)key;
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key;
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key;
- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key;
- (void)encodeFloat:(float)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;
- (void)encodeBytes:(nullable const uint8_t *)bytes
             length:(NSUInteger)length
             forKey:(NSString *)key;

- (BOOL)containsValueForKey:(NSString *)key;
- (nullable id)decodeObject;
- (nullable id)decodeObjectForKey:(NSString *)key;
// The classes are checked only if the coder requires secure coding.
- (nullable id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key;
- (nullable id)decodeObjectOfClasses:(nullable NSSet<Class> *)classes forKey:(NSString *)key;
- (BOOL)decodeBoolForKey:(NSString *)key;
- (int)decodeIntForKey:(NSString *)key;
- (int32_t)decodeInt32ForKey:(NSString *)key;
- (int64_t)decodeInt64ForKey:(NSString *)key;
- (NSInteger)decodeIntegerForKey:(NSString *)key;
- (float)decodeFloatForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
- (nullable const uint8_t *)decodeBytesForKey:(NSString *)key
                               returnedLength:(nullable NSUInteger *)length
    NS_RETURNS_INNER_POINTER;

// Raises, or keeps the error and decodes nothing more, as the policy says.
- (void)failWithError:(NSError *)error;
@property(readonly) NSDecodingFailurePolicy decodingFailurePolicy;
@property(nullable, readonly, copy) NSError *error;

@end

@interface NSObject (NSCoderMethods)
@property(readonly) Class classForCoder;
@property(nullable, readonly) Class classForKeyedArchiver;
- (nullable id)replacementObjectForCoder:(NSCoder *)coder;
- (nullable id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
+ (Class)classForKeyedUnarchiver;
- (nullable id)awakeAfterUsingCoder:(NSCoder *)coder NS_REPLACES_RECEIVER;
@end

@interface NSArray (NSCoding) <NSSecureCoding>
@end
@interface NSData (NSCoding) <NSSecureCoding>
@end
@interface NSDate (NSCoding) <NSSecureCoding>
@end
@interface NSDictionary (NSCoding) <NSSecureCoding>
@end
@interface NSError (NSCoding) <NSSecureCoding>
@end
@interface NSNull (NSCoding) <NSSecureCoding>
@end
@interface NSOrderedSet (NSCoding) <NSSecureCoding>
@end
@interface NSSet (NSCoding) <NSSecureCoding>
@end
@interface NSString (NSCoding) <NSSecureCoding>
@end
@interface NSURL (NSCoding) <NSSecureCoding>
@end
@interface NSUUID (NSCoding) <NSSecureCoding>
@end
// Numbers, ranges, points, sizes and rectangles.
@interface NSValue (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
