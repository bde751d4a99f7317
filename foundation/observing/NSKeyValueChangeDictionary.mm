// The dictionary that an observer receives: five fields, which are cheaper to fill than a table.
#include "foundation/observing/NSKeyValueChangeDictionary.h"

#import <Foundation/NSValue.h>

#include <initializer_list>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

static NSKeyValueChangeKey const kChangeKeys[] = {
    NSKeyValueChangeNewKey, NSKeyValueChangeOldKey, NSKeyValueChangeKindKey,
    NSKeyValueChangeIndexesKey, NSKeyValueChangeNotificationIsPriorKey};

@interface NSKeyValueChangeDictionary : NSDictionary {
 @package
  graft::ChangeReport _report;
}
@end

// Plain fields spare each change the runtime's search for C++ constructors and destructors.
template <typename Visit>
static void for_each_object_in_report(const graft::ChangeReport &report, Visit visit) {
  for (id object : {static_cast<id>(report.indexes), report.old_value, report.new_value}) {
    if (object && !_objc_isTaggedPointer(object)) visit(object);
  }
}

@implementation NSKeyValueChangeDictionary

- (void)dealloc {
  for_each_object_in_report(_report, objc_release);
  [super dealloc];
}

- (NSUInteger)count {
  return 1 + bool(_report.indexes) + bool(_report.old_value) + bool(_report.new_value) +
         _report.is_prior;
}

- (id)objectForKey:(id)key {
  if (key == NSKeyValueChangeNewKey) return _report.new_value;
  if (key == NSKeyValueChangeOldKey) return _report.old_value;
  if (key == NSKeyValueChangeKindKey) return @(_report.kind);
  if (key == NSKeyValueChangeIndexesKey) return _report.indexes;
  if (key == NSKeyValueChangeNotificationIsPriorKey) return _report.is_prior ? @YES : nil;
  for (NSKeyValueChangeKey constant : kChangeKeys) {
    if ([constant isEqual:key]) return [self objectForKey:constant];
  }
  return nil;
}

- (NSEnumerator *)keyEnumerator {
  NSMutableArray *keys = [NSMutableArray array];
  for (NSKeyValueChangeKey key : kChangeKeys) {
    if ([self objectForKey:key]) [keys addObject:key];
  }
  return [keys objectEnumerator];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

graft::Ref<NSDictionary *> graft::make_change_dictionary(const ChangeReport &report) {
  NSKeyValueChangeDictionary *dictionary =
      class_createInstance([NSKeyValueChangeDictionary class], 0);
  dictionary->_report = report;
  for_each_object_in_report(report, objc_retain);
  return adopt<NSDictionary *>(dictionary);
}
