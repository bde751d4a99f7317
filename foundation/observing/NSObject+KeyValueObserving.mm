// Key-value observing for every object.
#import <Foundation/NSKeyValueObserving.h>

#include "foundation/key_value/member_search.h"
#include "foundation/key_value/send.h"
#include "foundation/observing/announce.h"
#include "foundation/observing/registration.h"
#include "foundation/observing/watch_plan.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

// A class can override -setObservationInfo: to keep the pointer itself.
void share_observation_info(id object) {
  SEL setter = @selector(setObservationInfo:);
  if (class_getMethodImplementation(object_getClass(object), setter) !=
      class_getMethodImplementation([NSObject class], setter)) {
    [object setObservationInfo:Observations::of(object).info()];
  }
}

bool is_ending(id object) {
  return object && !_objc_isTaggedPointer(object) && _objc_rootIsDeallocating(object);
}

void remove_key_value_observer(id object, SEL caller, id observer, NSString *path,
                               void *const *context) {
  Observations *observations = path ? Observations::find(object) : nullptr;
  if (auto removed = observations
                         ? observations->take_registration(observer, HashedKey(path), context)
                         : nullptr) {
    removed->cancel();
    return share_observation_info(object);
  }
  // The end of either side has cancelled the registration already.
  if (is_ending(object) || is_ending(observer)) return;
  check_observable(object, sel_getName(caller), path);
  raise_range(
      "Cannot remove an observer <%s %p> for the key path \"%@\" from <%s %p> because it is not "
      "registered as an observer.",
      class_getName([observer class]), observer, path, class_getName([object class]), object);
}

SEL class_method_for_key(Class cls, const char *pattern, NSString *key) {
  return MemberSearch(object_getClass(cls), utf8_of(key)).selector(pattern);
}

}  // namespace
}  // namespace graft

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  graft::raise_inconsistency(
      "%@: An -observeValueForKeyPath:ofObject:change:context: message was received but not "
      "handled.\nKey path: %@\nObserved object: %@\nChange: %@\nContext: %p",
      self, keyPath, object, change, context);
}

@end

@implementation NSObject (NSKeyValueObserverRegistration)

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)keyPath
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
  if (!observer || !keyPath) {
    graft::raise_invalid_argument("*** -[%s %s]: the %s is nil", class_getName([self class]),
                                  sel_getName(_cmd), observer ? "key path" : "observer");
  }
  graft::check_observable(self, sel_getName(_cmd), keyPath);
  auto registration = graft::Registration::add(self, observer, keyPath, options, context);
  graft::share_observation_info(self);
  if (!(options & NSKeyValueObservingOptionInitial)) return;

  bool wants_value = options & NSKeyValueObservingOptionNew;
  id value = wants_value ? graft::kSetting.added_part(registration->value(self)) : nil;
  registration->deliver(self, {NSKeyValueChangeSetting, nil, nil, value, false});
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void *)context {
  graft::remove_key_value_observer(self, _cmd, observer, keyPath, &context);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath {
  graft::remove_key_value_observer(self, _cmd, observer, keyPath, nullptr);
}

@end

@implementation NSArray (NSKeyValueObserverRegistration)

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)keyPath
               options:(NSKeyValueObservingOptions)options
               context:(void *)context {
  for (id object in [self objectsAtIndexes:indexes]) {
    [object addObserver:observer forKeyPath:keyPath options:options context:context];
  }
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath
                 context:(void *)context {
  for (id object in [self objectsAtIndexes:indexes]) {
    [object removeObserver:observer forKeyPath:keyPath context:context];
  }
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath {
  for (id object in [self objectsAtIndexes:indexes])
    [object removeObserver:observer forKeyPath:keyPath];
}

@end

// A did-change method's details repeat those of its will-change, which are the ones used.
@implementation NSObject (NSKeyValueObserverNotification)

- (void)willChangeValueForKey:(NSString *)key {
  graft::begin_change(self, key, graft::kSetting);
}

- (void)didChangeValueForKey:(NSString *)key {
  graft::finish_change(self, key);
}

- (void)willChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  graft::begin_change(self, key, graft::Mutation::at_indexes(kind, indexes));
}

- (void)didChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  graft::finish_change(self, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)kind
                 usingObjects:(NSSet *)objects {
  graft::begin_change(self, key, graft::Mutation::of_set(kind, objects));
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)kind
                usingObjects:(NSSet *)objects {
  graft::finish_change(self, key);
}

@end

@implementation NSObject (NSKeyValueObservingCustomization)

+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  SEL specific = graft::class_method_for_key(self, "keyPathsForValuesAffecting%K", key);
  return specific ? graft::send_selector<id>(self, specific) : [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  SEL specific = graft::class_method_for_key(self, "automaticallyNotifiesObserversOf%K", key);
  return specific ? graft::send_selector<BOOL>(self, specific) : YES;
}

- (void *)observationInfo {
  graft::Observations *observations = graft::Observations::find(self);
  return observations ? observations->info() : nullptr;
}

- (void)setObservationInfo:(void *)info {
  if (info || graft::Observations::find(self)) graft::Observations::of(self).set_info(info);
}

@end
