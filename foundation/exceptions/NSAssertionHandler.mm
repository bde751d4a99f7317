// What a failed NSAssert does.
#import <Foundation/NSException.h>

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <objc/runtime.h>

#include "foundation/support/static_object.h"

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

GRAFT_DECLARE_CLASS_SYMBOL(NSAssertionHandler);

static constinit graft::StaticObject default_assertion_handler = {&graft_class_NSAssertionHandler};

static void fail_assertion(NSString *place, NSString *file, NSInteger line, NSString *format,
                           va_list arguments) {
  NSLog(@"*** Assertion failure in %@, %@:%ld", place, file, line);
  [NSException raise:NSInternalInconsistencyException format:format arguments:arguments];
}

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
  return NSThread.currentThread.threadDictionary[NSAssertionHandlerKey]
             ?: default_assertion_handler.get();
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
  NSString *method =
      [NSString stringWithFormat:@"%c[%s %s]", object_isClass(object) ? '+' : '-',
                                 class_getName([object class]), sel_getName(selector)];
  va_list arguments;
  va_start(arguments, format);
  fail_assertion(method, file, line, format, arguments);
  va_end(arguments);
}

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  fail_assertion(function, file, line, format, arguments);
  va_end(arguments);
}

@end
