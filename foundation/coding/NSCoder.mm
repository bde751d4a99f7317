// NSCoder's typed methods, in terms of the few that a subclass supplies.
#import <Foundation/NSCoder.h>

#include "foundation/coding/archive.h"
#include "foundation/support/raise.h"

NSExceptionName const NSInvalidArchiveOperationException = @"NSInvalidArchiveOperationException";
NSExceptionName const NSInvalidUnarchiveOperationException =
    @"NSInvalidUnarchiveOperationException";
NSString *const NSKeyedArchiveRootObjectKey = @"root";

NSError *graft::coder_error(NSInteger code, NSString *reason) {
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:code
                         userInfo:@{NSDebugDescriptionErrorKey : reason ?: @""}];
}

@implementation NSKeyedArchiveReference

+ (instancetype)referenceTo:(NSUInteger)index {
  NSKeyedArchiveReference *reference = [[self new] autorelease];
  reference->_index = index;
  return reference;
}

@end

// clang-format off
@implementation NSCoder

- (BOOL)allowsKeyedCoding { return NO; }
- (BOOL)requiresSecureCoding { return NO; }
- (NSDecodingFailurePolicy)decodingFailurePolicy { return NSDecodingFailurePolicyRaiseException; }
- (NSError *)error { return nil; }
- (NSSet *)allowedClasses { return nil; }

- (void)encodeObject:(id)object { graft::raise_abstract(self, _cmd); }
- (void)encodeObject:(id)object forKey:(NSString *)key { graft::raise_abstract(self, _cmd); }
- (id)decodeObject { graft::raise_abstract(self, _cmd); }
- (id)decodeObjectForKey:(NSString *)key { graft::raise_abstract(self, _cmd); }
- (BOOL)containsValueForKey:(NSString *)key { graft::raise_abstract(self, _cmd); }
// clang-format on

#define GRAFT_CODE_NUMBER(Name, Type, getter)                                    \
  -(void)encode##Name : (Type)value forKey : (NSString *)key {                   \
    [self graft_encodePlain:@(value) forKey:key];                                \
  }                                                                              \
  -(Type)decode##Name##ForKey : (NSString *)key {                                \
    return [[self graft_decodePlain:[NSNumber class] forKey:key] getter##Value]; \
  }

GRAFT_CODE_NUMBER(Bool, BOOL, bool)
GRAFT_CODE_NUMBER(Int64, int64_t, longLong)
GRAFT_CODE_NUMBER(Integer, NSInteger, integer)
GRAFT_CODE_NUMBER(Float, float, float)
GRAFT_CODE_NUMBER(Double, double, double)

- (void)encodeInt32:(int32_t)value forKey:(NSString *)key {
  [self encodeInt64:value forKey:key];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
  int64_t value = [self decodeInt64ForKey:key];
  if (value >= INT32_MIN && value <= INT32_MAX) return value;
  [self graft_fail:@"value (%ld) for key (%@) too large to fit in 32-bit integer", value, key];
  return 0;
}

- (void)encodeInt:(int)value forKey:(NSString *)key {
  [self encodeInt32:value forKey:key];
}

- (int)decodeIntForKey:(NSString *)key {
  return [self decodeInt32ForKey:key];
}

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
  [self graft_encodePlain:[NSData dataWithBytes:bytes length:length] forKey:key];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length {
  NSData *data = [self graft_decodePlain:[NSData class] forKey:key];
  if (length) *length = data.length;
  return static_cast<const uint8_t *>(data.bytes);
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  [self encodeObject:object forKey:key];
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key {
  return [self decodeObjectOfClasses:cls ? [NSSet setWithObject:cls] : nil forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
  return [self decodeObjectForKey:key];
}

- (void)failWithError:(NSError *)error {
  graft::raise_named(NSInvalidUnarchiveOperationException, "%@",
                     error.userInfo[NSDebugDescriptionErrorKey] ?: error.localizedDescription);
}

@end

// For a coder that is not Foundation's, every value is an object.
@implementation NSCoder (GraftFields)

- (void)graft_encodePlain:(id)value forKey:(NSString *)key {
  [self encodeObject:value forKey:key];
}

- (id)graft_decodePlain:(Class)cls forKey:(NSString *)key {
  return [self decodeObjectOfClass:cls forKey:key];
}

- (void)graft_encodeMembers:(NSArray *)members forKey:(NSString *)key {
  graft::raise_invalid_argument("%@ cannot encode a collection by its members", self.class);
}

- (NSArray *)graft_decodeMembersForKey:(NSString *)key {
  return [self graft_fail:@"%@ cannot decode a collection by its members", self.class];
}

- (BOOL)graft_checkComparable {
  return YES;
}

- (id)graft_fail:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
  va_end(arguments);
  [self failWithError:graft::coder_error(NSCoderReadCorruptError, reason)];
  return nil;
}

@end

@implementation NSObject (NSCoderMethods)

- (Class)classForCoder {
  return self.class;
}

- (Class)classForKeyedArchiver {
  return self.classForCoder;
}

- (id)replacementObjectForCoder:(NSCoder *)coder {
  return self;
}

- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver {
  return [self replacementObjectForCoder:archiver];
}

+ (Class)classForKeyedUnarchiver {
  return self;
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder {
  return self;
}

@end
