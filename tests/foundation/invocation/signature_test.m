// NSGetSizeAndAlignment() and NSMethodSignature.
#include <objc/runtime.h>

#include "tests/support/foundation_test.h"

#define CHECK_LAYOUT(...)                                                           \
  do {                                                                              \
    NSUInteger size = 0, alignment = 0;                                             \
    CHECK_TEXT(NSGetSizeAndAlignment(@encode(__VA_ARGS__), &size, &alignment), ""); \
    CHECK_EQUAL(size, sizeof(__VA_ARGS__));                                         \
    CHECK_EQUAL(alignment, __alignof__(__VA_ARGS__));                               \
  } while (0)

typedef struct {
  char tag;
  long double value;
  short tail;
} Padded;
typedef union {
  char bytes[9];
  int number;
} Overlay;
typedef struct {
  Padded rows[2][3];
  Overlay overlay;
  struct Unseen *next;
} Nested;
typedef struct {
  unsigned a : 3, b : 30;
  char c;
  unsigned long d : 40;
  int : 0;
  char e;
} Flags;
typedef struct {
  char c;
  _Atomic int count;
} Counter;

static NSUInteger sizeOf(const char *encoding) {
  NSUInteger size = 0;
  NSGetSizeAndAlignment(encoding, &size, NULL);
  return size;
}

TEST(layouts_agree_with_the_compiler) {
  CHECK_LAYOUT(bool);
  CHECK_LAYOUT(long);
  CHECK_LAYOUT(unsigned __int128);
  CHECK_LAYOUT(_Complex float);
  CHECK_LAYOUT(_Complex long double);
  CHECK_LAYOUT(const char *);
  CHECK_LAYOUT(void (*)(int));
  CHECK_LAYOUT(void (^)(int));
  CHECK_LAYOUT(Padded);
  CHECK_LAYOUT(Overlay);
  CHECK_LAYOUT(Nested);
  CHECK_LAYOUT(Flags);
  CHECK_LAYOUT(Counter);
}

TEST(names_are_part_of_a_type) {
  CHECK_TEXT(NSGetSizeAndAlignment("@\"NSString<NSCopying>\",C,N", NULL, NULL), ",C,N");
  CHECK_TEXT(NSGetSizeAndAlignment("@?<v@?@\"NSString\"@?<v@?>>16", NULL, NULL), "16");
  CHECK_EQUAL(sizeOf("{Entry=\"key\"@\"NSString\"\"value\"@\"count\"i}"), 24);
  CHECK_EQUAL(sizeOf("{Last=\"key\"@\"NSString\"}"), 8);
  CHECK_EQUAL(sizeOf("(Either<void (int)>=id)"), 8);
}

TEST(malformed_types_raise) {
  const char *const malformed[] = {"",
                                   "r",
                                   "^",
                                   "x",
                                   "{a",
                                   "{a=i",
                                   "(a=i}",
                                   "[i]",
                                   "[4i",
                                   "[4]",
                                   "b",
                                   "b129",
                                   "@\"Open",
                                   "@?<v",
                                   "j",
                                   "{a=\"name",
                                   "[99999999999999999999i]",
                                   "[4294967296[4294967296i]]",
                                   "{a=[140737488355328c]c}"};
  for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
    CHECK_RAISES(NSInvalidArgumentException, sizeOf(malformed[i]));
    CHECK_RAISES(NSInvalidArgumentException,
                 [NSMethodSignature signatureWithObjCTypes:malformed[i]]);
  }
  CHECK_RAISES(NSInvalidArgumentException, sizeOf(NULL));
}

TEST(nesting_and_size_have_limits) {
  char pointers[131] = {0};
  memset(pointers, '^', 129);
  pointers[129] = 'i';
  CHECK_EQUAL(sizeOf(pointers + 1), 8);
  CHECK_RAISES(NSInvalidArgumentException, sizeOf(pointers));
  CHECK_EQUAL(sizeOf("{big=[2000000c]}"), 2000000);
  CHECK_RAISES(NSInvalidArgumentException,
               [NSMethodSignature signatureWithObjCTypes:"v@:{big=[2000000c]}"]);
}

