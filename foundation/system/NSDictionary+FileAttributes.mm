// A file's attributes as a dictionary.
#import <Foundation/NSDate.h>
#import <Foundation/NSValue.h>
#include <fcntl.h>
#include <math.h>

#import "foundation/system/NSFileManager+Private.h"

NSFileAttributeKey const NSFileType = @"NSFileType";
NSFileAttributeKey const NSFileSize = @"NSFileSize";
NSFileAttributeKey const NSFileModificationDate = @"NSFileModificationDate";
NSFileAttributeKey const NSFilePosixPermissions = @"NSFilePosixPermissions";
NSFileAttributeKey const NSFileReferenceCount = @"NSFileReferenceCount";
NSFileAttributeKey const NSFileOwnerAccountID = @"NSFileOwnerAccountID";
NSFileAttributeKey const NSFileGroupOwnerAccountID = @"NSFileGroupOwnerAccountID";
NSFileAttributeKey const NSFileSystemFileNumber = @"NSFileSystemFileNumber";

NSFileAttributeType const NSFileTypeRegular = @"NSFileTypeRegular";
NSFileAttributeType const NSFileTypeDirectory = @"NSFileTypeDirectory";
NSFileAttributeType const NSFileTypeSymbolicLink = @"NSFileTypeSymbolicLink";
NSFileAttributeType const NSFileTypeSocket = @"NSFileTypeSocket";
NSFileAttributeType const NSFileTypeCharacterSpecial = @"NSFileTypeCharacterSpecial";
NSFileAttributeType const NSFileTypeBlockSpecial = @"NSFileTypeBlockSpecial";
NSFileAttributeType const NSFileTypeUnknown = @"NSFileTypeUnknown";

static NSFileAttributeType file_type_of(mode_t mode) {
  if (S_ISREG(mode)) return NSFileTypeRegular;
  if (S_ISDIR(mode)) return NSFileTypeDirectory;
  if (S_ISLNK(mode)) return NSFileTypeSymbolicLink;
  if (S_ISSOCK(mode)) return NSFileTypeSocket;
  if (S_ISCHR(mode)) return NSFileTypeCharacterSpecial;
  return S_ISBLK(mode) ? NSFileTypeBlockSpecial : NSFileTypeUnknown;
}

NSDictionary *graft::attributes_from_status(const struct stat &status) {
  NSTimeInterval modified =
      static_cast<double>(status.st_mtim.tv_sec) + status.st_mtim.tv_nsec / 1e9;
  return @{
    NSFileType : file_type_of(status.st_mode),
    NSFileSize : @(status.st_size),
    NSFileModificationDate : [NSDate dateWithTimeIntervalSince1970:modified],
    NSFilePosixPermissions : @(status.st_mode & ALLPERMS),
    NSFileReferenceCount : @(status.st_nlink),
    NSFileOwnerAccountID : @(status.st_uid),
    NSFileGroupOwnerAccountID : @(status.st_gid),
    NSFileSystemFileNumber : @(status.st_ino),
  };
}

int graft::apply_attributes(NSDictionary *attributes, const char *path) {
  if (attributes[NSFilePosixPermissions] && chmod(path, attributes.filePosixPermissions) != 0)
    return errno;
  if (!attributes.fileModificationDate) return 0;
  NSTimeInterval modified = attributes.fileModificationDate.timeIntervalSince1970;
  if (!(fabs(modified) < 1e18)) return EOVERFLOW;
  double seconds = floor(modified);
  const timespec times[] = {
      {0, UTIME_OMIT},
      {static_cast<time_t>(seconds), static_cast<long>((modified - seconds) * 1e9)}};
  return errno_unless_zero(utimensat(AT_FDCWD, path, times, 0));
}

@implementation NSDictionary (NSFileAttributes)

- (NSString *)fileType {
  return self[NSFileType];
}

- (unsigned long long)fileSize {
  return [self[NSFileSize] unsignedLongLongValue];
}

- (NSDate *)fileModificationDate {
  return self[NSFileModificationDate];
}

- (NSUInteger)filePosixPermissions {
  return [self[NSFilePosixPermissions] unsignedIntegerValue];
}

@end
