// The dictionary that an observer receives: five fields, which are cheaper to fill than a table.
#include "foundation/observing/NSKeyValueChangeDictionary.h"

#import <Foundation/NSValue.h>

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

@implementation NSKeyValueChangeDictionary

- (NSUInteger)count {
  return 1 + bool(_report.indexes) + bool(_report.old_value) + bool(_report.new_value) +
         _report.is_prior;
}

- (id)objectForKey:(id)key {
  if (key == NSKeyValueChangeNewKey) return _report.new_value.get();
  if (key == NSKeyValueChangeOldKey) return _report.old_value.get();
  if (key == NSKeyValueChangeKindKey) return @(_report.kind);
  if (key == NSKeyValueChangeIndexesKey) return _report.indexes.get();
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

graft::Ref<NSDictionary *> graft::make_change_dictionary(ChangeReport &&report) {
  NSKeyValueChangeDictionary *dictionary =
      class_createInstance([NSKeyValueChangeDictionary class], 0);
  dictionary->_report = std::move(report);
  return adopt<NSDictionary *>(dictionary);
}
