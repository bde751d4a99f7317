// Sending messages: arguments and results of each kind, super, and nil.
#include <objc/objc-abi.h>

#include "tests/runtime/support/support.h"

typedef struct Pair {
  long first, second;
} Pair;

typedef struct Quad {
  double x, y, width, height;
} Quad;

// More integers and more doubles than any processor passes in registers.
typedef long (*ManyFunction)(id, SEL, long, long, long, long, long, long, long, double, double,
                             double, double, double, double, double, double, double);

static long weigh(id self, SEL cmd, long a, long b, long c, long d, long e, long f, long g,
                  double h, double i, double j, double k, double l, double m, double n, double o,
                  double p) {
  note("%ld%ld%ld%ld%ld%ld%ld %g%g%g%g%g%g%g%g%g", a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
  return 1;
}

@interface Receiver : NSObject
@end
@implementation Receiver
- (long)number {
  return 1;
}
+ (long)number {
  return 100;
}
- (double)real {
  return 1.5;
}
- (Pair)pair {
  return (Pair){1, 2};
}
- (Quad)quad {
  return (Quad){1, 2, 3, 4};
}
- (Large)large:(long)last {
  return (Large){{1, 2, 3, 4, 5, last}};
}
- (long double)extended:(long double)value {
  return value * 2;
}
- (_Complex long double)complex {
  return __builtin_complex(1.0L, 2.0L);
}
- (double)sum:(int)count, ... {
  va_list arguments;
  va_start(arguments, count);
  double sum = 0;
  while (count--) sum += va_arg(arguments, double);
  va_end(arguments);
  return sum;
}
@end

@interface SubReceiver : Receiver
@end
@implementation SubReceiver
- (long)number {
  return [super number] + 10;
}
+ (long)number {
  return [super number] + 1000;
}
- (Large)large:(long)last {
  return [super large:last + 10];
}
@end

// The first round misses the cache and the second hits it.
#define COLD_THEN_WARM for (int round = 0; round < 2; round++)

TEST(results_of_every_kind_come_back) {
  Receiver *receiver = NEW(Receiver);
  COLD_THEN_WARM {
    CHECK([receiver number] == 1 && [receiver real] == 1.5);
    CHECK([receiver pair].second == 2 && [receiver quad].height == 4);
    CHECK_EQUAL([receiver large:6].values[5], 6);
    CHECK([receiver extended:1.25L] == 2.5L);
    CHECK(__imag__[receiver complex] == 2.0L);
  }
}

TEST(register_and_stack_arguments_arrive) {
  class_addMethod([Receiver class], @selector(weigh), (IMP)weigh, "");
  COLD_THEN_WARM {
    ((ManyFunction)objc_msgSend)(NEW(Receiver), @selector(weigh), 1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4,
                                 5, 6, 7, 8, 9);
    CHECK_NOTES("1234567 123456789");
  }
}

TEST(variadic_arguments_arrive) { COLD_THEN_WARM CHECK([NEW(Receiver) sum:3, 1.0, 2.0, 4.0] == 7); }

TEST(super_starts_above_the_class_that_has_the_method) {
  Class bottom = make_subclass([SubReceiver class], "BottomReceiver");
  Receiver *receiver = NEW(bottom);
  COLD_THEN_WARM {
    CHECK_EQUAL([receiver number], 11);
    CHECK_EQUAL([bottom number], 1100);
    CHECK_EQUAL([receiver large:1].values[5], 11);
  }
}

TEST(the_two_super_messengers_start_at_and_above_the_given_class) {
  typedef long (*SuperFunction)(struct objc_super *, SEL);
  PRECISE id receiver = NEW(SubReceiver);
  struct objc_super start = {receiver, [SubReceiver class]};
  COLD_THEN_WARM {
    CHECK_EQUAL(((SuperFunction)objc_msgSendSuper)(&start, @selector(number)), 11);
    CHECK_EQUAL(((SuperFunction)objc_msgSendSuper2)(&start, @selector(number)), 1);
  }
}

TEST(invoking_a_method_skips_overrides) {
  Method method = class_getInstanceMethod([Receiver class], @selector(number));
  CHECK_EQUAL(((long (*)(id, Method))method_invoke)(NEW(SubReceiver), method), 1);
}

// Hides from the optimizer that the receiver is nil.
static OBJC_UNRETAINED Receiver *volatile nobody;

TEST(a_message_to_nil_gives_zero_of_every_kind) {
  CHECK([nobody number] == 0 && [nobody real] == 0);
  CHECK([nobody pair].second == 0 && [nobody quad].height == 0);
  CHECK([nobody large:6].values[5] == 0);
  CHECK([nobody extended:1] == 0);
  CHECK([nobody complex] == 0);
}

// Called through a pointer, so that only the messenger can be what zeroes the registers.
static volatile IMP messenger = (IMP)objc_msgSend;

TEST(the_messenger_zeroes_the_result_registers_for_nil) {
  Pair pair = ((Pair (*)(id, SEL, long))messenger)(nil, @selector(pair), 7);
  CHECK(pair.first == 0 && pair.second == 0);
  typedef _Complex double (*ComplexFunction)(id, SEL, double, double);
  CHECK(((ComplexFunction)messenger)(nil, @selector(real), 1, 2) == 0);
#ifdef __aarch64__
  Quad quad = ((Quad (*)(id, SEL, Quad))messenger)(nil, @selector(quad), (Quad){1, 2, 3, 4});
  CHECK(quad.x == 0 && quad.y == 0 && quad.width == 0 && quad.height == 0);
#endif
}

#ifdef __x86_64__

TEST(the_x87_messengers_push_one_zero_and_two_for_nil) {
  // The x87 stack has eight slots, so pushing too many or too few would spoil a later round.
  for (int round = 0; round < 10; round++) {
    messenger = (IMP)objc_msgSend_fpret;
    CHECK(((long double (*)(id, SEL))messenger)(nil, @selector(extended:)) == 0);
    messenger = (IMP)objc_msgSend_fp2ret;
    CHECK(((_Complex long double (*)(id, SEL))messenger)(nil, @selector(complex)) == 0);
  }
}

TEST(a_struct_return_to_nil_leaves_the_buffer_and_returns_its_address) {
  Large buffer = {{9, 9, 9, 9, 9, 9}};
  messenger = (IMP)objc_msgSend_stret;
  CHECK(((void *(*)(Large *, id, SEL))messenger)(&buffer, nil, @selector(large:)) == &buffer);
  CHECK(buffer.values[0] == 9 && buffer.values[5] == 9);
}

TEST(struct_returns_have_their_own_super_and_invoke_entry_points) {
  typedef Large (*SuperFunction)(struct objc_super *, SEL, long);
  PRECISE id receiver = NEW(SubReceiver);
  struct objc_super start = {receiver, [SubReceiver class]};
  CHECK_EQUAL(((SuperFunction)objc_msgSendSuper_stret)(&start, @selector(large:), 1).values[5], 11);
  CHECK_EQUAL(((SuperFunction)objc_msgSendSuper2_stret)(&start, @selector(large:), 1).values[5], 1);
  Method method = class_getInstanceMethod([Receiver class], @selector(large:));
  CHECK_EQUAL(((Large (*)(id, Method, long))method_invoke_stret)(receiver, method, 2).values[5], 2);
}

// A cache miss runs the resolver, which wipes the wide registers as any AVX code may.
@interface VectorReceiver : NSObject
@end
@implementation VectorReceiver
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  __asm__ volatile("vzeroall");
  return NO;
}
@end

