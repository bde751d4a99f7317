// What it takes to observe one key of one class.
#include "foundation/observing/observed_key.h"

#import <Foundation/NSKeyValueObserving.h>

#include "foundation/key_value/accessors.h"
#include "foundation/observing/notifying_class.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

Ref<NSArray *> paths_affecting(Class cls, NSString *key) {
  NSMutableArray *paths = [NSMutableArray array];
  for (NSString *path in [cls keyPathsForValuesAffectingValueForKey:key]) {
    if (![path isKindOfClass:[NSString class]]) {
      raise_inconsistency("%s: the key %@ depends on %@, which is not a key path.",
                          class_getName(cls), key, path);
    }
    [paths addObject:canonical_key(path).get()];
  }
  return Ref<NSArray *>(paths.count > 0 ? paths : nil);
}

// Foundation recognizes its own values by their exact class, and shares some between all users.
bool keeps_its_class(Class cls, const MemberSearch &search) {
  return class_getImageName(cls) == class_getImageName([NSString class]) &&
         ![cls isSubclassOfClass:[NSMutableDictionary class]] && !find_setter_method(search);
}

}  // namespace

ObservedKey ObservedKey::of(id object, NSString *key) {
  return KeyCache<ObservedKey>::look_up(class_of_receiver(object), key);
}

ObservedKey ObservedKey::search(Class cls, NSString *key) {
  // A class object's properties have no automatic announcements and no dependencies.
  if (class_isMetaClass(cls)) return {};

  Class original = NotifyingClass::original_of(cls);
  ObservedKey observed{Nil, [original automaticallyNotifiesObserversForKey:key] != NO,
                       paths_affecting(original, key)};
  MemberSearch search(original, utf8_of(key));
  if (keeps_its_class(original, search)) return observed;

  NotifyingClass &notifying = NotifyingClass::below(original);
  if (observed.is_automatic) override_accessors(notifying, key, search);
  observed.notifying = notifying.subclass();
  return observed;
}

}  // namespace graft
