// Checks on Foundation's objects and exceptions.
#pragma once

#import <Foundation/Foundation.h>

#include "tests/support/test.h"

static inline void test_check_objects(const char *file, int line, const char *text, id actual,
                                      id expected) {
  if (actual == expected || [actual isEqual:expected]) return;
  NSString *message = [NSString stringWithFormat:@"%s is %@, not %@", text, actual, expected];
  test_fail(file, line, message.UTF8String);
}

#define CHECK_OBJECTS(actual, ...) \
  test_check_objects(__FILE__, __LINE__, #actual, (actual), (__VA_ARGS__))

#define CHECK_RAISES(expectedName, ...)                                                \
  do {                                                                                 \
    NSString *raisedName = nil;                                                        \
    @try {                                                                             \
      __VA_ARGS__;                                                                     \
    } @catch (NSException * raised) {                                                  \
      raisedName = raised.name;                                                        \
    }                                                                                  \
    test_check_objects(__FILE__, __LINE__, "what " #__VA_ARGS__ " raised", raisedName, \
                       expectedName);                                                  \
  } while (0)
