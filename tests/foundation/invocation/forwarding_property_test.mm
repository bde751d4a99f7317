// Signatures generated at compile time, so that the compiler's own calls are the model.
#include <objc/message.h>
#include <rapidcheck.h>

#include <tuple>

#include "tests/support/foundation_test.h"

@interface Interceptor : NSProxy
@property NSMethodSignature *signature;
@property(copy) void (^handler)(NSInvocation *);
@end

@implementation Interceptor
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return _signature;
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  _handler(invocation);
}
@end

namespace {

constexpr unsigned kSignatureCount = 80;

template <typename A, typename B>
struct Two {
  A a;
  B b;
};
template <typename A, typename B, typename C>
struct Three {
  A a;
  B b;
  C c;
};
template <typename A, unsigned kCount>
struct Many {
  A a[kCount];
};
template <typename A, typename B>
union Either {
  A a;
  B b;
};

constexpr unsigned mixed(unsigned seed, unsigned salt) {
  const unsigned long product = (seed * 64UL + salt + 1) * 0x9e3779b97f4a7c15UL;
  return (product ^ product >> 29) * 0xbf58476d1ce4e5b9UL >> 40;
}

template <unsigned kIndex, typename... Types>
using OneOf = __type_pack_element<kIndex % sizeof...(Types), Types...>;

template <unsigned kSeed>
using Scalar = OneOf<kSeed, signed char, unsigned short, int, long, float, float, float, double,
                     double, long double, unsigned char>;

template <unsigned kSeed, int kDepth>
constexpr auto generated_value() {
  constexpr unsigned kShape = mixed(kSeed, 0) % 12;
  if constexpr (kDepth == 0 || kShape < 5) {
    return Scalar<mixed(kSeed, 1)>{};
  } else {
    using A = decltype(generated_value<mixed(kSeed, 2), kDepth - 1>());
    using B = Scalar<mixed(kSeed, 3)>;
    return OneOf<kShape, Two<A, B>, Two<B, A>, Three<B, A, Scalar<mixed(kSeed, 4)>>,
                 Many<A, mixed(kSeed, 5) % 4 + 1>, Either<A, B>, Two<A, A>,
                 OneOf<mixed(kSeed, 6), _Complex float, _Complex double, _Complex long double>>{};
  }
}

template <unsigned kSeed>
using Generated = decltype(generated_value<kSeed, 2>());

// Either fills every scalar of a value from a list, or checks that it holds what filling gave it.
struct Scalars {
  const std::vector<int> &numbers;
  bool fills;
  size_t next = 0;
  bool matched = true;

