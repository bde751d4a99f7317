// Checks that the string tests share.
#pragma once

#include "tests/support/foundation_test.h"

#define CHECK_RANGE(actual, location, length) \
  CHECK_OBJECTS(NSStringFromRange(actual), NSStringFromRange(NSMakeRange(location, length)))

#define CHECK_NOT_FOUND(actual) CHECK_RANGE(actual, NSNotFound, 0)

static inline NSRange whole(NSString *string) { return NSMakeRange(0, string.length); }

// The bytes of a C string literal, without its terminator.
#define DATA(literal) [NSData dataWithBytes:(literal) length:sizeof(literal) - 1]
