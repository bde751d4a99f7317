// NSError, and the sentences that Cocoa's own codes stand for.
#import <Foundation/NSError.h>

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSString.h>
#include <string.h>

#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorDomain const NSURLErrorDomain = @"NSURLErrorDomain";

NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";

// What follows "The file “name”" for a code about a file, or nil.
static NSString *file_error_predicate(NSInteger code) {
  switch (code) {
    case NSFileNoSuchFileError:
      return @"doesn’t exist.";
    case NSFileReadUnknownError:
      return @"couldn’t be opened.";
    case NSFileReadNoPermissionError:
      return @"couldn’t be opened because you don’t have permission to view it.";
    case NSFileReadInvalidFileNameError:
      return @"couldn’t be opened because the file name is invalid.";
    case NSFileReadCorruptFileError:
      return @"couldn’t be opened because it isn’t in the correct format.";
    case NSFileReadNoSuchFileError:
      return @"couldn’t be opened because there is no such file.";
    case NSFileReadInapplicableStringEncodingError:
      return @"couldn’t be opened using the specified text encoding.";
    case NSFileReadUnsupportedSchemeError:
      return @"couldn’t be opened because the specified URL type isn’t supported.";
    case NSFileReadTooLargeError:
      return @"couldn’t be opened because it is too large.";
    case NSFileReadUnknownStringEncodingError:
      return @"couldn’t be opened because the text encoding of its contents can’t be determined.";
    case NSFileWriteUnknownError:
      return @"couldn’t be saved.";
    case NSFileWriteNoPermissionError:
      return @"couldn’t be saved because you don’t have permission.";
    case NSFileWriteInvalidFileNameError:
      return @"couldn’t be saved because the file name is invalid.";
    case NSFileWriteFileExistsError:
      return @"couldn’t be saved because a file with the same name already exists.";
    case NSFileWriteInapplicableStringEncodingError:
      return @"couldn’t be saved using the specified text encoding.";
    case NSFileWriteUnsupportedSchemeError:
      return @"couldn’t be saved because the specified URL type isn’t supported.";
    case NSFileWriteOutOfSpaceError:
      return @"couldn’t be saved because there isn’t enough space.";
    case NSFileWriteVolumeReadOnlyError:
      return @"couldn’t be saved because the volume is read only.";
    default:
      return nil;
  }
}

static NSString *cocoa_error_description(NSInteger code, NSString *path) {
  if (code == NSUserCancelledError) return @"The operation was cancelled.";
  if (code == NSFeatureUnsupportedError) return @"The requested operation is not supported.";
  if (code == NSPropertyListReadCorruptError) {
    return @"The data couldn’t be read because it isn’t in the correct format.";
  }
  NSString *predicate = file_error_predicate(code);
  if (!predicate) return nil;
  if (![path isKindOfClass:[NSString class]])
    return [@"The file " stringByAppendingString:predicate];
  return [NSString stringWithFormat:@"The file “%@” %@", path.lastPathComponent, predicate];
}

// The error's own description of itself, or nil if there is only the generic one.
static NSString *specific_description(NSError *error) {
  NSDictionary *info = error.userInfo;
  if (NSString *given = info[NSLocalizedDescriptionKey]) return given;
  if (NSString *failure = info[NSLocalizedFailureErrorKey]) {
    NSString *reason = error.localizedFailureReason;
    return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
  }
  if (![error.domain isEqual:NSCocoaErrorDomain]) return nil;
  return cocoa_error_description(error.code, info[NSFilePathErrorKey]);
}

@implementation NSError {
  graft::Ref<NSString *> _domain;
  NSInteger _code;
  graft::Ref<NSDictionary *> _userInfo;
}

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo {
  return graft::autoreleased([[self alloc] initWithDomain:domain code:code userInfo:userInfo]);
}

- (instancetype)init {
  return [self initWithDomain:@"" code:0 userInfo:nil];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo {
  self = [super init];
  if (!domain) {
    [self release];
    graft::raise_invalid_argument("Invalid parameter not satisfying: domain");
  }
  _domain = graft::adopt<NSString *>([domain copy]);
  _code = code;
  _userInfo = graft::adopt<NSDictionary *>([userInfo copy]);
  return self;
}

- (NSErrorDomain)domain {
  return _domain.get();
}

- (NSInteger)code {
  return _code;
}

- (NSDictionary *)userInfo {
  return _userInfo ? _userInfo.get() : [NSDictionary dictionary];
}

- (NSString *)localizedDescription {
  if (NSString *specific = specific_description(self)) return specific;
  NSString *reason = self.localizedFailureReason;
  if (!reason) {
    NSString *domain = [self.domain isEqual:NSCocoaErrorDomain] ? @"Cocoa" : self.domain;
    reason = [NSString stringWithFormat:@"(%@ error %ld.)", domain, self.code];
  }
  return [@"The operation couldn’t be completed. " stringByAppendingString:reason];
}

- (NSString *)localizedFailureReason {
  if (NSString *given = self.userInfo[NSLocalizedFailureReasonErrorKey]) return given;
  if (![self.domain isEqual:NSPOSIXErrorDomain]) return nil;
  const char *text = strerrordesc_np(static_cast<int>(self.code));
  return text ? [NSString stringWithUTF8String:text] : nil;
}

- (NSString *)localizedRecoverySuggestion {
  return self.userInfo[NSLocalizedRecoverySuggestionErrorKey];
}

- (NSArray *)localizedRecoveryOptions {
  return self.userInfo[NSLocalizedRecoveryOptionsErrorKey];
}

- (id)recoveryAttempter {
  return self.userInfo[NSRecoveryAttempterErrorKey];
}

- (NSString *)helpAnchor {
  return self.userInfo[NSHelpAnchorErrorKey];
}

- (NSArray *)underlyingErrors {
  NSMutableArray *errors = [NSMutableArray array];
  if (NSError *single = self.userInfo[NSUnderlyingErrorKey]) [errors addObject:single];
  if (NSArray *more = self.userInfo[NSMultipleUnderlyingErrorsKey]) {
    [errors addObjectsFromArray:more];
  }
  return errors;
}

- (NSString *)description {
  NSDictionary *info = self.userInfo;
  NSString *summary = info[NSLocalizedDescriptionKey]
                          ?: info[NSDebugDescriptionErrorKey]
                          ?: specific_description(self) ?: self.localizedFailureReason;
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
  const char *separator = " UserInfo={";
  for (id key in info) {
    id value = info[key];
    if ([value isKindOfClass:[NSError class]]) {
      value = [NSString stringWithFormat:@"%p {%@}", value, value];
    }
    [text appendFormat:@"%s%@=%@", separator, key, value];
    separator = ", ";
  }
  if (info.count) [text appendString:@"}"];
  return text;
}

- (BOOL)isEqual:(id)object {
  if (object == self) return YES;
  if (![object isKindOfClass:[NSError class]]) return NO;
  NSError *other = object;
  return self.code == other.code && [self.domain isEqual:other.domain] &&
         [self.userInfo isEqual:other.userInfo];
}

- (NSUInteger)hash {
  return self.domain.hash ^ self.code;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
