// NSData to and from files, with Cocoa's errors.
#import "foundation/data/NSData+Internal.h"

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSURL.h>
#include <errno.h>

#include "foundation/data/files.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

namespace {

struct FileErrorCodes {
  int posix;
  NSInteger reading;
  NSInteger writing;
};

FileErrorCodes file_error_codes(int posix) {
  static constexpr FileErrorCodes kKnown[] = {
      {ENOENT, NSFileReadNoSuchFileError, NSFileNoSuchFileError},
      {EACCES, NSFileReadNoPermissionError, NSFileWriteNoPermissionError},
      {EPERM, NSFileReadNoPermissionError, NSFileWriteNoPermissionError},
      {EINVAL, NSFileReadInvalidFileNameError, NSFileWriteInvalidFileNameError},
      {ENAMETOOLONG, NSFileReadInvalidFileNameError, NSFileWriteInvalidFileNameError},
      {EFBIG, NSFileReadTooLargeError, NSFileWriteUnknownError},
      {EEXIST, NSFileReadUnknownError, NSFileWriteFileExistsError},
      {ENOSPC, NSFileReadUnknownError, NSFileWriteOutOfSpaceError},
      {EDQUOT, NSFileReadUnknownError, NSFileWriteOutOfSpaceError},
      {EROFS, NSFileReadUnknownError, NSFileWriteVolumeReadOnlyError},
  };
  for (const FileErrorCodes &codes : kKnown) {
    if (codes.posix == posix) return codes;
  }
  return {posix, NSFileReadUnknownError, NSFileWriteUnknownError};
}

// Runs `access` on the path's bytes, and turns the errno value that it returns into an NSError.
template <typename Access>
bool access_file(NSString *path, NSInteger FileErrorCodes::*code, NSError **error, Access access) {
  std::string name = graft::utf8_of(path);
  bool is_valid = !name.empty() && name.find('\0') == name.npos;
  int posix = is_valid ? access(name.c_str()) : EINVAL;
  if (posix && error) {
    NSError *cause = [NSError errorWithDomain:NSPOSIXErrorDomain code:posix userInfo:nil];
    *error =
        [NSError errorWithDomain:NSCocoaErrorDomain
                            code:file_error_codes(posix).*code
                        userInfo:@{NSFilePathErrorKey : path ?: @"", NSUnderlyingErrorKey : cause}];
  }
  return posix == 0;
}

bool check_file_url(NSURL *url, NSInteger code, NSError **error) {
  if (!url.fileURL && error) {
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:url ? @{NSURLErrorKey : url} : nil];
  }
  return url.fileURL;
}

}  // namespace

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
  return [self dataWithContentsOfFile:path options:0 error:nullptr];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfFile:path
                                                          options:options
                                                            error:error]);
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  return [self initWithContentsOfFile:path options:0 error:nullptr];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  auto owner = graft::adopt(self);
  graft::ByteBuffer contents;
  bool was_read = access_file(path, &FileErrorCodes::reading, error,
                              [&](const char *name) { return graft::read_file(name, contents); });
  return was_read ? [owner.detach() initWithByteBuffer:contents] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
  return [self writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:nullptr];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
  auto mode =
      options & NSDataWritingAtomic ? graft::WriteMode::kAtomic : graft::WriteMode::kOverwrite;
  if (options & NSDataWritingWithoutOverwriting) {
    if (mode == graft::WriteMode::kAtomic) {
      graft::raise_invalid_argument(
          "NSDataWritingWithoutOverwriting is not supported with NSDataWritingAtomic");
    }
    mode = graft::WriteMode::kCreateOnly;
  }
  return access_file(path, &FileErrorCodes::writing, error, [&](const char *name) {
    return graft::write_file(name, graft::bytes_of(self), mode);
  });
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
  return [self dataWithContentsOfURL:url options:0 error:nullptr];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfURL:url options:options error:error]);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithContentsOfURL:url options:0 error:nullptr];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  if (check_file_url(url, NSFileReadUnsupportedSchemeError, error)) {
    return [self initWithContentsOfFile:url.path options:options error:error];
  }
  [self release];
  return nil;
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url options:atomically ? NSDataWritingAtomic : 0 error:nullptr];
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
  return check_file_url(url, NSFileWriteUnsupportedSchemeError, error) && [self writeToFile:url.path
                                                                                    options:options
                                                                                      error:error];
}

@end
