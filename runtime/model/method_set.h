// The methods of one class, hidden ones included, without those it inherits.
#pragma once

#include "runtime/abi/metadata.h"
#include "runtime/model/member_list.h"

namespace graft {

class MethodSet {
 public:
  MethodSet() = default;
  MethodSet(const MethodSet &) = delete;
  MethodSet &operator=(const MethodSet &) = delete;
  ~MethodSet();

  // The methods' names must be unique selectors by now.
  void attach(std::span<objc_method> methods);
  Method add(const objc_method &method);

  Method find(SEL name);
  const MemberList<objc_method> &all() const { return methods_; }

 private:
  struct Index;

  MemberList<objc_method> methods_;
  // Made when a long list is first searched.
  Index *index_ = nullptr;
};

}  // namespace graft
