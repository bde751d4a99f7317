// NSAttributedString and NSMutableAttributedString. Only the primitives touch the storage, so a
// subclass may bring its own.
#import <Foundation/NSAttributedString.h>

#include "foundation/attributed/attribute_runs.h"
#include "foundation/support/raise.h"

namespace {

void check_attributed_range(NSRange range, NSUInteger length) {
  if (range.location <= length && range.length <= length - range.location) return;
  graft::raise_range("Range %@ is out of bounds; the attributed string's length is %lu",
                     NSStringFromRange(range), length);
}

graft::Ref<NSDictionary *> frozen_attributes(NSDictionary *attributes) {
  return graft::adopt<NSDictionary *>([attributes ?: @{} copy]);
}

// Visits the part of each run that is in the range. The visitor may change that part's attributes.
template <typename Visit>
void visit_runs(NSAttributedString *string, NSRange range, Visit visit) {
  check_attributed_range(range, string.length);
  for (NSUInteger index = range.location; index < NSMaxRange(range);) {
    NSRange run;
    graft::Ref attributes([string attributesAtIndex:index effectiveRange:&run]);
    run = NSMakeRange(index, MIN(NSMaxRange(run), NSMaxRange(range)) - index);
    visit(attributes.get(), run);
    index += run.length;
  }
}

// One attribute, or with no name the dictionary of them all.
id value_at(NSAttributedString *string, NSString *name, NSUInteger index, NSRange *run) {
  NSDictionary *attributes = [string attributesAtIndex:index effectiveRange:run];
  return name ? attributes[name] : attributes;
}

// The same, with the longest range within the limit that has that value.
id value_over(NSAttributedString *string, NSString *name, NSUInteger index, NSRange *longest,
              NSRange limit) {
  id value = value_at(string, name, index, longest);
  if (!longest) return value;
  check_attributed_range(limit, string.length);
  auto extend_to = [&](NSUInteger neighbour) {
    NSRange run;
    id other = value_at(string, name, neighbour, &run);
    bool is_same = other == value || (other && [value isEqual:other]);
    if (is_same) *longest = NSUnionRange(*longest, run);
    return is_same;
  };
  while (longest->location > limit.location && extend_to(longest->location - 1)) continue;
  while (NSMaxRange(*longest) < NSMaxRange(limit) && extend_to(NSMaxRange(*longest))) continue;
  *longest = NSIntersectionRange(*longest, limit);
  return value;
}

NSString *required_attribute_name(NSString *name) {
  if (!name) graft::raise_invalid_argument("An attribute's name cannot be nil");
  return name;
}

// The block may edit the part that it is given, so what is left is measured again after each call.
void enumerate_values(NSAttributedString *string, NSString *name, NSRange rest,
                      NSAttributedStringEnumerationOptions options,
                      void (^block)(id, NSRange, BOOL *)) {
  check_attributed_range(rest, string.length);
  bool is_reversed = options & NSAttributedStringEnumerationReverse;
  for (BOOL stop = NO; rest.length > 0 && !stop;) {
    NSUInteger index = is_reversed ? NSMaxRange(rest) - 1 : rest.location;
    NSRange part;
    graft::Ref value(options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired
                         ? value_at(string, name, index, &part)
                         : value_over(string, name, index, &part, rest));
    part = NSIntersectionRange(part, rest);
    NSUInteger old_length = string.length;
    block(value.get(), part, &stop);
    rest.length -= part.length;
    if (!is_reversed) rest.location = NSMaxRange(part) + string.length - old_length;
  }
}

}  // namespace

@interface NSAttributedString () {
 @protected
  graft::Ref<NSString *> _text;  // Mutable if the receiver is.
  graft::AttributeRuns _runs;
}
@end

@implementation NSAttributedString

- (instancetype)init {
  if ((self = [super init])) _text = graft::adopt([self graft_newTextFrom:@""]);
  return self;
}

- (NSString *)graft_newTextFrom:(NSString *)string {
  return [string copy];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
  auto owned = graft::adopt(self = [super init]);
  if (!string) graft::raise_invalid_argument("An attributed string cannot be made of nil");
  _text = graft::adopt([self graft_newTextFrom:string]);
  _runs.replace({}, string.length, frozen_attributes(attributes).get());
  return owned.detach();
}

- (instancetype)initWithAttributedString:(NSAttributedString *)other {
  return [self initWithGraftRange:NSMakeRange(0, other.length) of:other];
}

- (instancetype)initWithGraftRange:(NSRange)range of:(NSAttributedString *)other {
  auto owned = graft::adopt(self = [super init]);
  visit_runs(other, range, [&](NSDictionary *attributes, NSRange run) {
    _runs.replace({_runs.length(), 0}, run.length, frozen_attributes(attributes).get());
  });
  _text = graft::adopt([self graft_newTextFrom:[other.string substringWithRange:range] ?: @""]);
  return owned.detach();
}