TEST(a_signature_keeps_qualifiers_and_names_but_not_offsets) {
  NSMethodSignature *signature =
      [NSMethodSignature signatureWithObjCTypes:"Vv40@0:8r*16@\"NSString\"24o^@32"];
  CHECK_EQUAL(signature.numberOfArguments, 5);
  CHECK_TEXT(signature.methodReturnType, "Vv");
  CHECK_EQUAL(signature.methodReturnLength, 0);
  CHECK(signature.isOneway);
  CHECK_TEXT([signature getArgumentTypeAtIndex:2], "r*");
  CHECK_TEXT([signature getArgumentTypeAtIndex:3], "@\"NSString\"");
  CHECK_TEXT([signature getArgumentTypeAtIndex:4], "o^@");
  CHECK_RAISES(NSInvalidArgumentException, [signature getArgumentTypeAtIndex:5]);
}

TEST(signatures_are_equal_by_their_types) {
  NSMethodSignature *plain = [NSMethodSignature signatureWithObjCTypes:"i@:d"];
  NSMethodSignature *numbered = [NSMethodSignature signatureWithObjCTypes:"i24@0:8d16"];
  CHECK_OBJECTS(plain, numbered);
  CHECK_EQUAL(plain.hash, numbered.hash);
  CHECK(!plain.isOneway);
  CHECK(![plain isEqual:[NSMethodSignature signatureWithObjCTypes:"i@:f"]]);
  CHECK(![plain isEqual:@"i@:d"]);
}

TEST(a_reused_buffer_gives_a_new_signature_however_many_there_are) {
  char types[32];
  for (unsigned length = 1; length <= 10000; length++) {
    snprintf(types, sizeof types, "{a=[%uc]}@:", length);
    CHECK_EQUAL([NSMethodSignature signatureWithObjCTypes:types].methodReturnLength, length);
  }
}

TEST(debug_description_tells_of_struct_returns) {
  NSString *small = [NSMethodSignature signatureWithObjCTypes:"{a=dd}@:"].debugDescription;
  NSString *large = [NSMethodSignature signatureWithObjCTypes:"{a=qqq}@:"].debugDescription;
  CHECK([small containsString:@"number of arguments = 2\n"]);
  CHECK([small containsString:@"is special struct return? NO\n"]);
#ifdef __x86_64__
  CHECK([large containsString:@"is special struct return? YES\n"]);
#else
  CHECK([large containsString:@"is special struct return? NO\n"]);
#endif
}

@protocol Inherited
@optional
- (float)inheritedOption;
@end

@protocol Declared <Inherited>
@optional
- (double)instanceOption;
+ (short)classOption;
@end

@interface Declarer : NSObject <Declared>
@end
@implementation Declarer
@end

@interface DeclarerChild : Declarer
@end
@implementation DeclarerChild
@end

TEST(methods_that_only_a_protocol_declares_have_signatures) {
  DeclarerChild *object = [DeclarerChild new];
  CHECK_TEXT([object methodSignatureForSelector:@selector(instanceOption)].methodReturnType, "d");
  CHECK_TEXT([object methodSignatureForSelector:@selector(inheritedOption)].methodReturnType, "f");
  CHECK_TEXT(
      [DeclarerChild instanceMethodSignatureForSelector:@selector(instanceOption)].methodReturnType,
      "d");
  CHECK_TEXT([DeclarerChild methodSignatureForSelector:@selector(classOption)].methodReturnType,
             "s");
  CHECK(![object methodSignatureForSelector:@selector(classOption)]);
  CHECK(![DeclarerChild methodSignatureForSelector:@selector(instanceOption)]);
  CHECK(![object methodSignatureForSelector:NULL]);
}

TEST(arguments_that_an_encoding_cannot_describe_are_refused) {
  // What clang writes for a vector, a vector after an int, and a packed {char, int} in two places.
  const char *refused[] = {"v32@0:816", "v36@0:8i1620", "v21@0:8{?=ci}16", "v25@0:8{?=ci}16i21"};
  for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
    CHECK_RAISES(NSInvalidArgumentException, [NSMethodSignature signatureWithObjCTypes:refused[i]]);
  }
  const char *accepted[] = {"v24@0:8{?=ci}16", "v17@0:8{?=b1b1}16", "v16@0:4{?=dd}8", "v16@0:8@24"};
  for (size_t i = 0; i < sizeof accepted / sizeof *accepted; i++) {
    CHECK_EQUAL([NSMethodSignature signatureWithObjCTypes:accepted[i]].numberOfArguments, 3);
  }
}
