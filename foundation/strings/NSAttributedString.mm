// NSAttributedString and NSMutableAttributedString.
#import <Foundation/NSAttributedString.h>

#include <algorithm>
#include <vector>

#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

namespace {

// It lasts until the next begins. No run is empty, and neighbours have unequal attributes.
struct AttributeRun {
  NSUInteger start;
  graft::Ref<NSDictionary *> attributes;

  bool has_attributes_of(const AttributeRun &other) const {
    return [attributes.get() isEqualToDictionary:other.attributes.get()];
  }
};
using AttributeRuns = std::vector<AttributeRun>;

AttributeRuns one_run(NSUInteger length, NSDictionary *attributes) {
  if (length == 0) return {};
  return {{0, graft::adopt<NSDictionary *>([attributes ?: @{} copy])}};
}

// The first run that starts at the index or after it.
size_t first_run_from(const AttributeRuns &runs, NSUInteger index) {
  auto is_before = [=](const AttributeRun &run) { return run.start < index; };
  return std::partition_point(runs.begin(), runs.end(), is_before) - runs.begin();
}

void check_attributed_range(NSRange range, NSUInteger length) {
  if (range.location <= length && range.length <= length - range.location) return;
  graft::raise_range("Range %@ is out of bounds; the attributed string's length is %lu",
                     NSStringFromRange(range), length);
}

}  // namespace

@interface NSAttributedString () {
 @protected
  graft::Ref<NSMutableString *> _text;
  AttributeRuns _runs;
}
// Those that the range touches, measured from its start.
- (AttributeRuns)graft_runsInRange:(NSRange)range;
@end

@implementation NSAttributedString

- (instancetype)init {
  return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
  auto owned = graft::adopt(self = [super init]);
  if (!string) graft::raise_invalid_argument("An attributed string cannot be made of nil");
  _text = graft::adopt<NSMutableString *>([string mutableCopy]);
  _runs = one_run(string.length, attributes);
  return owned.detach();
}

- (instancetype)initWithAttributedString:(NSAttributedString *)other {
  if ((self = [self initWithString:other.string ?: @""]) && other) _runs = other->_runs;
  return self;
}

- (NSString *)string {
  return graft::autoreleased([_text.get() copy]);
}

- (NSUInteger)length {
  return _text.get().length;
}

- (NSRange)graft_rangeOfRuns:(size_t)first through:(size_t)last {
  NSUInteger end = last + 1 < _runs.size() ? _runs[last + 1].start : self.length;
  return NSMakeRange(_runs[first].start, end - _runs[first].start);
}

- (size_t)graft_runAtIndex:(NSUInteger)index {
  check_attributed_range(NSMakeRange(index, 1), self.length);
  return first_run_from(_runs, index + 1) - 1;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  size_t run = [self graft_runAtIndex:index];
  if (range) *range = [self graft_rangeOfRuns:run through:run];
  return graft::autoreleased([_runs[run].attributes.get() retain]);
}

- (id)attribute:(NSString *)name atIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  id value = [self attributesAtIndex:index effectiveRange:nullptr][name];
  if (!range) return value;
  auto has_value = [&](size_t run) {
    id other = _runs[run].attributes.get()[name];
    return other == value || [other isEqual:value];
  };
  size_t first = [self graft_runAtIndex:index];
  size_t last = first;
  while (first > 0 && has_value(first - 1)) --first;
  while (last + 1 < _runs.size() && has_value(last + 1)) ++last;
  *range = [self graft_rangeOfRuns:first through:last];
  return value;
}

- (AttributeRuns)graft_runsInRange:(NSRange)range {
  check_attributed_range(range, self.length);
  if (range.length == 0) return {};
  AttributeRuns runs(_runs.begin() + [self graft_runAtIndex:range.location],
                     _runs.begin() + first_run_from(_runs, NSMaxRange(range)));
  for (AttributeRun &run : runs) run.start -= MIN(run.start, range.location);
  return runs;
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
  NSString *text = [_text.get() substringWithRange:range];
  NSAttributedString *part = [[[NSAttributedString alloc] initWithString:text] autorelease];
  part->_runs = [self graft_runsInRange:range];
  return part;
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
  auto same = [](const AttributeRun &first, const AttributeRun &second) {
    return first.start == second.start && first.has_attributes_of(second);
  };
  return other && [_text.get() isEqual:other->_text.get()] &&
         std::equal(_runs.begin(), _runs.end(), other->_runs.begin(), other->_runs.end(), same);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSAttributedString class]] && [self isEqualToAttributedString:other];
}

