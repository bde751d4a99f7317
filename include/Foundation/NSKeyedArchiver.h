// Graphs of objects to and from data, in Apple's binary format.
#pragma once

#import <Foundation/NSCoder.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSInvalidArchiveOperationException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidUnarchiveOperationException;
FOUNDATION_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (nullable id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(nullable id)object;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

GRAFT_CLASS_EXPORT
@interface NSKeyedArchiver : NSCoder

+ (nullable NSData *)archivedDataWithRootObject:(id)object
                          requiringSecureCoding:(BOOL)secure
                                          error:(NSError **)error;
+ (NSData *)archivedDataWithRootObject:(id)object;
+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path;

- (instancetype)initRequiringSecureCoding:(BOOL)secure;
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;

@property BOOL requiresSecureCoding;
@property(nullable, assign) id<NSKeyedArchiverDelegate> delegate;
- (void)setClassName:(nullable NSString *)name forClass:(Class)cls;

- (void)finishEncoding;
// Finishes encoding first.
@property(readonly, strong) NSData *encodedData;

@end

GRAFT_CLASS_EXPORT
@interface NSKeyedUnarchiver : NSCoder

// These three require secure coding, and report failure as an error.
+ (nullable id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error;
+ (nullable id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                                fromData:(NSData *)data
                                   error:(NSError **)error;
- (nullable instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;

// These three do not. They give nil for data that is no archive, and raise for a damaged one.
+ (nullable id)unarchiveObjectWithData:(NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
- (nullable instancetype)initForReadingWithData:(NSData *)data;

@property BOOL requiresSecureCoding;
@property NSDecodingFailurePolicy decodingFailurePolicy;
- (void)setClass:(nullable Class)cls forClassName:(NSString *)name;

- (void)finishDecoding;

@end

NS_ASSUME_NONNULL_END
