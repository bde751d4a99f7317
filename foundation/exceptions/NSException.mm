// NSException, and the report for one that nothing catches.
#import <Foundation/NSException.h>

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#include <objc/objc-exception.h>
#include <stdio.h>

#include <atomic>

#import "foundation/exceptions/call_stack.h"
#include "foundation/strings/string_access.h"
#import "foundation/support/equality.h"
#include "foundation/support/ref.h"
#include "foundation/values/number_access.h"

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSObjectInaccessibleException = @"NSObjectInaccessibleException";
NSExceptionName const NSObjectNotAvailableException = @"NSObjectNotAvailableException";
NSExceptionName const NSDestinationInvalidException = @"NSDestinationInvalidException";

NSArray *graft::call_stack_addresses(const std::vector<uintptr_t> &backtrace) {
  NSMutableArray *numbers = [NSMutableArray array];
  for (uintptr_t address : backtrace) [numbers addObject:box_number(address)];
  return numbers;
}

NSArray *graft::call_stack_symbols(const std::vector<uintptr_t> &backtrace) {
  NSMutableArray *lines = [NSMutableArray array];
  for (const std::string &line : describe_backtrace(backtrace)) {
    [lines addObject:adopt(make_utf8_string(line)).get() ?: @"???"];
  }
  return lines;
}

static constinit std::atomic<NSUncaughtExceptionHandler *> user_uncaught_handler;

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) { return user_uncaught_handler; }

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) {
  user_uncaught_handler = handler;
}

static NSString *uncaught_report(id thrown) {
  if (![thrown isKindOfClass:[NSException class]]) {
    return
        [NSString stringWithFormat:@"*** Terminating app due to uncaught exception of class '%s'",
                                   object_getClassName(thrown)];
  }
  NSException *exception = thrown;
  return [NSString stringWithFormat:@"*** Terminating app due to uncaught exception '%@', reason: "
                                    @"'%@'\n*** First throw call stack:\n(\n\t%@\n)",
                                    exception.name, exception.reason,
                                    [exception.callStackSymbols componentsJoinedByString:@"\n\t"]];
}

static void report_uncaught(id thrown) {
  @autoreleasepool {
    if (NSUncaughtExceptionHandler *handler = user_uncaught_handler) handler(thrown);
    // The abort that follows would lose what the program has printed.
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s\n", graft::utf8_of(uncaught_report(thrown)).c_str());
  }
}

@implementation NSException {
  graft::Ref<NSString *> _name;
  graft::Ref<NSString *> _reason;
  graft::Ref<NSDictionary *> _userInfo;
  // Set by whichever thread throws first, and then constant.
  std::atomic<std::vector<uintptr_t> *> _backtrace;
}

static id record_first_throw(id thrown) {
  // Asks the runtime, because a thrown proxy or mock may claim a class whose ivars it lacks.
  Class cls = object_getClass(thrown);
  while (cls && cls != [NSException class]) cls = class_getSuperclass(cls);
  NSException *exception = thrown;
  if (!cls || exception->_backtrace) return thrown;
  auto *backtrace = new std::vector(graft::capture_backtrace());
  std::vector<uintptr_t> *none = nullptr;
  if (!exception->_backtrace.compare_exchange_strong(none, backtrace)) delete backtrace;
  return thrown;
}

// Any object can be thrown before this class is used, and a program's own hooks must come later.
+ (void)load {
  objc_setExceptionPreprocessor(record_first_throw);
  objc_setUncaughtExceptionHandler(report_uncaught);
}

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(NSString *)reason
                          userInfo:(NSDictionary *)userInfo {
  return graft::autoreleased([[self alloc] initWithName:name reason:reason userInfo:userInfo]);
}

- (instancetype)init {
  return [self initWithName:NSGenericException reason:nil userInfo:nil];
}

- (instancetype)initWithName:(NSExceptionName)name
                      reason:(NSString *)reason
                    userInfo:(NSDictionary *)userInfo {
  self = [super init];
  _name = graft::adopt<NSString *>([name copy]);
  _reason = graft::adopt<NSString *>([reason copy]);
  _userInfo = graft::adopt<NSDictionary *>([userInfo copy]);
  return self;
}

- (void)dealloc {
  delete _backtrace.load();
  [super dealloc];
}

- (NSExceptionName)name {
  return _name.get();
}

- (NSString *)reason {
  return _reason.get();
}

- (NSDictionary *)userInfo {
  return _userInfo.get();
}

- (NSArray *)callStackReturnAddresses {
  return _backtrace ? graft::call_stack_addresses(*_backtrace) : nil;
}

- (NSArray *)callStackSymbols {
  return _backtrace ? graft::call_stack_symbols(*_backtrace) : nil;
}

- (void)raise {
  @throw self;
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  [self raise:name format:format arguments:arguments];
  va_end(arguments);
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments {
  NSString *reason =
      format ? [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease] : nil;
  [[self exceptionWithName:name reason:reason userInfo:nil] raise];
}

- (NSString *)description {
  return self.reason ?: self.name;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSException class]]) return NO;
  using graft::both_nil_or_equal;
  NSException *other = object;
  return both_nil_or_equal(self.name, other.name) && both_nil_or_equal(self.reason, other.reason) &&
         both_nil_or_equal(self.userInfo, other.userInfo);
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
