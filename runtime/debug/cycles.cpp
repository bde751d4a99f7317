#include "runtime/debug/cycles.h"

#include <algorithm>

#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

constexpr size_t kUnassigned = SIZE_MAX;

// Tarjan's algorithm. Each node's strongly connected component is named by one of its nodes.
Vector<size_t> find_components(const Graph &graph) {
  struct Visit {
    size_t node;
    size_t next_edge;
    size_t lowest_reached;
  };
  Vector<size_t> component(graph.size(), kUnassigned);
  Vector<size_t> order(graph.size(), kUnassigned);
  Vector<size_t> open_nodes;
  Vector<Visit> path;
  size_t visited = 0;
  const auto enter = [&](size_t node) {
    order[node] = visited++;
    open_nodes.push_back(node);
    path.push_back({node, 0, order[node]});
  };

  for (size_t start = 0; start < graph.size(); ++start) {
    if (order[start] == kUnassigned) enter(start);
    while (!path.empty()) {
      auto &[node, next_edge, lowest_reached] = path.back();
      if (next_edge < graph[node].size()) {
        const size_t next = graph[node][next_edge++].to;
        if (order[next] == kUnassigned) {
          enter(next);
        } else if (component[next] == kUnassigned) {
          lowest_reached = std::min(lowest_reached, order[next]);
        }
        continue;
      }
      const Visit left = path.back();
      path.pop_back();
      if (left.lowest_reached == order[left.node]) {
        for (; component[left.node] == kUnassigned; open_nodes.pop_back()) {
          component[open_nodes.back()] = left.node;
        }
      } else {
        path.back().lowest_reached = std::min(path.back().lowest_reached, left.lowest_reached);
      }
    }
  }
  return component;
}

// A breadth-first search that stays inside the edge's component.
Cycle shortest_cycle_through(const Edge &first, const Graph &graph,
                             const Vector<size_t> &component) {
  HashMap<size_t, const Edge *> arrived_by = {{first.to, &first}};
  Vector<size_t> queue = {first.to};
  for (size_t index = 0; !arrived_by.contains(first.from); ++index) {
    for (const Edge &edge : graph[queue[index]]) {
      if (component[edge.to] == component[first.to] && arrived_by.emplace(edge.to, &edge).second) {
        queue.push_back(edge.to);
      }
    }
  }

  Cycle cycle = {arrived_by[first.from]};
  while (cycle.back() != &first) cycle.push_back(arrived_by[cycle.back()->from]);
  std::reverse(cycle.begin(), cycle.end());
  const auto by_node = [](const Edge *one, const Edge *other) { return one->from < other->from; };
  std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end(), by_node), cycle.end());
  return cycle;
}

}  // namespace

Vector<Cycle> find_cycles(const Graph &graph) {
  const Vector<size_t> component = find_components(graph);
  Vector<uint8_t> cycles_in(graph.size());
  HashSet<std::pair<size_t, size_t>> kinds_shown;
  Vector<Cycle> cycles;
  for (const Vector<Edge> &edges : graph) {
    for (const Edge &edge : edges) {
      const size_t here = component[edge.from];
      if (component[edge.to] != here || cycles_in[here] == kMaxCyclesPerComponent ||
          kinds_shown.contains({here, edge.kind})) {
        continue;
      }
      ++cycles_in[here];
      cycles.push_back(shortest_cycle_through(edge, graph, component));
      for (const Edge *shown : cycles.back()) kinds_shown.emplace(here, shown->kind);
    }
  }
  return cycles;
}

}  // namespace graft
