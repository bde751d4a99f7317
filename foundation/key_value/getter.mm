// The search order of -valueForKey:, and a way to read each thing that it can find.
#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/accessors.h"
#include "foundation/key_value/boxing.h"
#include "foundation/key_value/collection_proxies.h"
#include "foundation/strings/string_access.h"

namespace graft {
namespace {

template <typename T>
id read_with_method(id receiver, NSString *, const Member &member) {
  if constexpr (std::is_same_v<T, OpaqueBytes>) {
    NSMethodSignature *signature = member.type.get();
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = member.selector;
    [invocation invokeWithTarget:receiver];
    Buffer<char> bytes(signature.methodReturnLength);
    [invocation getReturnValue:bytes.data()];
    return [NSValue valueWithBytes:bytes.data() objCType:signature.methodReturnType];
  } else {
    return box_scalar(member.call<T>(receiver));
  }
}

template <typename T>
id read_variable(id receiver, NSString *key, const Member &cached) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): user code may empty the cache.
  Member member = cached;
  if (!allows_direct_access(receiver)) return [receiver valueForUndefinedKey:key];
  const void *address = address_of_variable(receiver, member.variable);
  if constexpr (std::is_same_v<T, id>) {
    return object_getIvar(receiver, member.variable);
  } else if constexpr (std::is_same_v<T, OpaqueBytes>) {
    return [NSValue valueWithBytes:address objCType:[member.type.get() UTF8String]];
  } else {
    return box_scalar(*static_cast<const T *>(address));
  }
}

id read_to_many(id receiver, NSString *key, const Member &) {
  return make_reading_proxy(receiver, key);
}

id read_undefined(id receiver, NSString *key, const Member &) {
  return [receiver valueForUndefinedKey:key];
}

bool returns_boxable(Method method) { return is_boxable(method_getTypeEncoding(method)); }

}  // namespace

Getter Getter::search(Class cls, NSString *key) {
  MemberSearch search(cls, utf8_of(key));
  Method method = search.first_method({"get%K", "%k", "is%K", "_get%K", "_%k"}, [](Method found) {
    return method_getNumberOfArguments(found) == 2 && returns_boxable(found);
  });
  if (method) {
    auto choose = []<typename T>(T) { return &read_with_method<T>; };
    return {visit_encoded_type(method_getTypeEncoding(method), choose), Member::of(method)};
  }
  if (ToManyReaders(search).shape() != ToManyShape::kNone) return {read_to_many, {}};
  if (Ivar variable = search.variable(is_boxable)) {
    auto choose = []<typename T>(T) { return &read_variable<T>; };
    return {visit_encoded_type(ivar_getTypeEncoding(variable), choose), Member::of(variable)};
  }
  return {read_undefined, {}};
}

}  // namespace graft
