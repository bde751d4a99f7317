#include "runtime/model/method_set.h"

#include "runtime/platform/hash_map.h"

namespace graft {

struct MethodSet::Index : HashMap<SEL, Method> {};

MethodSet::~MethodSet() { destroy(index_); }

void MethodSet::attach(std::span<objc_method> methods) {
  methods_.attach(methods);
  if (!index_) return;
  for (objc_method &method : methods) (*index_)[method.name] = &method;
}

Method MethodSet::add(const objc_method &method) {
  Method added = methods_.add(method);
  if (index_) (*index_)[added->name] = added;
  return added;
}

Method MethodSet::find(SEL name) {
  constexpr size_t kLongestScan = 192;
  if (methods_.size() <= kLongestScan) {
    return methods_.find_if([name](const objc_method &method) { return method.name == name; });
  }
  if (!index_) {
    index_ = create<Index>();
    methods_.for_each([this](objc_method &method) { index_->emplace(method.name, &method); });
  }
  const auto found = index_->find(name);
  return found == index_->end() ? nullptr : found->second;
}

}  // namespace graft
