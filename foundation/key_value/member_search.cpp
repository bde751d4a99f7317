// Finds the methods and instance variables that are named after a key.
#include "foundation/key_value/member_search.h"

#include <cstdlib>
#include <cstring>

#include "foundation/invocation/type_encoding.h"

namespace graft {
namespace {

bool has_own_resolver(Class cls) {
  bool is_meta = class_isMetaClass(cls);
  SEL resolver = sel_registerName(is_meta ? "resolveClassMethod:" : "resolveInstanceMethod:");
  Class metaclass = is_meta ? cls : object_getClass(reinterpret_cast<id>(cls));
  return class_getInstanceMethod(metaclass, resolver) !=
         class_getInstanceMethod(objc_getMetaClass("NSObject"), resolver);
}

}  // namespace

MemberSearch::MemberSearch(Class cls, std::string key) : class_(cls), key_(std::move(key)) {
  if (key_.contains('\0')) key_.clear();
  may_resolve_ = !key_.empty() && (has_own_resolver(cls) || class_getProperty(cls, key_.c_str()));
  if (key_.empty() || may_resolve_) return;

  const char *after_first_letter = key_.c_str() + 1;
  for (; cls; cls = class_getSuperclass(cls)) {
    unsigned count = 0;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned index = 0; index < count; index++) {
      const char *name = sel_getName(method_getName(methods[index]));
      if (strstr(name, after_first_letter)) candidates_.push_back(methods[index]);
    }
    free(methods);
  }
}

std::string MemberSearch::expand(std::string_view pattern) const {
  std::string name;
  for (size_t mark; (mark = pattern.find('%')) != std::string_view::npos;) {
    bool capitalizes = pattern[mark + 1] == 'K' && key_[0] >= 'a' && key_[0] <= 'z';
    name.append(pattern, 0, mark);
    name.push_back(capitalizes ? static_cast<char>(key_[0] - 'a' + 'A') : key_[0]);
    name.append(key_, 1);
    pattern.remove_prefix(mark + 2);
  }
  return name.append(pattern);
}

Method MemberSearch::method(const char *pattern) const {
  if (may_resolve_)
    return class_getInstanceMethod(class_, sel_registerName(expand(pattern).c_str()));
  if (candidates_.empty()) return nullptr;

  std::string name = expand(pattern);
  for (Method candidate : candidates_) {
    SEL selector = method_getName(candidate);
    if (name == sel_getName(selector)) return class_getInstanceMethod(class_, selector);
  }
  return nullptr;
}

SEL MemberSearch::selector(const char *pattern) const {
  Method found = method(pattern);
  return found ? method_getName(found) : nullptr;
}

Method MemberSearch::first_method(std::initializer_list<const char *> patterns,
                                  bool (*accepts)(Method)) const {
  for (const char *pattern : patterns) {
    Method found = method(pattern);
    if (found && method_getTypeEncoding(found) && accepts(found)) return found;
  }
  return nullptr;
}

Ivar MemberSearch::variable(bool (*accepts)(const char *)) const {
  if (key_.empty()) return nullptr;
  for (const char *pattern : {"_%k", "_is%K", "%k", "is%K"}) {
    Ivar found = class_getInstanceVariable(class_, expand(pattern).c_str());
    // The word at offset zero is the isa, which is not a plain pointer.
    if (!found || ivar_getOffset(found) == 0) continue;
    const char *encoding = ivar_getTypeEncoding(found);
    if (encoding && accepts(encoding)) return found;
  }
  return nullptr;
}

const char *last_argument_type(Method method) {
  const char *last = "";
  for (const char *type = method_getTypeEncoding(method); *type;) {
    size_t length = graft_lengthOfEncodedType(type);
    if (length == 0) return "";
    last = type;
    type = skip_frame_offset(type + length);
  }
  return skip_type_qualifiers(last);
}

}  // namespace graft
