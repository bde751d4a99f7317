// NSCache: an LruCache behind a lock, with a delegate.
#import <Foundation/NSCache.h>
#import <Foundation/NSString.h>

#include <mutex>

#include "foundation/collections/lru_cache.h"
#include "foundation/collections/request.h"
#include "foundation/debugging/links.h"

using graft::LruCache;

@implementation NSCache {
  std::recursive_mutex _lock;  // A key's -hash or -isEqual: may use the cache.
  LruCache _cache;
}

- (instancetype)init {
  if ((self = [super init])) _name = @"";
  return self;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

// Tells the delegate of what the edit drops, and releases it, after giving up the lock.
- (void)graft_edit:(NS_NOESCAPE void (^)(LruCache::Entries &dropped))edit {
  LruCache::Entries dropped;
  {
    std::lock_guard guard(_lock);
    edit(dropped);
  }
  id<NSCacheDelegate> delegate = self.delegate;
  if (dropped.empty() || ![delegate respondsToSelector:@selector(cache:willEvictObject:)]) return;
  for (const auto &entry : dropped) [delegate cache:self willEvictObject:entry.object.get()];
}

- (NSUInteger)countLimit {
  std::lock_guard guard(_lock);
  return _cache.count_limit;
}

- (void)setCountLimit:(NSUInteger)limit {
  [self graft_edit:^(LruCache::Entries &dropped) {
    _cache.count_limit = limit;
    _cache.trim(dropped);
  }];
}

- (NSUInteger)totalCostLimit {
  std::lock_guard guard(_lock);
  return _cache.cost_limit;
}

- (void)setTotalCostLimit:(NSUInteger)limit {
  [self graft_edit:^(LruCache::Entries &dropped) {
    _cache.cost_limit = limit;
    _cache.trim(dropped);
  }];
}

- (id)objectForKey:(id)key {
  if (!key) return nil;
  id object;
  {
    std::lock_guard guard(_lock);
    object = _cache.get(key).detach();
  }
  return graft::autoreleased(object);
}

- (void)setObject:(id)object forKey:(id)key {
  [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
  if (!object) graft::Request(self, _cmd).refuse("attempt to insert nil value (key: %@)", key);
  if (!key) return;
  [self graft_edit:^(LruCache::Entries &dropped) {
    _cache.set(key, object, cost, dropped);
  }];
}

- (void)removeObjectForKey:(id)key {
  if (!key) return;
  [self graft_edit:^(LruCache::Entries &dropped) {
    _cache.remove(key, dropped);
  }];
}

- (void)removeAllObjects {
  [self graft_edit:^(LruCache::Entries &dropped) {
    _cache.clear(dropped);
  }];
}

- (void)graft_visitReferences:(graft_reference_visitor)visit {
  for (const auto &entry : _cache.entries()) {
    graft::visit_entry(entry.key.get(), entry.object.get(), visit);
  }
}

@end
