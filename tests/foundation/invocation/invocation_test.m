// Building and invoking an NSInvocation.
#include <Block.h>
#include <objc/runtime.h>

#include "tests/support/foundation_test.h"

typedef struct {
  long values[5];
} Row;

@interface Callee : NSObject
@end

@implementation Callee
- (long)widen:(signed char)a and:(unsigned char)b and:(short)c {
  return (long)a + b + c;
}
- (int)last:(int[4])numbers {
  return numbers[3];
}
- (Row)doubled:(Row)row {
  for (int i = 0; i < 5; i++) row.values[i] *= 2;
  return row;
}
- (id)keep:(id)object text:(const char *)text block:(int (^)(void))block {
  return [NSObject new];
}
- (double)sum:(int)count, ... {
  va_list rest;
  va_start(rest, count);
  double sum = 0;
  while (count-- > 0) sum += va_arg(rest, double);
  va_end(rest);
  return sum;
}
@end

static NSInvocation *invocationOf(SEL selector) {
  NSInvocation *invocation = [NSInvocation
      invocationWithMethodSignature:[Callee instanceMethodSignatureForSelector:selector]];
  invocation.selector = selector;
  return invocation;
}

static NSInvocation *invocationWithTypes(const char *types) {
  return
      [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
}

TEST(small_integers_are_widened_by_their_sign) {
  NSInvocation *invocation = invocationOf(@selector(widen:and:and:));
  [invocation setArgument:&(signed char){-1} atIndex:2];
  [invocation setArgument:&(unsigned char){255} atIndex:3];
  [invocation setArgument:&(short){-300} atIndex:4];
  [invocation invokeWithTarget:[Callee new]];
  long result = 0;
  [invocation getArgument:&result atIndex:-1];
  CHECK_EQUAL(result, -46);
}

TEST(an_array_argument_is_a_pointer) {
  NSInvocation *invocation = invocationOf(@selector(last:));
  int numbers[] = {1, 2, 3, 4}, *pointer = numbers, result = 0;
  [invocation setArgument:&pointer atIndex:2];
  [invocation invokeWithTarget:[Callee new]];
  [invocation getReturnValue:&result];
  CHECK_EQUAL(result, 4);
}

TEST(invoking_leaves_the_arguments_alone_and_nil_gives_zero) {
  NSInvocation *invocation = invocationOf(@selector(doubled:));
  Row row = {{1, 2, 3, 4, 5}};
  [invocation setArgument:&row atIndex:2];
  [invocation invokeWithTarget:[Callee new]];
  [invocation invokeWithTarget:[Callee new]];
  [invocation getReturnValue:&row];
  CHECK_EQUAL(row.values[4], 10);

  invocation.target = nil;
  [invocation invoke];
  [invocation getReturnValue:&row];
  CHECK_EQUAL(row.values[4], 0);
}

TEST(a_variadic_method_takes_what_the_signature_lists) {
  NSInvocation *invocation = invocationWithTypes("d@:idd");
  invocation.selector = @selector(sum:);
  [invocation setArgument:&(int){2} atIndex:2];
  [invocation setArgument:&(double){1.5} atIndex:3];
  [invocation setArgument:&(double){2.25} atIndex:4];
  [invocation invokeWithTarget:[Callee new]];
  double sum = 0;
  [invocation getReturnValue:&sum];
  CHECK(sum == 3.75);
}

TEST(a_block_can_be_the_target) {
  long offset = 10;
  Row (^block)(SEL, long) = ^(SEL selector, long n) {
    return (Row){{n + offset, selector == @selector(init)}};
  };
  NSInvocation *invocation = invocationWithTypes(_Block_signature((__bridge void *)block));
  [invocation setArgument:&(SEL) { @selector(init) } atIndex:1];
  [invocation setArgument:&(long){5} atIndex:2];
  [invocation invokeWithTarget:block];
  Row row = {0};
  [invocation getReturnValue:&row];
  CHECK(row.values[0] == 15 && row.values[1] == 1);
}

static int answer(id self, SEL selector, int *numbers) { return 42; }

TEST(an_imp_can_replace_the_look_up) {
  NSInvocation *invocation = invocationOf(@selector(last:));
  [invocation invokeUsingIMP:(IMP)answer];
  int result = 0;
  [invocation getReturnValue:&result];
  CHECK_EQUAL(result, 42);
}

TEST(retained_arguments_and_results_last_as_long_as_the_invocation) {
  __weak id weakTarget, weakArgument, weakResult;
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE NSInvocation *invocation =
        invocationOf(@selector(keep:text:block:));
    @autoreleasepool {
      NS_VALID_UNTIL_END_OF_SCOPE id target = [Callee new], argument = [NSObject new];
      char text[] = "first", *pointer = text;
      int captured = 7;
      __unsafe_unretained int (^onStack)(void) = ^{
        return captured;
      };
      invocation.target = weakTarget = target;
      [invocation setArgument:&pointer atIndex:3];
      CHECK(!invocation.argumentsRetained);
      [invocation retainArguments];
      __unsafe_unretained id unretained = weakArgument = argument;
      [invocation setArgument:&unretained atIndex:2];
      [invocation setArgument:&onStack atIndex:4];
      [invocation invoke];
      [invocation getReturnValue:&unretained];
      weakResult = unretained;
      text[0] = 'w';
    }
    const char *text = NULL;
    __unsafe_unretained int (^block)(void) = nil;
    [invocation getArgument:&text atIndex:3];
    [invocation getArgument:&block atIndex:4];
    CHECK(invocation.argumentsRetained && weakTarget && weakArgument && weakResult);
    CHECK_TEXT(text, "first");
    CHECK_TEXT(object_getClassName(block), "__NSMallocBlock__");
    CHECK_EQUAL(block(), 7);
  }
  CHECK(!weakTarget && !weakArgument && !weakResult);
}

