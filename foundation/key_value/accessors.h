// How to read and how to write one key of one class.
#pragma once

#import <Foundation/NSMethodSignature.h>

#include "foundation/key_value/key_cache.h"
#include "foundation/key_value/member_search.h"

namespace graft {

// The member that a search found. It keeps the Method and not its IMP, so swizzling is followed.
struct Member {
  Method method = nullptr;
  SEL selector = nullptr;
  Ivar variable = nullptr;
  // The method's NSMethodSignature, or the variable's encoding as a string.
  Ref<id> type;

  static Member of(Method method);
  static Member of(Ivar variable);

  template <typename Result, typename... Arguments>
  Result call(id receiver, Arguments... arguments) const {
    using Function = Result (*)(id, SEL, Arguments...);
    auto function = reinterpret_cast<Function>(graft_implementationOfMethod(method));
    return function(receiver, selector, arguments...);
  }
};

// User code can evict the member from its cache, so these functions read it before they call any.

struct Getter {
  id (*read)(id receiver, NSString *key, const Member &member) = nullptr;
  Member member;

  static Getter search(Class cls, NSString *key);
};

struct Setter {
  void (*write)(id receiver, id value, NSString *key, const Member &member) = nullptr;
  Member member;

  static Setter search(Class cls, NSString *key);
};

// -setKey: or one of its other spellings.
Method find_setter_method(const MemberSearch &search);

// Asked at each use, since no generation guards the answer.
bool allows_direct_access(id receiver);

inline void *address_of_variable(id object, Ivar variable) {
  return reinterpret_cast<char *>(object) + ivar_getOffset(variable);
}

}  // namespace graft
