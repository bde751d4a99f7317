// A failure, and where it happened.
#pragma once

#import <Foundation/NSArray.h>

@class NSError, NSString, NSURL, XCTAttachment;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTIssueType) {
  XCTIssueTypeAssertionFailure,
  XCTIssueTypeThrownError,
  XCTIssueTypeUncaughtException,
  XCTIssueTypePerformanceRegression,
  XCTIssueTypeSystem,
  XCTIssueTypeUnmatchedExpectedFailure,
};

GRAFT_CLASS_EXPORT
@interface XCTSourceCodeLocation : NSObject

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber;
- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber;

@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;

@end

GRAFT_CLASS_EXPORT
@interface XCTSourceCodeContext : NSObject

- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;

@property(nullable, readonly) XCTSourceCodeLocation *location;

@end

GRAFT_CLASS_EXPORT
@interface XCTIssue : NSObject <NSCopying, NSMutableCopying>

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription;
- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(nullable NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(nullable NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments;

@property(readonly) XCTIssueType type;
@property(readonly, copy) NSString *compactDescription;
@property(nullable, readonly, copy) NSString *detailedDescription;
@property(readonly, strong) XCTSourceCodeContext *sourceCodeContext;
@property(nullable, readonly, strong) NSError *associatedError;
@property(readonly, copy) NSArray<XCTAttachment *> *attachments;

@end

GRAFT_CLASS_EXPORT
@interface XCTMutableIssue : XCTIssue

@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(nullable, readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(nullable, readwrite, strong) NSError *associatedError;

@end

NS_ASSUME_NONNULL_END
