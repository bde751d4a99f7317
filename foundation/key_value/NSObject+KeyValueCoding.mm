// Key-value coding for every object.
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>

#include "foundation/key_value/accessors.h"
#include "foundation/key_value/collection_proxies.h"
#include "foundation/key_value/key_path.h"
#include "foundation/key_value/send.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

namespace graft {
namespace {

struct Validator {
  SEL selector = nullptr;

  static Validator search(Class cls, NSString *key) {
    return {MemberSearch(cls, utf8_of(key)).selector("validate%K:error:")};
  }
};

template <typename Result>
const Result &look_up_key(id receiver, SEL caller, NSString *key) {
  if (!key) {
    raise_invalid_argument("*** -[%s %s]: the key is nil", object_getClassName(receiver),
                           sel_getName(caller));
  }
  return KeyCache<Result>::look_up(class_of_receiver(receiver), key);
}

// Apart from -valueForKey:, so that a cache hit there needs no stack frame.
[[gnu::noinline]] id search_and_read(id receiver, SEL caller, NSString *key) {
  const Getter &getter = look_up_key<Getter>(receiver, caller, key);
  return getter.read(receiver, key, getter.member);
}

[[noreturn]] void raise_undefined_key(id receiver, SEL caller, NSString *key) {
  NSString *reason =
      [NSString stringWithFormat:
                    @"[<%s %p> %s]: this class is not key value coding-compliant for the key %@.",
                    class_getName([receiver class]), receiver, sel_getName(caller), key];
  NSDictionary *details = @{
    @"NSTargetObjectUserInfoKey" : receiver,
    @"NSUnknownUserInfoKey" : key ? key : NSNull.null,
  };
  @throw [NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:details];
}

// Sends `for_key` if the path is one key, and otherwise `for_path` to the first key's value.
id follow_key_path(id receiver, NSString *key_path, SEL for_key, SEL for_path) {
  KeyPath path = KeyPath::split(key_path);
  if (!path.rest) return send_selector<id>(receiver, for_key, key_path);
  return send_selector<id>([receiver valueForKey:path.first_key.get()], for_path, path.rest.get());
}

}  // namespace
}  // namespace graft

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
  return YES;
}

- (id)valueForKey:(NSString *)key {
  if (!_objc_isTaggedPointer(self)) [[likely]] {
    auto *getter = graft::KeyCache<graft::Getter>::find(graft_classOfHeapObject(self), key);
    if (getter) [[likely]]
      return getter->read(self, key, getter->member);
  }
  return graft::search_and_read(self, _cmd, key);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  const auto &setter = graft::look_up_key<graft::Setter>(self, _cmd, key);
  setter.write(self, value, key, setter.member);
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
  SEL validator = graft::look_up_key<graft::Validator>(self, _cmd, key).selector;
  if (!validator) return YES;
  return graft::send_selector<BOOL>(self, validator, value, error);
}

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
  return graft::make_mutating_proxy(self, key, graft::ToManyShape::kArray);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
  return graft::make_mutating_proxy(self, key, graft::ToManyShape::kOrderedSet);
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
  return graft::make_mutating_proxy(self, key, graft::ToManyShape::kSet);
}

- (id)valueForKeyPath:(NSString *)keyPath {
  return graft::follow_key_path(self, keyPath, @selector(valueForKey:), _cmd);
}

- (void)setValue:(id)value forKeyPath:(NSString *)keyPath {
  auto path = graft::KeyPath::split(keyPath);
  if (!path.rest) return [self setValue:value forKey:keyPath];
  [[self valueForKey:path.first_key.get()] setValue:value forKeyPath:path.rest.get()];
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)keyPath error:(out NSError **)error {
  auto path = graft::KeyPath::split(keyPath);
  if (!path.rest) return [self validateValue:value forKey:keyPath error:error];
  id next = [self valueForKey:path.first_key.get()];
  return [next validateValue:value forKeyPath:path.rest.get() error:error];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
  return graft::follow_key_path(self, keyPath, @selector(mutableArrayValueForKey:), _cmd);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath {
  return graft::follow_key_path(self, keyPath, @selector(mutableOrderedSetValueForKey:), _cmd);
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
  return graft::follow_key_path(self, keyPath, @selector(mutableSetValueForKey:), _cmd);
}

- (id)valueForUndefinedKey:(NSString *)key {
  graft::raise_undefined_key(self, _cmd, key);
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  graft::raise_undefined_key(self, _cmd, key);
}

- (void)setNilValueForKey:(NSString *)key {
  graft::raise_invalid_argument(
      "[<%s %p> setNilValueForKey]: could not set nil as the value for the key %@.",
      class_getName([self class]), self, key);
}

- (NSDictionary *)dictionaryWithValuesForKeys:(NSArray *)keys {
  NSMutableDictionary *values = [NSMutableDictionary dictionaryWithCapacity:keys.count];
  for (NSString *key in keys) {
    id value = [self valueForKey:key];
    values[key] = value ? value : NSNull.null;
  }
  return values;
}

- (void)setValuesForKeysWithDictionary:(NSDictionary *)values {
  for (NSString *key in values) {
    id value = values[key];
    [self setValue:value == NSNull.null ? nil : value forKey:key];
  }
}

@end
