// NSSortDescriptor, and sorting collections by a list of descriptors.
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSSortDescriptor.h>
#import <Foundation/NSString.h>

#include "foundation/collections/equality.h"
#include "foundation/collections/ordered_set_cluster.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/block_ref.h"

using graft::ObjectDeque;
using graft::Ref;

@implementation NSSortDescriptor {
  Ref<NSString *> _key;
  Ref<NSComparator> _comparator;
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending {
  return graft::autoreleased([[self alloc] initWithKey:key ascending:ascending]);
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                             selector:(SEL)selector {
  return graft::autoreleased([[self alloc] initWithKey:key ascending:ascending selector:selector]);
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator {
  return graft::autoreleased([[self alloc] initWithKey:key
                                             ascending:ascending
                                            comparator:comparator]);
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
  return [self initWithKey:key ascending:ascending selector:@selector(compare:)];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
  if (!(self = [super init])) return nil;
  _key = graft::adopt<NSString *>([key copy]);
  _ascending = ascending;
  _selector = selector ?: @selector(compare:);
  return self;
}

- (instancetype)initWithKey:(NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)comparator {
  self = [self initWithKey:key ascending:ascending];
  if (self && comparator) {
    _comparator = graft::copy_of_block(comparator);
    _selector = nullptr;
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)key {
  return _key.get();
}

- (NSComparator)comparator {
  if (_comparator) return _comparator.get();
  SEL selector = _selector;
  return [[^(id a, id b) {
    return graft::compare_with_selector(a, selector, b);
  } copy] autorelease];
}

- (id)reversedSortDescriptor {
  if (_comparator) {
    return [self.class sortDescriptorWithKey:self.key
                                   ascending:!_ascending
                                  comparator:_comparator.get()];
  }
  return [self.class sortDescriptorWithKey:self.key ascending:!_ascending selector:_selector];
}

- (id)graft_valueOfObject:(id)object {
  return _key ? [object valueForKeyPath:_key.get()] : object;
}

// For a selector, nil and NSNull come before everything else.
- (NSComparisonResult)graft_compareValue:(id)first toValue:(id)second {
  NSInteger order;
  if (_comparator) {
    order = _comparator.get()(first, second);
  } else {
    id null = [NSNull null];
    bool hasFirst = first && first != null;
    bool hasSecond = second && second != null;
    order = hasFirst && hasSecond ? graft::compare_with_selector(first, _selector, second)
                                  : hasFirst - hasSecond;
  }
  NSInteger sign = (order > 0) - (order < 0);
  return static_cast<NSComparisonResult>(_ascending ? sign : -sign);
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
  return [self graft_compareValue:[self graft_valueOfObject:first]
                          toValue:[self graft_valueOfObject:second]];
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSSortDescriptor class]]) return NO;
  NSSortDescriptor *other = object;
  return _ascending == other->_ascending && _selector == other->_selector &&
         _comparator.get() == other->_comparator.get() && graft::objects_equal(self.key, other.key);
}

- (NSUInteger)hash {
  return self.key.hash + _ascending;
}

- (NSString *)description {
  NSString *order = _comparator ? [NSString stringWithFormat:@"BLOCK(%p)", _comparator.get()]
                                : NSStringFromSelector(_selector);
  return [NSString stringWithFormat:@"(%@, %s, NO, %@)", self.key,
                                    _ascending ? "ascending" : "descending", order];
}

@end

namespace {

// One descriptor's order over a list. It reads each object's value once, when first needed.
class DescriptorOrder {
 public:
  DescriptorOrder(NSSortDescriptor *descriptor, const ObjectDeque &objects)
      : descriptor_(descriptor), objects_(objects), values_(objects.size()) {
    SEL selector = @selector(compareObject:toObject:);
    is_overridden_ = [descriptor methodForSelector:selector] !=
                     [NSSortDescriptor instanceMethodForSelector:selector];
  }

  NSComparisonResult compare(size_t first, size_t second) {
    if (is_overridden_)
      return [descriptor_ compareObject:objects_[first] toObject:objects_[second]];
    return [descriptor_ graft_compareValue:value(first) toValue:value(second)];
  }

 private:
  id value(size_t index) {
    Ref<> &value = values_[index];
    if (!value) value = Ref<>([descriptor_ graft_valueOfObject:objects_[index]]);
    return value.get();
  }

  NSSortDescriptor *descriptor_;
  const ObjectDeque &objects_;
  graft::Buffer<Ref<>> values_;
  bool is_overridden_;
};

ObjectDeque sorted_by_descriptors(id collection, SEL caller, NSArray *descriptor_array) {
  ObjectDeque descriptors = graft::Request(collection, caller).contents_of(descriptor_array);
  ObjectDeque objects = graft::snapshot(collection);
  graft::Buffer<DescriptorOrder> orders;
  for (id descriptor : descriptors) orders.emplace_back(descriptor, objects);
  graft::sort_by_position(objects, [&](size_t earlier, size_t later) {
    for (DescriptorOrder &order : orders) {
      if (NSComparisonResult result = order.compare(earlier, later)) return result > 0;
    }
    return false;
  });
  return objects;
}

NSArray *array_sorted_by_descriptors(id collection, SEL caller, NSArray *descriptors) {
  return [graft::make_array(sorted_by_descriptors(collection, caller, descriptors)) autorelease];
}

}  // namespace

@implementation NSArray (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return array_sorted_by_descriptors(self, _cmd, descriptors);
}
@end

@implementation NSSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return array_sorted_by_descriptors(self, _cmd, descriptors);
}
@end

@implementation NSOrderedSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
  return array_sorted_by_descriptors(self, _cmd, descriptors);
}
@end

@implementation NSMutableArray (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
  [self setArray:array_sorted_by_descriptors(self, _cmd, descriptors)];
}
@end

@implementation NSMutableOrderedSet (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
  ObjectDeque objects = sorted_by_descriptors(self, _cmd, descriptors);
  graft::replace_in_ordered_set(self, NSMakeRange(0, self.count), objects);
}
@end
