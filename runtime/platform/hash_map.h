// Boost's open-addressing tables on the runtime's allocator.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "runtime/platform/vector.h"

namespace graft {

template <typename Key, typename Value>
using HashMap = boost::unordered_flat_map<Key, Value, boost::hash<Key>, std::equal_to<>,
                                          Allocator<std::pair<const Key, Value>>>;

template <typename Key>
using HashSet = boost::unordered_flat_set<Key, boost::hash<Key>, std::equal_to<>, Allocator<Key>>;

}  // namespace graft
