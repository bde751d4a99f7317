// Tests in plain Objective-C, run by GoogleTest. Each runs in a process of its own, so it may
// swizzle NSObject or install a hook without undoing it.
#pragma once

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stdint.h>

OBJC_EXTERN void test_register(const char *file, int line, const char *name, void (*body)(void));
OBJC_EXTERN void test_fail(const char *file, int line, const char *message);
OBJC_EXTERN void test_check_equal(const char *file, int line, const char *text, intmax_t actual,
                                  intmax_t expected);
OBJC_EXTERN void test_check_text(const char *file, int line, const char *text, const char *actual,
                                 const char *expected);
OBJC_EXTERN void test_check_child(const char *file, int line, bool aborts, const char *pattern,
                                  __attribute__((noescape)) void (^body)(void));

// The body runs inside an autorelease pool.
#define TEST(name)                                                 \
  static void test_##name(void);                                   \
  static void run_##name(void) {                                   \
    @autoreleasepool {                                             \
      test_##name();                                               \
    }                                                              \
  }                                                                \
  __attribute__((constructor)) static void register_##name(void) { \
    test_register(__FILE__, __LINE__, #name, run_##name);          \
  }                                                                \
  static void test_##name(void)

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : test_fail(__FILE__, __LINE__, #__VA_ARGS__))

// For integers.
#define CHECK_EQUAL(actual, expected) \
  test_check_equal(__FILE__, __LINE__, #actual, (intmax_t)(actual), (intmax_t)(expected))

// For C strings, either of which may be NULL.
#define CHECK_TEXT(actual, expected) \
  test_check_text(__FILE__, __LINE__, #actual, (actual), (expected))

// Both run the statements in a child process, whose stderr must match the regular expression.
#define CHECK_ABORTS(pattern, ...)                       \
  test_check_child(__FILE__, __LINE__, true, pattern, ^{ \
    __VA_ARGS__;                                         \
  })
#define CHECK_LOGS(pattern, ...)                          \
  test_check_child(__FILE__, __LINE__, false, pattern, ^{ \
    __VA_ARGS__;                                          \
  })
