// Minimal assertions for the acceptance programs. Each program ends with `return report();`.
#pragma once

#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int checks_passed, checks_failed;

static inline void record(int holds, const char *file, int line, const char *text) {
  if (holds) {
    checks_passed++;
    return;
  }
  checks_failed++;
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
}

static inline int same_text(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }

static inline int report(void) {
  printf("%d passed, %d failed\n", checks_passed, checks_failed);
  return checks_failed != 0;
}

#define CHECK(...) record(!!(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)

#define CHECK_RAISES(expected_name, ...)                                                 \
  do {                                                                                   \
    NSString *raised = nil;                                                              \
    @try {                                                                               \
      __VA_ARGS__;                                                                       \
    } @catch (NSException * e) {                                                         \
      raised = e.name;                                                                   \
    }                                                                                    \
    record([raised isEqual:expected_name], __FILE__, __LINE__, "raises: " #__VA_ARGS__); \
  } while (0)
