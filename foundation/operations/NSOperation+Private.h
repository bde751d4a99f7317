// What operations and their queues tell one another.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSOperation.h>

#include "foundation/operations/schedule.h"

@interface NSOperation ()
// Returns why the operation cannot be added to a queue, or null once it is this queue's.
- (const char *)graft_joinQueue:(NSOperationQueue *)queue;
- (void)graft_abandonQueue;
// Refuses if the operation has finished meanwhile.
- (BOOL)graft_acceptTicket:(graft::OperationSchedule::Ticket)ticket;
@end

@interface NSOperationQueue ()
- (void)graft_setTicket:(graft::OperationSchedule::Ticket)ticket
                  ready:(BOOL)ready
               priority:(NSOperationQueuePriority)priority;
- (void)graft_removeTicket:(graft::OperationSchedule::Ticket)ticket;
@end

namespace graft {

// Makes a change, and tells the key's observers.
template <typename Change>
void announcing(id object, NSString *key, Change change) {
  [object willChangeValueForKey:key];
  change();
  [object didChangeValueForKey:key];
}

template <typename T>
NSArray *array_holding(const std::vector<Ref<T>> &objects) {
  NSMutableArray *array = [NSMutableArray arrayWithCapacity:objects.size()];
  for (const Ref<T> &each : objects) [array addObject:each.get()];
  return array;
}

}  // namespace graft