- (NSUInteger)hash {
  return _text.get().hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSString *)description {
  NSMutableString *description = [NSMutableString string];
  for (size_t run = 0; run < _runs.size(); ++run) {
    NSString *text = [_text.get() substringWithRange:[self graft_rangeOfRuns:run through:run]];
    [description appendFormat:@"%@%@", text, _runs[run].attributes.get()];
  }
  return description;
}

@end

@implementation NSMutableAttributedString

// Puts runs that cover `length` characters in the place of a range. The text is edited afterwards.
- (void)graft_replace:(NSRange)range withRuns:(AttributeRuns)added length:(NSUInteger)length {
  check_attributed_range(range, self.length);
  NSUInteger end = NSMaxRange(range);
  if (end < self.length) added.push_back({length, _runs[[self graft_runAtIndex:end]].attributes});
  for (AttributeRun &run : added) run.start += range.location;

  size_t first = first_run_from(_runs, range.location);
  auto after = _runs.erase(_runs.begin() + first, _runs.begin() + first_run_from(_runs, end + 1));
  for (auto later = after; later != _runs.end(); ++later) later->start += length - range.length;
  _runs.insert(after, added.begin(), added.end());

  auto changed_end = _runs.begin() + first + added.size();
  _runs.erase(std::unique(_runs.begin() + first - (first > 0), changed_end,
                          [](auto &kept, auto &next) { return kept.has_attributes_of(next); }),
              changed_end);
}

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)other {
  NSString *text = other.string;
  if (!text) graft::raise_invalid_argument("Characters cannot be replaced with nil");
  [self graft_replace:range
             withRuns:[other graft_runsInRange:NSMakeRange(0, text.length)]
               length:text.length];
  [_text.get() replaceCharactersInRange:range withString:text];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  NSUInteger model = range.length || range.location == 0 ? range.location : range.location - 1;
  NSDictionary *attributes =
      model < self.length ? [self attributesAtIndex:model effectiveRange:nullptr] : nil;
  auto added = graft::adopt([[NSAttributedString alloc] initWithString:string
                                                            attributes:attributes]);
  [self replaceCharactersInRange:range withAttributedString:added.get()];
}

- (void)appendAttributedString:(NSAttributedString *)other {
  [self insertAttributedString:other atIndex:self.length];
}

- (void)insertAttributedString:(NSAttributedString *)other atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0) withAttributedString:other];
}

- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  [self graft_replace:range withRuns:one_run(range.length, attributes) length:range.length];
}

- (void)graft_editRange:(NSRange)range with:(void (^)(NSMutableDictionary *attributes))edit {
  AttributeRuns runs = [self graft_runsInRange:range];
  for (AttributeRun &run : runs) {
    auto edited = graft::adopt<NSMutableDictionary *>([run.attributes.get() mutableCopy]);
    edit(edited.get());
    run.attributes = graft::adopt<NSDictionary *>([edited.get() copy]);
  }
  [self graft_replace:range withRuns:std::move(runs) length:range.length];
}

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
  [self graft_editRange:range
                   with:^(NSMutableDictionary *attributes) {
                     [attributes addEntriesFromDictionary:added];
                   }];
}

- (void)addAttribute:(NSString *)name value:(id)value range:(NSRange)range {
  [self addAttributes:@{name : value} range:range];
}

- (void)removeAttribute:(NSString *)name range:(NSRange)range {
  [self graft_editRange:range
                   with:^(NSMutableDictionary *attributes) {
                     [attributes removeObjectForKey:name];
                   }];
}

@end
