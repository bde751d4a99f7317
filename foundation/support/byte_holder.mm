// The class is not NSObject itself, because instances of many sizes slow a class's allocation.
#include "foundation/support/byte_holder.h"

#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface __NSByteHolder : NSObject
@end
@implementation __NSByteHolder
@end

graft::Ref<> graft::hold_copy_of(std::string_view bytes) {
  Ref<> holder =
      adopt(class_createInstance([__NSByteHolder class], bytes.size() + sizeof(char32_t)));
  bytes.copy(static_cast<char *>(object_getIndexedIvars(holder.get())), bytes.size());
  return holder;
}
