// -hash, -isEqual: and -copy as collections use them, inline for Foundation's strings and numbers.
#pragma once

#include "foundation/strings/string_access.h"
#include "foundation/values/number_access.h"

namespace graft {

size_t send_hash(id object);
// Keeps `stored` alive meanwhile, in case the method removes it from its collection.
bool send_is_equal(id object, id stored);
id send_copy(id object);

[[gnu::always_inline]] inline size_t hash_of(id object) {
  if (is_concrete_string(object)) return hash_of_concrete_string(object);
  if (is_tagged_number(object)) return tagged_number_value(object).hash();
  return send_hash(object);
}

// True only for equal objects, and settles the commonest cases without a call.
[[gnu::always_inline, gnu::flatten]] inline bool plainly_equal(id object, id stored) {
  if (object == stored) return true;
  if (!is_string_object(object) || !is_string_object(stored)) return false;
  Text left = string_object(object).text();
  Text right = string_object(stored).text();
  return !left.is_wide() && !right.is_wide() && left.size() == right.size() &&
         same_bytes(left.data(), right.data(), left.size());
}

inline bool objects_equal(id object, id stored) {
  if (object == stored) return true;
  if (is_concrete_string(object) && is_concrete_string(stored)) {
    return concrete_strings_equal(object, stored);
  }
  if (is_tagged_number(object) && is_tagged_number(stored)) {
    return tagged_number_value(object).compare(tagged_number_value(stored)) == 0;
  }
  return send_is_equal(object, stored);
}

// The caller owns the result.
inline id copy_of(id object) {
  if (is_string_object(object)) return objc_retain(object);
  return is_tagged_string(object) || is_tagged_number(object) ? object : send_copy(object);
}

}  // namespace graft