#pragma mark Primitives

- (NSString *)string {
  return _text.get();
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  check_attributed_range(NSMakeRange(index, 1), _runs.length());
  return graft::autoreleased([_runs.at(index, range) retain]);
}

#pragma mark Reading

- (NSUInteger)length {
  return self.string.length;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRangePointer)range
                            inRange:(NSRange)limit {
  return value_over(self, nil, index, range, limit);
}

- (id)attribute:(NSString *)name atIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  return [self attribute:name
                    atIndex:index
      longestEffectiveRange:range
                    inRange:NSMakeRange(0, self.length)];
}

- (id)attribute:(NSString *)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRangePointer)range
                  inRange:(NSRange)limit {
  return value_over(self, required_attribute_name(name), index, range, limit);
}

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(NS_NOESCAPE void (^)(NSDictionary<NSAttributedStringKey, id> *,
                                                         NSRange, BOOL *))block {
  enumerate_values(self, nil, range, options, block);
}

- (void)enumerateAttribute:(NSString *)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(NS_NOESCAPE void (^)(id, NSRange, BOOL *))block {
  enumerate_values(self, required_attribute_name(name), range, options, block);
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
  return graft::autoreleased([[NSAttributedString alloc] initWithGraftRange:range of:self]);
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
  if (![self.string isEqual:other.string]) return NO;
  NSRange mine, theirs;
  for (NSUInteger index = 0; index < self.length;
       index = MIN(NSMaxRange(mine), NSMaxRange(theirs))) {
    if (![value_at(self, nil, index, &mine) isEqual:value_at(other, nil, index, &theirs)])
      return NO;
  }
  return YES;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSAttributedString class]] && [self isEqualToAttributedString:other];
}

- (NSUInteger)hash {
  return self.string.hash;
}

- (id)copyWithZone:(NSZone *)zone {
  if ([self isMemberOfClass:[NSAttributedString class]]) return [self retain];
  return [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSString *)description {
  NSMutableString *description = [NSMutableString string];
  visit_runs(self, NSMakeRange(0, self.length), [&](NSDictionary *attributes, NSRange run) {
    [description appendFormat:@"%@%@", [self.string substringWithRange:run], attributes];
  });
  return description;
}

@end

@implementation NSMutableAttributedString

- (NSString *)graft_newTextFrom:(NSString *)string {
  return [string mutableCopy];
}

#pragma mark Primitives

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  check_attributed_range(range, _runs.length());
  NSUInteger model = range.length || range.location == 0 ? range.location : range.location - 1;
  NSDictionary *attributes = model < _runs.length() ? _runs.at(model) : @{};
  NSUInteger length = string.length;
  [(NSMutableString *)_text.get() replaceCharactersInRange:range withString:string];
  _runs.replace(range, length, attributes);
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  check_attributed_range(range, _runs.length());
  _runs.replace(range, range.length, frozen_attributes(attributes).get());
}

#pragma mark Editing

- (void)beginEditing {
}

- (void)endEditing {
}

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)other {
  if (!other) graft::raise_invalid_argument("Characters cannot be replaced with nil");
  if (other == self) other = [[self copy] autorelease];
  [self replaceCharactersInRange:range withString:other.string];
  visit_runs(other, NSMakeRange(0, other.length), [&](NSDictionary *attributes, NSRange run) {
    [self setAttributes:attributes range:NSMakeRange(range.location + run.location, run.length)];
  });
}

- (void)setAttributedString:(NSAttributedString *)other {
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withAttributedString:other];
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

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
  visit_runs(self, range, [&](NSDictionary *attributes, NSRange run) {
    if (attributes.count == 0) return [self setAttributes:added range:run];
    auto edited = graft::adopt<NSMutableDictionary *>([attributes mutableCopy]);
    [edited.get() addEntriesFromDictionary:added];
    [self setAttributes:edited.get() range:run];
  });
}

- (void)addAttribute:(NSString *)name value:(id)value range:(NSRange)range {
  if (!value) graft::raise_invalid_argument("The value of the attribute %@ cannot be nil", name);
  [self addAttributes:@{required_attribute_name(name) : value} range:range];
}

- (void)removeAttribute:(NSString *)name range:(NSRange)range {
  visit_runs(self, range, [&](NSDictionary *attributes, NSRange run) {
    if (!attributes[name]) return;
    auto edited = graft::adopt<NSMutableDictionary *>([attributes mutableCopy]);
    [edited.get() removeObjectForKey:name];
    [self setAttributes:edited.get() range:run];
  });
}

@end
