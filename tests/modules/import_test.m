// The module maps, with C headers on both sides of the imports.
#include <stdio.h>

@import Foundation;
@import ObjectiveC.runtime;
@import XCTest;
@import os.lock;

#include <pthread.h>

#include "tests/support/test.h"

static const char *name_of_class(id __nonnull object) { return class_getName([object class]); }

TEST(imports_bring_classes_functions_and_macros) {
  CHECK_TEXT(name_of_class([[XCTestExpectation alloc] initWithDescription:@"imported"]),
             "XCTestExpectation");
  CHECK_EQUAL(MAX(@"abc".length, (NSUInteger)sqrt(4)), 3);
  CHECK_TEXT(dispatch_queue_get_label(dispatch_get_main_queue()), "com.apple.main-thread");
  os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
  CHECK(os_unfair_lock_trylock(&lock) && TARGET_OS_OSX);
}
