// Finding cycles in a directed graph, in linear time and with no recursion.
#pragma once

#include <string>

#include "runtime/platform/vector.h"

namespace graft {

struct Edge {
  size_t from;
  size_t to;
  std::string link;
  // Edges that stand for the same mistake have the same kind.
  size_t kind;
};

// For each node, the edges that leave it.
using Graph = Vector<Vector<Edge>>;

// It begins at its lowest node.
using Cycle = Vector<const Edge *>;

constexpr size_t kMaxCyclesPerComponent = 16;

// A component can have exponentially many cycles. These are the shortest that between them show
// each kind of edge in each component, up to kMaxCyclesPerComponent.
Vector<Cycle> find_cycles(const Graph &graph);

}  // namespace graft
