// The isa and superclass pointers of a file's classes and metaclasses, for Graphviz.
#include <map>

#include "cli/inspect/reports.h"

namespace graft::cli {
namespace {

// Graphviz reads backslashes and HTML entities even between quotes.
std::string dot_escaped(const std::string &text) {
  std::string escaped;
  for (const char character : text) {
    if (character == '"' || character == '\\') escaped += '\\';
    escaped += character == '&' ? "&amp;" : std::string(1, character);
  }
  return escaped;
}

std::string class_node(const std::string &name) { return '"' + dot_escaped(name) + '"'; }
std::string metaclass_node(const std::string &name) { return class_node(name + " metaclass"); }

struct GraphClass {
  // Null if it is in another file.
  const ClassInfo *info = nullptr;
  // Empty if only a category names the class.
  std::string root;
  std::string categories;
};

std::map<std::string, GraphClass> classes_in_graph(const Contents &contents) {
  std::map<std::string, GraphClass> classes;
  for (const ClassInfo &cls : contents.classes) {
    for (const std::string &name : {cls.name, cls.superclass, cls.root_class}) {
      if (!name.empty()) classes[name].root = cls.root_class;
    }
    classes[cls.name].info = &cls;
  }
  for (const CategoryInfo &category : contents.categories) {
    classes[category.class_name].categories += "\\n(" + dot_escaped(category.name) + ")";
  }
  return classes;
}

std::string dot_edge(const std::string &from, const std::string &to, const std::string &style) {
  return "  " + from + " -> " + to + " [" + style + "];\n";
}

std::string dot_pointers(const std::string &name, const GraphClass &cls) {
  const std::string isa = R"(style=dashed, color="#2563eb")";
  std::string text = dot_edge(class_node(name), metaclass_node(name), isa + ", weight=20");
  if (cls.root.empty()) return text;
  const std::string to_root =
      dot_edge(metaclass_node(name), metaclass_node(cls.root), isa + ", weight=0");
  if (name == cls.root) {
    return text + to_root + dot_edge(metaclass_node(name), class_node(name), "constraint=false");
  }
  // Another file's class may have ancestors between it and the root.
  const std::string &parent = cls.info ? cls.info->superclass : cls.root;
  const std::string style = cls.info ? "style=solid, weight=10" : "style=dotted, weight=10";
  return text + to_root + dot_edge(class_node(name), class_node(parent), style) +
         dot_edge(metaclass_node(name), metaclass_node(parent), style);
}

}  // namespace

std::string dot_report(const Contents &contents) {
  std::string text = R"(digraph classes {
  graph [rankdir=BT, nodesep=0.7, ranksep=0.6, pad=0.2, fontname="sans-serif", fontsize=12,
         label="\nsolid: superclass      dashed: isa      grey: in another file"];
  node [shape=box, style="rounded,filled", fontname="sans-serif", fontsize=12, margin="0.2,0.1"];
)";
  for (const auto &[name, cls] : classes_in_graph(contents)) {
    const auto node = [&text, is_here = cls.info != nullptr](
                          const std::string &id, const std::string &label, const char *color) {
      text.append("    ").append(id).append(" [label=\"").append(label).append("\", fillcolor=\"");
      text.append(is_here ? color : "#e5e7eb").append("\"];\n");
    };
    text += "  {\n    rank=same;\n";
    node(class_node(name), dot_escaped(name) + cls.categories, "#fef3c7");
    node(metaclass_node(name), dot_escaped(name) + "\\nmetaclass", "#dbeafe");
    text += "  }\n" + dot_pointers(name, cls);
  }
  return text + "}\n";
}

}  // namespace graft::cli
