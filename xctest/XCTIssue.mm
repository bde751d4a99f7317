// Issues and their locations.
#include "xctest/internal.h"

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _filePath = [filePath copy];
    _lineNumber = lineNumber;
  }
  return self;
}

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber {
  return [self initWithFilePath:fileURL.path lineNumber:lineNumber];
}

- (NSURL *)fileURL {
  return [NSURL fileURLWithPath:_filePath];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@:%ld", _filePath, _lineNumber];
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
  if ((self = [super init])) _location = location;
  return self;
}

@end

@interface XCTIssue ()
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription {
  return [self initWithType:type
         compactDescription:compactDescription
        detailedDescription:nil
          sourceCodeContext:[XCTSourceCodeContext new]
            associatedError:nil
                attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments {
  if ((self = [super init])) {
    _type = type;
    _compactDescription = [compactDescription copy];
    _detailedDescription = [detailedDescription copy];
    _sourceCodeContext = sourceCodeContext;
    _associatedError = associatedError;
    _attachments = [attachments copy];
  }
  return self;
}

- (id)copyAsClass:(Class)cls zone:(NSZone *)zone {
  return [[cls allocWithZone:zone] initWithType:_type
                             compactDescription:_compactDescription
                            detailedDescription:_detailedDescription
                              sourceCodeContext:_sourceCodeContext
                                associatedError:_associatedError
                                    attachments:_attachments];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self copyAsClass:[XCTIssue class] zone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyAsClass:[XCTMutableIssue class] zone:zone];
}

- (NSString *)description {
  return self.compactDescription;
}

@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError;
@end

XCTIssue *graft::xctest::make_issue(XCTIssueType type, NSString *description, NSString *file,
                                    NSInteger line) {
  XCTIssue *issue = [[XCTIssue alloc] initWithType:type compactDescription:description];
  if (file) {
    auto *location = [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:line];
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc] initWithLocation:location];
  }
  return issue;
}
