// Random edits of collections, checked against standard containers.
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#import "tests/support/foundation_test.h"

namespace {

using Numbers = std::vector<size_t>;

// RapidCheck generates and shrinks a list of numbers; the properties read their choices from it.
class Choices {
 public:
  explicit Choices(const Numbers &numbers) : numbers_(numbers) {}
  bool remain() const { return next_ < numbers_.size(); }
  size_t below(size_t limit) { return remain() ? numbers_[next_++] % limit : 0; }

  NSRange range_within(size_t count) {
    size_t location = below(count + 1);
    return NSMakeRange(location, below(std::min<size_t>(count - location, 6) + 1));
  }

 private:
  const Numbers &numbers_;
  size_t next_ = 0;
};

bool holds(const char *name, void (*property)(Choices &)) {
  return rc::check(name, [=] {
    Numbers numbers = *rc::gen::scale(
        6, rc::gen::container<Numbers>(rc::gen::resize(100, rc::gen::inRange<size_t>(0, 1000))));
    Choices choices(numbers);
    @autoreleasepool {
      property(choices);
    }
  });
}

// Tagged numbers, strings and objects that need messages, in turn.
id element(size_t value) {
  if (value % 3 == 0) return @(value);
  return value % 3 == 1 ? [NSString stringWithFormat:@"element number %zu", value] : @[ @(value) ];
}

template <typename Model>
NSArray *elements(const Model &model) {
  NSMutableArray *array = [NSMutableArray array];
  for (size_t value : model) [array addObject:element(value)];
  return array;
}

// `list` is a mutable array, or an ordered set if it is `distinct`.
void edit_list(Choices &choices, id list, Numbers &model, bool distinct) {
  size_t value = choices.below(200);
  bool accepts = !distinct || std::count(model.begin(), model.end(), value) == 0;
  NSRange range = choices.range_within(model.size());
  auto at = model.begin() + range.location;
  switch (choices.below(9)) {
    case 0:
      [list removeObjectsInRange:range];
      model.erase(at, at + range.length);
      break;
    case 1:
      [list removeObject:element(value)];
      std::erase(model, value);
      break;
    case 2:
      if (range.length == 0) break;
      [list replaceObjectAtIndex:range.location withObject:element(value)];
      if (accepts) *at = value;
      break;
    case 3:
      if (range.length == 0) break;
      [list exchangeObjectAtIndex:range.location withObjectAtIndex:value % model.size()];
      std::swap(*at, model[value % model.size()]);
      break;
    case 4: {
      NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
      for (size_t i = range.location; i < model.size(); i += value + 1) [indexes addIndex:i];
      NSArray *taken = [list objectsAtIndexes:indexes];
      [list removeObjectsAtIndexes:indexes];
      [list insertObjects:taken atIndexes:indexes];
      break;
    }
    case 5:
      for (size_t added = value; added < value + 5; ++added) {
        if (!distinct || std::count(model.begin(), model.end(), added) == 0) model.push_back(added);
      }
      [list
          addObjectsFromArray:elements(Numbers{value, value + 1, value + 2, value + 3, value + 4})];
      break;
    case 6:
      if (range.length == 0) break;
      if (value % 2) at = model.begin();
      [list removeObjectAtIndex:at - model.begin()];
      model.erase(at);
      break;
    default:
      if (value % 2) at = model.begin();
      [list insertObject:element(value) atIndex:at - model.begin()];
      if (accepts) model.insert(at, value);
  }
}

void list_matches_vector(Choices &choices, id list, bool distinct) {
  Numbers model;
  while (choices.remain()) edit_list(choices, list, model, distinct);
  RC_ASSERT([[list objectEnumerator].allObjects isEqual:elements(model)]);
  for (size_t value = 0; value < 50; ++value) {
    size_t index = std::find(model.begin(), model.end(), value) - model.begin();
    RC_ASSERT([list indexOfObject:element(value)] == (index == model.size() ? NSNotFound : index));
  }
}

void tables_match_map(Choices &choices) {
  std::map<size_t, size_t> model;
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  NSMapTable *map = [NSMapTable strongToStrongObjectsMapTable];
  NSMutableSet *keys = [NSMutableSet set];
  while (choices.remain()) {
    size_t key = choices.below(60);
    size_t value = choices.below(100);
    if (value == 0) dictionary = [[dictionary copy] mutableCopy];
    if (value < 40) {
      model.erase(key);
      [keys removeObject:element(key)];
    } else {
      model[key] = value;
      [keys addObject:element(key)];
    }
    dictionary[element(key)] = value < 40 ? nil : @(value);
    [map setObject:dictionary[element(key)] forKey:element(key)];
  }
  RC_ASSERT(dictionary.count == model.size());
  for (size_t key = 0; key < 60; ++key) {
    RC_ASSERT([dictionary[element(key)] unsignedLongValue] ==
              (model.contains(key) ? model[key] : 0));
  }
  RC_ASSERT([map.dictionaryRepresentation isEqual:[dictionary copy]]);
  RC_ASSERT(([keys containsObject:keys.anyObject] == NO) == model.empty());
  RC_ASSERT([keys isEqual:[NSSet setWithArray:dictionary.allKeys]]);
}

void edit_index_set(Choices &choices, NSMutableIndexSet *set, std::set<size_t> &model) {
  NSRange range = choices.range_within(80);
  size_t action = choices.below(6);
  if (action == 0) {
    long delta = static_cast<long>(range.length) - 3;
    [set shiftIndexesStartingAtIndex:range.location by:delta];
    std::set<size_t> shifted;
    for (long index : model) {
      bool moves = index >= static_cast<long>(range.location);
      if (moves && index + delta >= 0) shifted.insert(index + delta);
      if (!moves && index < static_cast<long>(range.location) + delta) shifted.insert(index);
    }
    model = shifted;
    return;
  }
  NSMutableIndexSet *other = [NSMutableIndexSet indexSetWithIndexesInRange:range];
  for (size_t i = 0; action < 3 && i < 12; ++i) [other addIndex:range.length + i * 6];
  action % 2 ? [set addIndexes:other] : [set removeIndexes:other];
  for (size_t index = 0; index < 100; ++index) {
    if (![other containsIndex:index]) continue;
    action % 2 ? void(model.insert(index)) : void(model.erase(index));
  }
}

void index_set_matches_set(Choices &choices) {
  std::set<size_t> model;
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  for (int step = 0; step < 40 && choices.remain(); ++step) edit_index_set(choices, set, model);
  NSRange window = NSMakeRange(choices.below(40), choices.below(60));
  Numbers expected(model.lower_bound(window.location), model.lower_bound(NSMaxRange(window)));
  Numbers read;
  NSUInteger batch[3];
  while (size_t count = [set getIndexes:batch maxCount:std::size(batch) inIndexRange:&window])
    read.insert(read.end(), batch, batch + count);
  RC_ASSERT(read == expected);
  NSMutableIndexSet *rebuilt = [NSMutableIndexSet indexSet];
  for (size_t index : model) [rebuilt addIndex:index];
  RC_ASSERT(set.count == model.size() && [set isEqual:rebuilt]);
  for (size_t index = 0; index < 90; ++index) {
    RC_ASSERT(([set containsIndex:index] != NO) == model.contains(index));
    auto next = model.lower_bound(index);
    RC_ASSERT([set indexGreaterThanOrEqualToIndex:index] ==
              (next == model.end() ? NSNotFound : *next));
    RC_ASSERT([set indexLessThanIndex:index] ==
              (next == model.begin() ? NSNotFound : *std::prev(next)));
  }
}

void sorting_matches_stable_sort(Choices &choices) {
  Numbers model;
  NSMutableArray<NSNumber *> *array = [NSMutableArray array];
  while (choices.remain()) model.push_back(choices.below(1000));
  for (size_t value : model) [array addObject:@(value)];
  NSArray<NSNumber *> *natural = [array sortedArrayUsingSelector:@selector(compare:)];
  [array sortUsingComparator:^(NSNumber *a, NSNumber *b) {
    return [@(a.intValue % 7) compare:@(b.intValue % 7)];
  }];
  std::stable_sort(model.begin(), model.end(), [](size_t a, size_t b) { return a % 7 < b % 7; });
  for (size_t i = 0; i < model.size(); ++i) RC_ASSERT(array[i].unsignedLongValue == model[i]);
  std::sort(model.begin(), model.end());
  for (size_t i = 0; i < model.size(); ++i) RC_ASSERT(natural[i].unsignedLongValue == model[i]);
}

}  // namespace

TEST(an_array_matches_a_vector) {
  CHECK(holds("array", [](Choices &choices) {
    list_matches_vector(choices, [NSMutableArray array], false);
  }));
}

TEST(an_ordered_set_matches_a_vector_without_repeats) {
  CHECK(holds("ordered set", [](Choices &choices) {
    list_matches_vector(choices, [NSMutableOrderedSet orderedSet], true);
  }));
}

TEST(dictionaries_sets_and_map_tables_match_a_map) { CHECK(holds("tables", tables_match_map)); }
TEST(an_index_set_matches_a_set) { CHECK(holds("index set", index_set_matches_set)); }
TEST(sorting_matches_a_stable_sort) { CHECK(holds("sorting", sorting_matches_stable_sort)); }
