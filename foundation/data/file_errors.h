// Cocoa's errors for what goes wrong with a file.
#pragma once

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSURL.h>
#include <errno.h>

#include "foundation/strings/string_access.h"

namespace graft {

struct FileErrorCodes {
  int posix;
  NSInteger reading;
  NSInteger writing;
};

inline FileErrorCodes file_error_codes(int posix) {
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
  std::string name = utf8_of(path);
  bool is_valid = !name.empty() && !name.contains('\0');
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

inline bool check_file_url(NSURL *url, NSInteger code, NSError **error) {
  if (!url.fileURL && error) {
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:url ? @{NSURLErrorKey : url} : nil];
  }
  return url.fileURL;
}

}  // namespace graft
