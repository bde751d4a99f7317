// NSIndexSet and NSMutableIndexSet, over IndexRanges.
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSString.h>

#include "foundation/collections/index_ranges.h"
#include "foundation/collections/request.h"
#include "foundation/support/ref.h"

using graft::IndexRanges;
using graft::Request;

namespace {

using IndexRun = IndexRanges::Range;

constexpr NSRange kEveryIndex = {0, NSNotFound};

IndexRun clamped_run(NSRange range) {
  size_t begin = std::min(range.location, IndexRanges::kNone);
  return {begin, begin + std::min(range.length, IndexRanges::kNone - begin)};
}

IndexRun checked_run(Request request, NSRange range) {
  IndexRun run = clamped_run(range);
  if (run.length() != range.length) {
    request.refuse_range("Range {%lu, %lu} exceeds maximum index value of NSNotFound - 1",
                         range.location, range.length);
  }
  return run;
}

NSUInteger first_index_in(const IndexRanges &ranges, IndexRun window) {
  IndexRun run = ranges.first_in(window);
  return run.length() == 0 ? NSNotFound : run.begin;
}

NSUInteger last_index_in(const IndexRanges &ranges, IndexRun window) {
  IndexRun run = ranges.last_in(window);
  return run.length() == 0 ? NSNotFound : run.end - 1;
}

}  // namespace

@interface NSIndexSet () {
 @package
  IndexRanges _ranges;
}
@end

@implementation NSIndexSet

