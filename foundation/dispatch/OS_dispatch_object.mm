// The classes of dispatch objects.
#import <Foundation/NSString.h>
#include <dispatch/dispatch.h>

#include "foundation/dispatch/object.h"

@interface OS_dispatch_object : NSObject <OS_dispatch_object>
@end

@implementation OS_dispatch_object

- (void)dealloc {
  graft::dispatch::unwrap<graft::dispatch::Object>(self).~Object();
  [super dealloc];
}

@end

@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue>
@end

@implementation OS_dispatch_queue

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<%s: %s>", object_getClassName(self), dispatch_queue_get_label(self)];
}

@end

@interface OS_dispatch_queue_attr : OS_dispatch_object <OS_dispatch_queue_attr>
@end
@implementation OS_dispatch_queue_attr
@end

@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group>
@end
@implementation OS_dispatch_group
@end

@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore>
@end
@implementation OS_dispatch_semaphore
@end

@interface OS_dispatch_source : OS_dispatch_object <OS_dispatch_source>
@end
@implementation OS_dispatch_source
@end

Class graft::dispatch::class_for(Kind kind) {
  switch (kind) {
    case Kind::kQueue:
      return [OS_dispatch_queue class];
    case Kind::kQueueAttributes:
      return [OS_dispatch_queue_attr class];
    case Kind::kGroup:
      return [OS_dispatch_group class];
    case Kind::kSemaphore:
      return [OS_dispatch_semaphore class];
    case Kind::kSource:
      return [OS_dispatch_source class];
  }
}
