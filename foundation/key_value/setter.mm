// The search order of -setValue:forKey:, and a way to write each thing that it can find.
#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueCoding.h>

#include <cstring>

#include "foundation/key_value/accessors.h"
#include "foundation/key_value/boxing.h"
#include "foundation/observing/announce.h"
#include "foundation/strings/string_access.h"

namespace graft {
namespace {

Buffer<char> bytes_of_value(id value, const char *encoding) {
  Buffer<char> bytes(parse_type(encoding).size);
  unbox_bytes(value, encoding, bytes.data());
  return bytes;
}

template <typename T>
void write_with_method(id receiver, id value, NSString *key, const Member &member) {
  if (!std::is_same_v<T, id> && !value) return [receiver setNilValueForKey:key];
  if constexpr (std::is_same_v<T, OpaqueBytes>) {
    NSMethodSignature *signature = member.type.get();
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = member.selector;
    Buffer<char> bytes = bytes_of_value(value, [signature getArgumentTypeAtIndex:2]);
    [invocation setArgument:bytes.data() atIndex:2];
    [invocation invokeWithTarget:receiver];
  } else {
    Member setter{member.method, member.selector, nullptr, {}};
    setter.call<void>(receiver, unbox_scalar<T>(value));
  }
}

// With no setter to do it, this tells the observers.
template <typename Store>
void write_and_announce(id receiver, NSString *key, Store store) {
  if (!is_announced_automatically(receiver, key)) return store();
  announce_enclosing(receiver, key, kSetting, store);
}

void write_undefined(id receiver, id value, NSString *key, const Member &) {
  write_and_announce(receiver, key, [&] { [receiver setValue:value forUndefinedKey:key]; });
}

template <typename T>
void write_variable(id receiver, id value, NSString *key, const Member &cached) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): user code may empty the cache.
  Member member = cached;
  if (!allows_direct_access(receiver)) return write_undefined(receiver, value, key, member);
  if (!std::is_same_v<T, id> && !value) return [receiver setNilValueForKey:key];
  void *address = address_of_variable(receiver, member.variable);
  if constexpr (std::is_same_v<T, id>) {
    write_and_announce(receiver, key,
                       [&] { object_setIvarWithStrongDefault(receiver, member.variable, value); });
  } else if constexpr (std::is_same_v<T, OpaqueBytes>) {
    Buffer<char> bytes = bytes_of_value(value, [member.type.get() UTF8String]);
    write_and_announce(receiver, key, [&] { memcpy(address, bytes.data(), bytes.size()); });
  } else {
    T scalar = unbox_scalar<T>(value);
    write_and_announce(receiver, key, [&] { *static_cast<T *>(address) = scalar; });
  }
}

}  // namespace

Setter Setter::search(Class cls, NSString *key) {
  MemberSearch search(cls, utf8_of(key));
  if (Method method = find_setter_method(search)) {
    auto choose = []<typename T>(T) { return &write_with_method<T>; };
    return {visit_encoded_type(last_argument_type(method), choose), Member::of(method)};
  }
  if (Ivar variable = search.variable(is_boxable)) {
    auto choose = []<typename T>(T) { return &write_variable<T>; };
    return {visit_encoded_type(ivar_getTypeEncoding(variable), choose), Member::of(variable)};
  }
  return {write_undefined, {}};
}

}  // namespace graft