+ (instancetype)indexSet {
  return graft::autoreleased([[self alloc] init]);
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index {
  return graft::autoreleased([[self alloc] initWithIndex:index]);
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
  return graft::autoreleased([[self alloc] initWithIndexesInRange:range]);
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
  auto set = graft::adopt<NSIndexSet *>([super init]);
  set.get()->_ranges.add(checked_run({set.get(), _cmd}, range));
  return set.detach();
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other {
  auto set = graft::adopt<NSIndexSet *>([super init]);
  Request(set.get(), _cmd).check_kind(other, [NSIndexSet class]);
  if (other) set.get()->_ranges = other->_ranges;
  return set.detach();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

#pragma mark Querying

- (NSUInteger)count {
  return _ranges.count();
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range {
  return _ranges.count_in(clamped_run(range));
}

- (NSUInteger)hash {
  return self.count + self.firstIndex + self.lastIndex;
}

- (BOOL)isEqual:(id)other {
  return [self isEqualToIndexSet:other];
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other {
  return [other isKindOfClass:[NSIndexSet class]] && _ranges == other->_ranges;
}

- (BOOL)containsIndex:(NSUInteger)index {
  return index < NSNotFound && _ranges.ranges().contains({index, index + 1});
}

- (BOOL)containsIndexes:(NSIndexSet *)other {
  Request(self, _cmd).check_kind(other, [NSIndexSet class]);
  if (!other) return YES;
  for (IndexRun run : other->_ranges.ranges()) {
    if (_ranges.first_in(run) != run) return NO;
  }
  return YES;
}

- (BOOL)containsIndexesInRange:(NSRange)range {
  return range.length != 0 && _ranges.first_in(clamped_run(range)).length() == range.length;
}

- (BOOL)intersectsIndexesInRange:(NSRange)range {
  return _ranges.first_in(clamped_run(range)).length() != 0;
}

- (NSUInteger)firstIndex {
  return _ranges.count() == 0 ? NSNotFound : _ranges.ranges().begin()->begin;
}

- (NSUInteger)lastIndex {
  return _ranges.count() == 0 ? NSNotFound : _ranges.ranges().rbegin()->end - 1;
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
  return index >= NSNotFound ? NSNotFound : [self indexGreaterThanOrEqualToIndex:index + 1];
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
  return first_index_in(_ranges, {index, NSNotFound});
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
  return last_index_in(_ranges, {0, index});
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
  return [self indexLessThanIndex:index >= NSNotFound ? NSNotFound : index + 1];
}

- (NSUInteger)getIndexes:(NSUInteger *)buffer
                maxCount:(NSUInteger)capacity
            inIndexRange:(NSRangePointer)range {
  IndexRun window = clamped_run(range ? *range : kEveryIndex);
  NSUInteger count = 0;
  auto run = _ranges.first_ending_after(window.begin);
  for (; count < capacity && run != _ranges.ranges().end() && run->begin < window.end; ++run) {
    size_t end = std::min(run->end, window.end);
    for (window.begin = std::max(run->begin, window.begin); window.begin < end && count < capacity;)
      buffer[count++] = window.begin++;
  }
  if (range) *range = NSMakeRange(window.begin, window.length());
  return count;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithFormat:@"<%@: %p>", self.class, self];
  if (_ranges.count() == 0) return [text stringByAppendingString:@"(no indexes)"];
  [text appendFormat:@"[number of indexes: %zu (in %zu ranges), indexes: (", _ranges.count(),
                     _ranges.ranges().size()];
  const char *separator = "";
  for (IndexRun run : _ranges.ranges()) {
    [text appendFormat:@"%s%zu", std::exchange(separator, " "), run.begin];
    if (run.length() > 1) [text appendFormat:@"-%zu", run.end - 1];
  }
  return [text stringByAppendingString:@")]"];
}

#pragma mark Enumerating

- (void)enumerateRangesUsingBlock:(NS_NOESCAPE void (^)(NSRange, BOOL *))block {
  [self enumerateRangesInRange:kEveryIndex options:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options
                        usingBlock:(NS_NOESCAPE void (^)(NSRange, BOOL *))block {
  [self enumerateRangesInRange:kEveryIndex options:options usingBlock:block];
}

// Searches afresh for each range, so the block may edit the set.
- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(NS_NOESCAPE void (^)(NSRange, BOOL *))block {
  Request(self, _cmd).check_not_nil(block, "block");
  graft::Ref<> keptAlive(self);
  bool isReversed = options & NSEnumerationReverse;
  IndexRun window = clamped_run(range);
  window.end = std::min(window.end, self.lastIndex + 1);
  for (BOOL stop = NO; !stop;) {
    IndexRun run = isReversed ? _ranges.last_in(window) : _ranges.first_in(window);
    if (run.length() == 0) break;
    window = isReversed ? IndexRun{window.begin, run.begin} : IndexRun{run.end, window.end};
    block(NSMakeRange(run.begin, run.length()), &stop);
  }
}

- (void)enumerateIndexesUsingBlock:(NS_NOESCAPE void (^)(NSUInteger, BOOL *))block {
  [self enumerateIndexesInRange:kEveryIndex options:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE void (^)(NSUInteger, BOOL *))block {
  [self enumerateIndexesInRange:kEveryIndex options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(NS_NOESCAPE void (^)(NSUInteger, BOOL *))block {
  Request(self, _cmd).check_not_nil(block, "block");
  auto visitRun = ^(NSRange run, BOOL *stop) {
    for (NSUInteger i = 0; i < run.length && !*stop; ++i) {
      block(options & NSEnumerationReverse ? NSMaxRange(run) - 1 - i : run.location + i, stop);
    }
  };
  [self enumerateRangesInRange:range options:options usingBlock:visitRun];
}

- (NSUInteger)indexPassingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  return [self indexInRange:kEveryIndex options:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  return [self indexInRange:kEveryIndex options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  Request(self, _cmd).check_not_nil(test, "block");
  __block NSUInteger found = NSNotFound;
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (!test(index, stop)) return;
                       found = index;
                       *stop = YES;
                     }];
  return found;
}

- (NSIndexSet *)indexesPassingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  return [self indexesInRange:kEveryIndex options:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  return [self indexesInRange:kEveryIndex options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE BOOL (^)(NSUInteger, BOOL *))test {
  Request(self, _cmd).check_not_nil(test, "block");
  NSIndexSet *passed = [NSIndexSet indexSet];
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop)) passed->_ranges.add({index, index + 1});
                     }];
  return passed;
}

@end

@implementation NSMutableIndexSet

- (id)copyWithZone:(NSZone *)zone {
  return [[NSIndexSet alloc] initWithIndexSet:self];
}

- (void)addIndex:(NSUInteger)index {
  [self addIndexesInRange:NSMakeRange(index, 1)];
}

- (void)addIndexes:(NSIndexSet *)other {
  Request(self, _cmd).check_kind(other, [NSIndexSet class]);
  if (other) _ranges.add(other->_ranges);
}

- (void)addIndexesInRange:(NSRange)range {
  _ranges.add(checked_run({self, _cmd}, range));
}

- (void)removeIndex:(NSUInteger)index {
  [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexes:(NSIndexSet *)other {
  Request(self, _cmd).check_kind(other, [NSIndexSet class]);
  if (other) _ranges.remove(other->_ranges);
}

- (void)removeIndexesInRange:(NSRange)range {
  _ranges.remove(clamped_run(range));
}

- (void)removeAllIndexes {
  _ranges = {};
}

- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta {
  NSUInteger last = self.lastIndex;
  if (delta > 0 && last != NSNotFound && last >= index && last + delta >= NSNotFound) {
    Request(self, _cmd).refuse_range("shift would push an index past NSNotFound - 1");
  }
  _ranges.shift(index, delta);
}

@end
