// The entry point of a test program, for one that has a main() of its own.
#pragma once

#include <objc/objc-api.h>

// Runs the tests of every XCTestCase subclass and returns the exit status: 0 if they pass, 1 if any
// fails or there are none, and 2 for bad arguments. --help lists them.
OBJC_EXPORT int graft_runTests(int argc, char **argv);
