// What getters and setters share.
#include "foundation/key_value/accessors.h"

#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/boxing.h"

namespace graft {

Member Member::of(Method method) {
  return {method, method_getName(method), nullptr,
          Ref<id>([NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)])};
}

Member Member::of(Ivar variable) {
  return {nullptr, nullptr, variable,
          Ref<id>(encoding_without_names(ivar_getTypeEncoding(variable)).get())};
}

Method find_setter_method(const MemberSearch &search) {
  return search.first_method({"set%K:", "_set%K:", "setIs%K:"}, [](Method method) {
    return method_getNumberOfArguments(method) == 3 && is_boxable(last_argument_type(method));
  });
}

bool allows_direct_access(id receiver) {
  return [[receiver class] accessInstanceVariablesDirectly];
}

}  // namespace graft
