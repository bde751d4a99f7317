// JsonObjectBuilder.
#import "foundation/json/object_builder.h"

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSString.h>

#include "foundation/collections/collection_access.h"
#include "foundation/strings/string_access.h"
#include "foundation/values/number_access.h"

namespace graft {

static id *last_objects(Buffer<id> &stack, size_t count) {
  return stack.data() + stack.size() - count;
}

static Mutability container_mutability(NSJSONReadingOptions options) {
  return options & NSJSONReadingMutableContainers ? Mutability::kMutable : Mutability::kImmutable;
}

JsonObjectBuilder::~JsonObjectBuilder() {
  graft_releaseAll(keys_.data(), keys_.size());
  graft_releaseAll(values_.data(), values_.size());
}

void JsonObjectBuilder::null() { values_.push_back((id)kCFNull); }
void JsonObjectBuilder::boolean(bool value) { values_.push_back(boolean_object(value)); }
void JsonObjectBuilder::integer(int64_t value) { values_.push_back(new_number(Number::of(value))); }
void JsonObjectBuilder::natural(uint64_t value) {
  values_.push_back(new_number(Number::of(value)));
}
void JsonObjectBuilder::real(double value) { values_.push_back(new_number(Number::of(value))); }

void JsonObjectBuilder::big_integer(std::string_view digits, double nearest) {
  static constexpr double kPastEveryDecimal = 1e165;
  if (__builtin_fabs(nearest) >= kPastEveryDecimal) return real(nearest);
  values_.push_back(
      [[NSDecimalNumber alloc] initWithString:adopt(make_ascii_string(digits)).get()]);
}

void JsonObjectBuilder::string(std::string_view text) {
  id string = make_utf8_string(text);
  if (options_ & NSJSONReadingMutableLeaves) string = [adopt(string).get() mutableCopy];
  values_.push_back(string);
}

void JsonObjectBuilder::key(std::string_view text) {
  size_t slot = text.empty()
                    ? 0
                    : text.size() * 13 + text.front() * 5 + text.back() + text[text.size() / 2] * 3;
  RecentKey &recent = recent_keys_[slot % std::size(recent_keys_)];
  if (!recent.string || recent.text.size() != text.size() ||
      !same_bytes(recent.text.data(), text.data(), text.size())) {
    recent = {text, adopt<id>(make_utf8_string(text))};
  }
  keys_.push_back(objc_retain(recent.string.get()));
}

void JsonObjectBuilder::end_array(size_t count) {
  id array = adopt_array(last_objects(values_, count), count, container_mutability(options_));
  values_.resize(values_.size() - count);
  values_.push_back(array);
}

void JsonObjectBuilder::end_object(size_t count) {
  id dictionary = adopt_dictionary(last_objects(keys_, count), last_objects(values_, count), count,
                                   container_mutability(options_));
  keys_.resize(keys_.size() - count);
  values_.resize(values_.size() - count);
  values_.push_back(dictionary);
}

}  // namespace graft