TEST(a_replaced_argument_is_let_go) {
  NS_VALID_UNTIL_END_OF_SCOPE NSInvocation *invocation = invocationWithTypes("v@:");
  [invocation retainArguments];
  __weak id first;
  @autoreleasepool {
    id target = [NSObject new];
    invocation.target = first = target;
    invocation.target = nil;
  }
  CHECK(!first);
}

TEST(misuse_raises) {
  NSInvocation *invocation = invocationWithTypes("i@:i");
  int value = 0;
  void *nowhere = NULL;
  NSMethodSignature *missing = nil;
  CHECK_RAISES(NSInvalidArgumentException, [invocation getArgument:&value atIndex:3]);
  CHECK_RAISES(NSInvalidArgumentException, [invocation setArgument:&value atIndex:-2]);
  CHECK_RAISES(NSInvalidArgumentException, [invocation setArgument:nowhere atIndex:2]);
  CHECK_RAISES(NSInvalidArgumentException, [invocation invokeWithTarget:[Callee new]]);
  CHECK_RAISES(NSInvalidArgumentException, [invocationWithTypes("v") invoke]);
  CHECK_RAISES(NSInvalidArgumentException, [invocationWithTypes("vd") setTarget:@1]);
  CHECK_RAISES(NSInvalidArgumentException, [invocationWithTypes("v@?") invokeWithTarget:@1]);
  CHECK_RAISES(NSInvalidArgumentException, [NSInvocation invocationWithMethodSignature:missing]);
}

TEST(debug_description_lists_the_values) {
  NSInvocation *invocation = invocationOf(@selector(widen:and:and:));
  [invocation setArgument:&(signed char){-1} atIndex:2];
  CHECK([invocation.debugDescription
      hasSuffix:@"return value: {q} 0\ntarget: {@} 0x0\nselector: {:} widen:and:and:\n"
                @"argument 2: {c} -1\nargument 3: {C} 0\nargument 4: {s} 0\n"]);
}
