// Boost's open-addressing tables.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <string_view>

#include "runtime/platform/vector.h"

namespace graft {

// Boost's hash of a string goes a byte at a time.
template <typename Key>
using Hash =
    std::conditional_t<std::is_same_v<Key, std::string_view>, std::hash<Key>, boost::hash<Key>>;

template <typename Key, typename Value>
using HashMap = boost::unordered_flat_map<Key, Value, Hash<Key>, std::equal_to<>,
                                          Allocator<std::pair<const Key, Value>>>;

template <typename Key>
using HashSet = boost::unordered_flat_set<Key, Hash<Key>, std::equal_to<>, Allocator<Key>>;

}  // namespace graft