// Defines check_<bits>_bit_vectors(), which fills all eight argument registers.
#define DEFINE_VECTOR_CHECK(bits, feature, Vector)                                                 \
  typedef double Vector __attribute__((vector_size((bits) / 8)));                                  \
  __attribute__((target(feature))) static double sum_last_lanes_##bits(                            \
      id self, SEL cmd, Vector a, Vector b, Vector c, Vector d, Vector e, Vector f, Vector g,      \
      Vector h) {                                                                                  \
    return (a + b + c + d + e + f + g + h)[(bits) / 64 - 1];                                       \
  }                                                                                                \
  __attribute__((target(feature))) static void check_##bits##_bit_vectors(void) {                  \
    objc_setForwardHandler((void *)sum_last_lanes_##bits, (void *)abort);                          \
    Vector v = {0};                                                                                \
    v[(bits) / 64 - 1] = 1;                                                                        \
    typedef __typeof__(sum_last_lanes_##bits) *Function;                                           \
    CHECK(((Function)objc_msgSend)(NEW(VectorReceiver), @selector(sum), v, v, v, v, v, v, v, v) == \
          8);                                                                                      \
  }
DEFINE_VECTOR_CHECK(256, "avx", Vector256)
DEFINE_VECTOR_CHECK(512, "avx512f", Vector512)

TEST(wide_vector_arguments_survive_a_cache_miss) {
  if (__builtin_cpu_supports("avx")) CHECK_LOGS("", check_256_bit_vectors());
  if (__builtin_cpu_supports("avx512f")) CHECK_LOGS("", check_512_bit_vectors());
}

#endif
