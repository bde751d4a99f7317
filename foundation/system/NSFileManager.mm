// NSFileManager.
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#import "foundation/data/NSData+Internal.h"
#include "foundation/data/files.h"
#include "foundation/strings/shared_object.h"
#import "foundation/system/NSFileManager+Private.h"
#include "foundation/system/file_tree.h"
#include "foundation/system/system_string.h"

using graft::errno_unless_zero;
using graft::read_item;
using graft::write_item;

static BOOL has_access(NSString *path, int mode) {
  return read_item(path, nullptr,
                   [&](const char *name) { return errno_unless_zero(access(name, mode)); });
}

static BOOL is_writable_url(NSURL *url, NSError **error) {
  return graft::check_file_url(url, NSFileWriteUnsupportedSchemeError, error);
}

// Any error names the source, as on macOS.
static BOOL transfer_item(NSString *source, NSString *destination, NSError **error,
                          int (*transfer)(const char *, const char *)) {
  std::string to;
  return write_item(destination, error,
                    [&](const char *name) {
                      to = name;
                      return 0;
                    }) &&
         write_item(source, error, [&](const char *from) { return transfer(from, to.c_str()); });
}

// An atomic write waits for the disk, which is worth it only to protect a file that is replaced.
static int create_file(const char *path, std::string_view contents) {
  int failure = graft::write_file(path, {}, graft::WriteMode::kCreateOnly);
  if (failure == EEXIST) return graft::write_file(path, contents, graft::WriteMode::kAtomic);
  if (failure || contents.empty()) return failure;
  failure = graft::write_file(path, contents, graft::WriteMode::kOverwrite);
  if (failure) unlink(path);
  return failure;
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
  static constinit graft::SharedObject shared;
  return shared.get([] { return [NSFileManager new]; });
}

- (NSURL *)temporaryDirectory {
  return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForCurrentUser {
  return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES];
}

- (NSString *)currentDirectoryPath {
  char path[PATH_MAX];
  return getcwd(path, sizeof path) ? graft::string_from_system(path) : @"";
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
  return read_item(path, nullptr, [](const char *name) { return errno_unless_zero(chdir(name)); });
}

- (BOOL)fileExistsAtPath:(NSString *)path {
  return has_access(path, F_OK);
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
  struct stat status = {};
  bool exists = read_item(path, nullptr,
                          [&](const char *name) { return errno_unless_zero(stat(name, &status)); });
  if (exists && isDirectory) *isDirectory = S_ISDIR(status.st_mode);
  return exists;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
  return has_access(path, R_OK);
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
  return has_access(path, W_OK);
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
  return has_access(path, X_OK);
}

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
  struct stat status = {};
  bool found = read_item(path, error,
                         [&](const char *name) { return errno_unless_zero(lstat(name, &status)); });
  return found ? graft::attributes_from_status(status) : nil;
}

- (BOOL)setAttributes:(NSDictionary *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error {
  return write_item(path, error,
                    [&](const char *name) { return graft::apply_attributes(attributes, name); });
}

- (NSData *)contentsAtPath:(NSString *)path {
  return [NSData dataWithContentsOfFile:path];
}

- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  std::vector<std::string> names;
  if (!read_item(path, error, [&](const char *name) { return graft::list_folder(name, names); }))
    return nil;
  NSMutableArray *contents = [NSMutableArray arrayWithCapacity:names.size()];
  for (const std::string &name : names) [contents addObject:graft::string_from_system(name)];
  return contents;
}

- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray<NSString *> *)keys
                                       options:(NSDirectoryEnumerationOptions)options
                                         error:(NSError **)error {
  if (!graft::check_file_url(url, NSFileReadUnsupportedSchemeError, error)) return nil;
  NSArray *names = [self contentsOfDirectoryAtPath:url.path error:error];
  NSMutableArray *urls = names ? [NSMutableArray array] : nil;
  for (NSString *name in names) {
    if (options & NSDirectoryEnumerationSkipsHiddenFiles && [name hasPrefix:@"."]) continue;
    [urls addObject:[url URLByAppendingPathComponent:name]];
  }
  return urls;
}

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  return [self contentsOfDirectoryAtPath:path error:error] ? [self enumeratorAtPath:path].allObjects
                                                           : nil;
}

- (NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path {
  return graft::autoreleased([[NSDirectoryEnumerator alloc] initWithPath:path]);
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
  char destination[PATH_MAX + 1] = {};
  bool found = read_item(path, error, [&](const char *name) {
    return readlink(name, destination, PATH_MAX) < 0 ? errno : 0;
  });
  return found ? graft::string_from_system(destination) : nil;
}

- (BOOL)createFileAtPath:(NSString *)path
                contents:(NSData *)data
              attributes:(NSDictionary *)attributes {
  bool is_written = write_item(
      path, nullptr, [&](const char *name) { return create_file(name, graft::bytes_of(data)); });
  return is_written && [self setAttributes:attributes ofItemAtPath:path error:nullptr];
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  return write_item(path, error, [&](const char *name) {
    int failure =
        intermediates ? graft::make_folders(name) : errno_unless_zero(mkdir(name, ACCESSPERMS));
    return failure ? failure : graft::apply_attributes(attributes, name);
  });
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  return is_writable_url(url, error) && [self createDirectoryAtPath:url.path
                                            withIntermediateDirectories:intermediates
                                                             attributes:attributes
                                                                  error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error {
  return transfer_item(path, destination, error, [](const char *link, const char *target) {
    return errno_unless_zero(symlink(target, link));
  });
}

- (BOOL)copyItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
  return [self attributesOfItemAtPath:source error:error] &&
         transfer_item(source, destination, error, graft::copy_tree);
}

- (BOOL)moveItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
  return transfer_item(source, destination, error, graft::move_tree);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
  return write_item(path, error, graft::remove_tree);
}

- (BOOL)copyItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
  return is_writable_url(source, error) && is_writable_url(destination, error) &&
         [self copyItemAtPath:source.path toPath:destination.path error:error];
}

- (BOOL)moveItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
  return is_writable_url(source, error) && is_writable_url(destination, error) &&
         [self moveItemAtPath:source.path toPath:destination.path error:error];
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error {
  return is_writable_url(url, error) && [self removeItemAtPath:url.path error:error];
}

@end