  template <typename T>
  void operator()(T &value) {
    if constexpr (requires { value.a; }) {
      (*this)(value.a);
      if constexpr (!std::is_union_v<T> && requires { value.b; }) (*this)(value.b);
      if constexpr (requires { value.c; }) (*this)(value.c);
    } else if constexpr (std::is_array_v<T>) {
      for (auto &element : value) (*this)(element);
    } else if constexpr (std::is_arithmetic_v<T>) {
      const auto expected = static_cast<T>(numbers[next++ % numbers.size()]);
      if (fills) value = expected;
      matched &= value == expected;
    } else {
      (*this)(reinterpret_cast<std::remove_reference_t<decltype(__real__ value)>(&)[2]>(value));
    }
  }
};

std::vector<int> current_numbers;

template <typename... Values>
bool visit_all(bool fills, Values &...values) {
  Scalars scalars{current_numbers, fills};
  (scalars(values), ...);
  return scalars.matched;
}

// Answers with a zeroed result if any argument is wrong.
template <typename Result, typename... Arguments>
Result callee(id, SEL, Arguments... arguments) {
  Result result{};
  if (visit_all(false, arguments...)) visit_all(true, result);
  return result;
}

// Reads each value out of the forwarded invocation, and calls the callee with a new one.
template <typename Result, typename... Arguments>
void relay(NSInvocation *forwarded, Arguments... arguments) {
  NSInvocation *onward = [NSInvocation invocationWithMethodSignature:forwarded.methodSignature];
  NSInteger index = 2;
  for (void *location : std::initializer_list<void *>{&arguments...}) {
    [forwarded getArgument:location atIndex:index];
    [onward setArgument:location atIndex:index++];
  }
  [onward invokeUsingIMP:reinterpret_cast<IMP>(callee<Result, Arguments...>)];
  Result result{};
  [onward getReturnValue:&result];
  if (visit_all(false, arguments...) && visit_all(false, result))
    [forwarded setReturnValue:&result];
}

Interceptor *interceptor_for(std::initializer_list<const char *> types) {
  std::string encoding;
  for (const char *type : types) encoding += type;
  RC_LOG() << encoding << "\n";
  Interceptor *interceptor = [Interceptor alloc];
  interceptor.signature = [NSMethodSignature signatureWithObjCTypes:encoding.c_str()];
  return interceptor;
}

IMP messenger_for(NSMethodSignature *signature) {
#ifdef __x86_64__
  if ([signature.debugDescription containsString:@"special struct return? YES"])
    return objc_msgSend_stret;
#endif
  return objc_msgSend;
}

template <typename Result, typename... Arguments>
bool survives_forwarding(Arguments... arguments) {
  Interceptor *interceptor = interceptor_for({ @encode(Result), "@:", @encode(Arguments)... });
  interceptor.handler = ^(NSInvocation *invocation) {
    relay<Result>(invocation, Arguments{}...);
  };
  visit_all(true, arguments...);
  const auto send =
      reinterpret_cast<Result (*)(id, SEL, Arguments...)>(messenger_for(interceptor.signature));
  Result result = send(interceptor, sel_registerName("generated"), arguments...);
  return interceptor.signature.methodReturnLength == sizeof result && visit_all(false, result);
}

template <unsigned kSeed>
bool check_signature() {
  return []<unsigned... kIndices>(std::integer_sequence<unsigned, kIndices...>) {
    return survives_forwarding<Generated<mixed(kSeed, 20)>>(
        Generated<mixed(kSeed, 21 + kIndices)>{}...);
  }(std::make_integer_sequence<unsigned, kSeed % 16>());
}

template <unsigned... kSeeds>
std::vector<bool (*)()> signature_checks(std::integer_sequence<unsigned, kSeeds...>) {
  return {check_signature<kSeeds>...};
}

}  // namespace

TEST(every_value_survives_forwarding_and_invoking) {
  const auto checks = signature_checks(std::make_integer_sequence<unsigned, kSignatureCount>());
  CHECK(rc::check([&] {
    // Odd, so that no narrowing makes one look like a zeroed result.
    const auto odd = rc::gen::map(rc::gen::arbitrary<int>(), [](int n) { return n | 1; });
    current_numbers = *rc::gen::container<std::vector<int>>(61, rc::gen::resize(100, odd));
    @autoreleasepool {
      for (const auto check : checks) RC_ASSERT(check());
    }
  }));
}

TEST(any_text_is_refused_or_splits_into_types_that_mean_the_same) {
  const std::vector<std::string> tokens = {"{a=", "}", "}",     "(b=", ")",  "[3", "]", "^", "@",
                                           "@?<", ">", "\"n\"", "b7",  "j",  "r",  "A", "i", "d",
                                           "D",   "c", "v",     ":",   "16", "\"", "x"};
  CHECK(rc::check([&] {
    for (int round = 0; round < 10; ++round) {
      std::string text;
      for (int i = *rc::gen::inRange(1, 12); i > 0; --i) text += *rc::gen::elementOf(tokens);
      NSMethodSignature *signature = nil;
      @try {
        signature = [NSMethodSignature signatureWithObjCTypes:text.c_str()];
      } @catch (NSException *exception) {
        RC_ASSERT([exception.name isEqual:NSInvalidArgumentException]);
        continue;
      }
      std::string rebuilt = signature.methodReturnType;
      for (NSUInteger i = 0; i < signature.numberOfArguments; ++i)
        rebuilt.append("0").append([signature getArgumentTypeAtIndex:i]);
      if (text.contains("b7")) continue;  // The separator would lengthen it.
      RC_ASSERT(
          [signature isEqual:[NSMethodSignature signatureWithObjCTypes:(rebuilt + "0").c_str()]]);
    }
  }));
}
