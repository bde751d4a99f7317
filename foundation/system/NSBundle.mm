// NSBundle. There is one lasting object for each folder.
#import <Foundation/NSArray.h>
#import <Foundation/NSBundle.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSURL.h>
#include <string.h>
#include <sys/auxv.h>

#include <map>
#include <string>

#include "foundation/strings/shared_object.h"
#include "foundation/support/lock.h"

static bool is_folder(NSString *path) {
  BOOL folder = NO;
  return [NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&folder] && folder;
}

static NSURL *file_url_or_nil(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

static NSString *absolute_path(NSString *path) {
  if (path.absolutePath) return path.stringByStandardizingPath;
  NSString *current = NSFileManager.defaultManager.currentDirectoryPath;
  return [current stringByAppendingPathComponent:path].stringByStandardizingPath;
}

static NSString *program_path() {
  return [NSFileManager.defaultManager destinationOfSymbolicLinkAtPath:@"/proc/self/exe"
                                                                 error:nullptr];
}

static NSString *without_leading_dot(NSString *extension) {
  return [extension hasPrefix:@"."] ? [extension substringFromIndex:1] : extension;
}

@implementation NSBundle {
  graft::Ref<NSString *> _path;
}

+ (NSBundle *)mainBundle {
  static constinit graft::SharedObject main_bundle;
  return main_bundle.get([] {
    @autoreleasepool {
      return [[NSBundle alloc] initWithPath:program_path().stringByDeletingLastPathComponent];
    }
  });
}

+ (NSBundle *)bundleForClass:(Class)cls {
  // The loader knows a library by its path, but the program by what was run, maybe a link.
  const char *image = class_getImageName(cls);
  const auto *program = reinterpret_cast<const char *>(getauxval(AT_EXECFN));
  if (!image || strcmp(image, program) == 0) return self.mainBundle;
  return [self bundleWithPath:@(image).stringByDeletingLastPathComponent] ?: self.mainBundle;
}

+ (instancetype)bundleWithPath:(NSString *)path {
  return graft::autoreleased([[self alloc] initWithPath:path]);
}

+ (instancetype)bundleWithURL:(NSURL *)url {
  return url.fileURL ? [self bundleWithPath:url.path] : nil;
}

- (instancetype)initWithPath:(NSString *)path {
  static constinit graft::GlobalLock lock;
  static std::map<std::string, NSBundle *> *bundles;

  graft::Ref candidate = graft::adopt([super init]);
  if (!is_folder(path)) return nil;
  _path = graft::adopt<NSString *>([absolute_path(path) copy]);
  std::string key = _path.get().UTF8String;
  NSBundle *shared = nil;
  {
    std::lock_guard guard(lock);
    if (!bundles) bundles = new std::map<std::string, NSBundle *>;
    auto [entry, is_new] = bundles->emplace(key, self);
    shared = is_new ? candidate.detach() : entry->second;
  }
  return [shared retain];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"NSBundle <%@>", self.bundlePath];
}

- (NSString *)bundlePath {
  return _path.get();
}

- (NSURL *)bundleURL {
  return file_url_or_nil(self.bundlePath);
}

- (NSString *)resourcePath {
  for (NSString *name in @[ @"Contents/Resources", @"Resources" ]) {
    NSString *path = [self.bundlePath stringByAppendingPathComponent:name];
    if (is_folder(path)) return path;
  }
  return self.bundlePath;
}

- (NSURL *)resourceURL {
  return file_url_or_nil(self.resourcePath);
}

- (NSString *)executablePath {
  return self == NSBundle.mainBundle ? program_path() : nil;
}

- (NSURL *)executableURL {
  return file_url_or_nil(self.executablePath);
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
  return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)extension
                  inDirectory:(NSString *)folder {
  if (name.length == 0) {
    return extension.length
               ? [self pathsForResourcesOfType:extension inDirectory:folder].firstObject
               : nil;
  }
  if (extension.length)
    name = [name stringByAppendingFormat:@".%@", without_leading_dot(extension)];
  NSString *path = [[self resourcePathInDirectory:folder] stringByAppendingPathComponent:name];
  return [NSFileManager.defaultManager fileExistsAtPath:path] ? path : nil;
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)extension
                                     inDirectory:(NSString *)folder {
  NSString *parent = [self resourcePathInDirectory:folder];
  NSMutableArray *paths = [NSMutableArray array];
  for (NSString *name in [NSFileManager.defaultManager contentsOfDirectoryAtPath:parent
                                                                           error:nullptr]) {
    if (extension.length && ![name.pathExtension isEqual:without_leading_dot(extension)]) continue;
    [paths addObject:[parent stringByAppendingPathComponent:name]];
  }
  return paths;
}

- (NSString *)resourcePathInDirectory:(NSString *)folder {
  return folder ? [self.resourcePath stringByAppendingPathComponent:folder] : self.resourcePath;
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension {
  return [self URLForResource:name withExtension:extension subdirectory:nil];
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)folder {
  return file_url_or_nil([self pathForResource:name ofType:extension inDirectory:folder]);
}

- (NSString *)localizedStringForKey:(NSString *)key
                              value:(NSString *)value
                              table:(NSString *)table {
  return value.length ? value : key ?: @"";
}

@end
