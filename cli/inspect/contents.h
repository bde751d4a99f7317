// The Objective-C in a file. Every string is valid UTF-8 with no control characters.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace graft::cli {

struct MethodInfo {
  // "-selector" or "+selector".
  std::string key() const { return (is_class_method ? '+' : '-') + selector; }

  std::string selector;
  std::string encoding;
  bool is_class_method = false;
  bool is_optional = false;
  // Each is "Class", "Class(Category)" or empty.
  std::string hides = {};
  std::string hidden_by = {};
  std::string overrides = {};
};

struct PropertyInfo {
  std::string name;
  std::string attributes;
  bool is_class_property = false;
};

struct IvarInfo {
  std::string name;
  std::string encoding;
  uint32_t offset = 0;
  uint32_t size = 0;
  uint32_t log2_alignment = 0;
  // "strong", "weak", "strong, weak" for a struct with both, "unretained" or empty.
  std::string ownership = {};
};

// What classes, categories and protocols have in common.
struct Members {
  std::string name;
  std::vector<std::string> protocols;
  std::vector<PropertyInfo> properties;
  std::vector<MethodInfo> methods;
};

struct ClassInfo : Members {
  // Empty for a root class.
  std::string superclass;
  std::string root_class;
  uint32_t instance_start = 0;
  uint32_t instance_size = 0;
  bool uses_arc = false;
  std::vector<IvarInfo> ivars;
};

struct CategoryInfo : Members {
  std::string title() const { return class_name + "(" + name + ")"; }

  std::string class_name;
};

// In the order that the runtime loads them.
struct Contents {
  std::vector<ClassInfo> classes;
  std::vector<CategoryInfo> categories;
  std::vector<Members> protocols;
};

}  // namespace graft::cli
