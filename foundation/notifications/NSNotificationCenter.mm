// NSNotificationCenter, and the object that stands between it and a block.
#import <Foundation/NSArray.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSOperation.h>
#import <Foundation/NSString.h>

#include "foundation/notifications/observer_table.h"
#include "foundation/support/raise.h"

graft::NoticeName::NoticeName(id string) : string(string), hash(string ? [string hash] | 1 : 0) {}

bool graft::NoticeName::is_equal_to(id other) const {
  return string == other || [string isEqual:other];
}

@interface GraftNotificationHandler : NSObject {
 @package
  graft::Ref<void (^)(NSNotification *)> _block;
  graft::Ref<NSOperationQueue *> _queue;
}
@end

@implementation GraftNotificationHandler

- (void)handleNotification:(NSNotification *)notification {
  NSOperationQueue *queue = _queue.get();
  if (!queue || queue == [NSOperationQueue currentQueue]) return _block.get()(notification);
  graft::with_autorelease_pool([&] {
    NSOperation *operation = [NSBlockOperation blockOperationWithBlock:^{
      _block.get()(notification);
    }];
    [queue addOperations:@[ operation ] waitUntilFinished:YES];
  });
}

@end

@implementation NSNotificationCenter {
  graft::ObserverTable _table;
}

+ (NSNotificationCenter *)defaultCenter {
  static NSNotificationCenter *const center = [NSNotificationCenter new];
  return center;
}

- (void)addObserver:(id)observer
           selector:(SEL)selector
               name:(NSNotificationName)name
             object:(id)object {
  if (!observer) return;
  if (!selector) {
    graft::raise_invalid_argument("*** -[NSNotificationCenter %s]: selector is NULL",
                                  sel_getName(_cmd));
  }
  _table.add(std::allocate_shared<graft::Observation>(graft::ObjectAllocator<graft::Observation>(),
                                                      observer, selector,
                                                      graft::adopt([name copy]).get(), object));
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
  if (!block) {
    graft::raise_invalid_argument("*** -[NSNotificationCenter %s]: block is nil",
                                  sel_getName(_cmd));
  }
  const auto handler = graft::adopt([GraftNotificationHandler new]);
  handler.get()->_block = decltype(handler.get()->_block)::adopt([block copy]);
  handler.get()->_queue = graft::Ref(queue);
  // The token does not own the block, so a block that captures its token is freed on removal.
  NSObject *token = [[NSObject new] autorelease];
  _table.add(std::allocate_shared<graft::Observation>(
      graft::ObjectAllocator<graft::Observation>(), token, @selector(handleNotification:),
      graft::adopt([name copy]).get(), object, handler.get()));
  return token;
}

- (void)removeObserver:(id)observer {
  [self removeObserver:observer name:nil object:nil];
}

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
  if (observer) _table.remove(observer, name, object);
}

- (void)postNotification:(NSNotification *)notification {
  if (!notification) {
    graft::raise_invalid_argument(
        "*** -[NSNotificationCenter postNotification:]: notification is nil");
  }
  const graft::Ref kept(notification);
  const graft::NoticeName name(notification.name);
  id sender = notification.object;
  graft::ObserverTable::Observations found;
  _table.find(name, sender, found);
  _table.deliver(found, notification, name, sender);
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
  [self postNotificationName:name object:object userInfo:nil];
}

- (void)postNotificationName:(NSNotificationName)string
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  graft::NoticeName name(string);
  graft::ObserverTable::Observations found;
  _table.find(name, object, found);
  if (found.empty()) return;
  // Released here and not by a pool, because the sender may be in its -dealloc.
  const auto notification = graft::adopt([[NSNotification alloc] initWithName:string
                                                                       object:object
                                                                     userInfo:userInfo]);
  // An observer may change or free the caller's string.
  name.string = notification.get().name;
  _table.deliver(found, notification.get(), name, object);
}

@end
