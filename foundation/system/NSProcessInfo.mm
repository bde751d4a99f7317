// NSProcessInfo.
#include <Availability.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSUUID.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "foundation/platform/clock.h"
#include "foundation/platform/thread.h"
#include "foundation/strings/shared_object.h"
#include "foundation/support/lock.h"
#include "foundation/system/system_string.h"

using graft::string_from_system;

static utsname describe_kernel() {
  utsname kernel = {};
  uname(&kernel);
  return kernel;
}

namespace {

// Checking that the environment is unchanged costs much less than reading it into a dictionary.
struct EnvironmentSnapshot {
  std::vector<std::string> entries;
  graft::Ref<NSDictionary *> variables;

  EnvironmentSnapshot() {
    NSMutableDictionary *table = [NSMutableDictionary dictionary];
    for (char **entry = environ; entry && *entry; ++entry) {
      entries.emplace_back(*entry);
      char *equals = strchr(*entry, '=');
      if (equals) table[string_from_system({*entry, equals})] = string_from_system(equals + 1);
    }
    variables = graft::adopt<NSDictionary *>([table copy]);
  }

  // By the text, because a program may edit a string that it has given to putenv().
  bool is_current() const {
    char **entry = environ;
    if (!entry) return entries.empty();
    for (const std::string &known : entries) {
      if (!*entry || strcmp(*entry, known.c_str()) != 0) return false;
      ++entry;
    }
    return !*entry;
  }
};

}  // namespace

@implementation NSProcessInfo

+ (NSProcessInfo *)processInfo {
  static constinit graft::SharedObject shared;
  return shared.get([] { return [NSProcessInfo new]; });
}

- (instancetype)init {
  if (!(self = [super init])) return nil;
  @autoreleasepool {
    _processName = [string_from_system(program_invocation_short_name) copy];
  }
  return self;
}

- (void)dealloc {
  [_processName release];
  [super dealloc];
}

- (NSArray<NSString *> *)arguments {
  static constinit graft::SharedObject shared;
  return shared.get([] {
    NSData *line = [NSData dataWithContentsOfFile:@"/proc/self/cmdline"];
    NSMutableArray *words = [NSMutableArray array];
    for (size_t start = 0, length = 0; start < line.length; start += length + 1) {
      const char *word = static_cast<const char *>(line.bytes) + start;
      length = strnlen(word, line.length - start);
      [words addObject:string_from_system({word, length})];
    }
    return [words copy];
  });
}

- (NSDictionary<NSString *, NSString *> *)environment {
  static constinit graft::GlobalLock lock;
  static EnvironmentSnapshot *latest;
  {
    std::lock_guard guard(lock);
    if (latest && latest->is_current()) return [[latest->variables.get() retain] autorelease];
  }
  auto snapshot = std::make_unique<EnvironmentSnapshot>();
  NSDictionary *variables = [[snapshot->variables.get() retain] autorelease];
  std::unique_ptr<EnvironmentSnapshot> replaced;  // Freed after the lock.
  std::lock_guard guard(lock);
  replaced.reset(std::exchange(latest, snapshot.release()));
  return variables;
}

- (int)processIdentifier {
  return getpid();
}

- (NSString *)globallyUniqueString {
  return
      [NSString stringWithFormat:@"%@-%d-%016lX", NSUUID.UUID.UUIDString, getpid(), graft::now()];
}

- (NSString *)userName {
  return NSUserName();
}

- (NSString *)hostName {
  return string_from_system(describe_kernel().nodename);
}

- (NSUInteger)processorCount {
  return sysconf(_SC_NPROCESSORS_CONF);
}

- (NSUInteger)activeProcessorCount {
  return graft::usable_processor_count();
}

- (unsigned long long)physicalMemory {
  return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

- (NSTimeInterval)systemUptime {
  return static_cast<double>(graft::now()) / graft::kNanosecondsPerSecond;
}

- (NSOperatingSystemVersion)operatingSystemVersion {
  constexpr NSInteger kVersion = __MAC_OS_X_VERSION_MAX_ALLOWED;
  return {kVersion / 10000, kVersion / 100 % 100, kVersion % 100};
}

- (NSString *)operatingSystemVersionString {
  utsname kernel = describe_kernel();
  return [NSString stringWithFormat:@"%s %s", kernel.sysname, kernel.release];
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version {
  auto parts = [](const NSOperatingSystemVersion &each) {
    return std::tuple(each.majorVersion, each.minorVersion, each.patchVersion);
  };
  return parts(self.operatingSystemVersion) >= parts(version);
}

@end
