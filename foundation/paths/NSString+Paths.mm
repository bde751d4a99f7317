// Strings as file paths, and the user's directories.
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>

#include "foundation/paths/path.h"
#import "foundation/strings/string_support.h"

using graft::autoreleased_system_string;
using graft::utf8_of;

@implementation NSString (NSStringPathExtensions)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
  std::string joined;
  for (NSString *component in components)
    joined.append(joined.empty() ? "" : "/").append(utf8_of(component));
  return autoreleased_system_string(graft::path::join(joined, ""));
}

- (NSArray<NSString *> *)pathComponents {
  std::string path = utf8_of(self);
  NSMutableArray *components = [NSMutableArray array];
  for (std::string_view name : graft::path::components(path))
    [components addObject:autoreleased_system_string(name)];
  return components;
}

- (BOOL)isAbsolutePath {
  return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent {
  return autoreleased_system_string(graft::path::last_component(utf8_of(self)));
}

- (NSString *)pathExtension {
  return autoreleased_system_string(graft::path::extension(utf8_of(self)));
}

- (NSString *)stringByDeletingLastPathComponent {
  return autoreleased_system_string(graft::path::parent(utf8_of(self)));
}

- (NSString *)stringByDeletingPathExtension {
  return autoreleased_system_string(graft::path::without_extension(utf8_of(self)));
}

- (NSString *)stringByAbbreviatingWithTildeInPath {
  return autoreleased_system_string(graft::path::abbreviate_with_tilde(utf8_of(self)));
}

- (NSString *)stringByExpandingTildeInPath {
  return autoreleased_system_string(graft::path::expand_tilde(utf8_of(self)));
}

- (NSString *)stringByStandardizingPath {
  return autoreleased_system_string(graft::path::standardize(utf8_of(self)));
}

- (NSString *)stringByResolvingSymlinksInPath {
  return autoreleased_system_string(graft::path::resolve_symlinks(utf8_of(self)));
}

- (const char *)fileSystemRepresentation {
  if (self.length == 0)
    graft::Message{self, _cmd}.refuse("Cannot form file system representation of empty string");
  // A path cut short at a NUL would name some other file.
  const char *bytes = self.UTF8String;
  if (bytes == nullptr || strlen(bytes) != [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding]) {
    graft::raise_named(NSCharacterConversionException,
                       "Cannot form file system representation of %@", self);
  }
  return bytes;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)capacity {
  return self.length > 0 &&
         [self getCString:buffer maxLength:capacity encoding:NSUTF8StringEncoding] &&
         strlen(buffer) == [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
  return autoreleased_system_string(graft::path::join(utf8_of(self), utf8_of(component)));
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
  graft::Message{self, _cmd}.non_nil(extension);
  if ([extension containsString:@"/"]) return nil;
  return autoreleased_system_string(graft::path::with_extension(utf8_of(self), utf8_of(extension)));
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
  NSMutableArray *joined = [NSMutableArray arrayWithCapacity:paths.count];
  for (NSString *path in paths) [joined addObject:[self stringByAppendingPathComponent:path]];
  return joined;
}

- (NSUInteger)completePathIntoString:(NSString **)completion
                       caseSensitive:(BOOL)caseSensitive
                    matchesIntoArray:(NSArray<NSString *> **)matches
                         filterTypes:(NSArray<NSString *> *)extensions {
  std::string typed = utf8_of(self);
  std::string directory = typed.substr(0, typed.rfind('/') + 1);
  NSString *start = autoreleased_system_string(typed.substr(directory.size()));
  NSStringCompareOptions options =
      caseSensitive ? 0 : NSStringCompareOptions{NSCaseInsensitiveSearch};
  std::string searched = directory.empty() ? "." : graft::path::expand_tilde(directory);

  NSMutableArray<NSString *> *found = [NSMutableArray array];
  NSString *common = nil;
  for (const std::string &entry : graft::path::sorted_directory_entries(searched)) {
    NSString *name = autoreleased_system_string(entry);
    if (start.length > 0 &&
        [name rangeOfString:start options:options | NSAnchoredSearch].length == 0)
      continue;
    if (extensions != nil && ![extensions containsObject:name.pathExtension]) continue;
    NSString *path = [autoreleased_system_string(directory) stringByAppendingString:name];
    [found addObject:path];
    if (graft::path::is_directory(graft::path::join(searched, entry)))
      path = [path stringByAppendingString:@"/"];
    common = common == nil ? path : [common commonPrefixWithString:path options:options];
  }
  if (common != nil) graft::store_if_wanted(completion, common);
  graft::store_if_wanted(matches, found);
  return found.count;
}

@end

NSString *NSUserName() { return autoreleased_system_string(graft::path::user_name()); }

NSString *NSHomeDirectory() {
  return autoreleased_system_string(graft::path::home_directory().value_or("/"));
}

NSString *NSHomeDirectoryForUser(NSString *user) {
  std::optional<std::string> home = graft::path::home_directory(utf8_of(user));
  return home ? autoreleased_system_string(*home) : nil;
}

NSString *NSTemporaryDirectory() {
  const char *setting = getenv("TMPDIR");
  std::string directory = setting != nullptr && *setting != 0 ? setting : "/tmp";
  return autoreleased_system_string(directory.ends_with('/') ? directory : directory + '/');
}
