#include "cli/inspect/linking.h"

#include <algorithm>
#include <map>
#include <set>

namespace graft::cli {
namespace {

using ClassesByName = std::map<std::string, ClassInfo *>;

ClassesByName index_classes(Contents &contents) {
  ClassesByName classes;
  for (ClassInfo &cls : contents.classes) classes.emplace(cls.name, &cls);
  return classes;
}

ClassInfo *find_class(const ClassesByName &classes, const std::string &name) {
  const auto found = name.empty() ? classes.end() : classes.find(name);
  return found == classes.end() ? nullptr : found->second;
}

// A class compiled without sight of all its superclass's ivars moves past them.
void slide_past(ClassInfo &cls, const ClassInfo &superclass) {
  if (superclass.instance_size <= cls.instance_start) return;
  uint32_t mask = 0;
  for (const IvarInfo &ivar : cls.ivars) mask |= (1U << ivar.log2_alignment) - 1;
  const uint32_t distance = (superclass.instance_size - cls.instance_start + mask) & ~mask;
  for (IvarInfo &ivar : cls.ivars) ivar.offset += distance;
  cls.instance_start += distance;
  cls.instance_size += distance;
}

bool slide_all(Contents &contents, const ClassesByName &classes) {
  std::set<const ClassInfo *> placed;
  for (ClassInfo &start : contents.classes) {
    std::vector<ClassInfo *> chain;
    for (ClassInfo *cls = &start; cls && !placed.contains(cls);
         cls = find_class(classes, cls->superclass)) {
      if (chain.size() == contents.classes.size()) return false;
      chain.push_back(cls);
    }
    for (; !chain.empty(); chain.pop_back()) {
      ClassInfo &cls = *chain.back();
      if (const ClassInfo *superclass = find_class(classes, cls.superclass))
        slide_past(cls, *superclass);
      placed.insert(&cls);
    }
  }
  return true;
}

struct Definition {
  std::string provider;
  MethodInfo *method;
};

void mark_precedence(Contents &contents, const ClassesByName &classes) {
  // By class and then by method, in order of loading.
  std::map<std::string, std::map<std::string, std::vector<Definition>>> definitions;
  const auto add = [&](const std::string &class_name, const std::string &provider,
                       Members &members) {
    for (MethodInfo &method : members.methods) {
      // The runtime calls each of these, whatever else has the name.
      if (method.key() == "+load" || method.selector.starts_with(".cxx_")) continue;
      definitions[class_name][method.key()].push_back({provider, &method});
    }
  };
  for (ClassInfo &cls : contents.classes) add(cls.name, cls.name, cls);
  for (CategoryInfo &category : contents.categories)
    add(category.class_name, category.title(), category);

  for (auto &[class_name, methods] : definitions) {
    for (auto &[key, rivals] : methods) {
      for (size_t index = 1; index < rivals.size(); ++index) {
        rivals[index - 1].method->hidden_by = rivals.back().provider;
        rivals[index].method->hides = rivals[index - 1].provider;
      }
      for (const ClassInfo *cls = find_class(classes, class_name); cls;
           cls = find_class(classes, cls->superclass)) {
        const auto inherited = definitions.find(cls->superclass);
        if (inherited == definitions.end() || !inherited->second.contains(key)) continue;
        rivals.back().method->overrides = inherited->second.at(key).back().provider;
        break;
      }
    }
  }
}

}  // namespace

bool link_contents(Contents &contents) {
  const ClassesByName classes = index_classes(contents);
  if (!slide_all(contents, classes)) return false;
  mark_precedence(contents, classes);
  std::set<std::string> seen;
  std::erase_if(contents.protocols,
                [&seen](const Members &protocol) { return !seen.insert(protocol.name).second; });
  return true;
}

void keep_only(Contents &contents, const std::string &name, bool with_ancestors) {
  std::set<std::string> kept = {name};
  const ClassesByName classes = index_classes(contents);
  for (const ClassInfo *cls = find_class(classes, name); cls && with_ancestors;
       cls = find_class(classes, cls->superclass)) {
    kept.insert(cls->superclass);
  }
  std::erase_if(contents.classes, [&](const ClassInfo &cls) { return !kept.contains(cls.name); });
  std::erase_if(contents.categories,
                [&](const CategoryInfo &category) { return !kept.contains(category.class_name); });

  std::set<std::string> protocols = {name};
  const auto adopt = [&protocols](const Members &members) {
    protocols.insert(members.protocols.begin(), members.protocols.end());
  };
  std::for_each(contents.classes.begin(), contents.classes.end(), adopt);
  std::for_each(contents.categories.begin(), contents.categories.end(), adopt);
  std::erase_if(contents.protocols,
                [&](const Members &protocol) { return !protocols.contains(protocol.name); });
}

}  // namespace graft::cli
