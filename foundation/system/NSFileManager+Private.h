// What the parts of NSFileManager share.
#pragma once

#import <Foundation/NSFileManager.h>
#include <sys/stat.h>

#include "foundation/data/file_errors.h"

@interface NSDirectoryEnumerator ()
- (instancetype)initWithPath:(NSString *)path;
@end

namespace graft {

inline int errno_unless_zero(int result) { return result == 0 ? 0 : errno; }

template <typename Access>
bool read_item(NSString *path, NSError **error, Access access) {
  return access_file(path, &FileErrorCodes::reading, error, access);
}

template <typename Access>
bool write_item(NSString *path, NSError **error, Access access) {
  return access_file(path, &FileErrorCodes::writing, error, access);
}

NSDictionary *attributes_from_status(const struct stat &status);
// Returns zero or an errno value.
int apply_attributes(NSDictionary *attributes, const char *path);

}  // namespace graft
