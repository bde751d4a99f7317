// Walking a folder. Symbolic links are listed and not followed.
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>

#include <vector>

#include "foundation/support/ref.h"
#import "foundation/system/NSFileManager+Private.h"

@implementation NSDirectoryEnumerator {
  graft::Ref<NSString *> _root;
  // The path last given, which is empty at first and nil at the end.
  graft::Ref<NSString *> _current;
  // The paths still to give in each folder that is open.
  std::vector<graft::Ref<NSEnumerator *>> _open;
  bool _skipsDescendants;
}

- (instancetype)initWithPath:(NSString *)path {
  if (!(self = [super init])) return nil;
  _root = graft::adopt<NSString *>([path copy]);
  _current = graft::Ref<NSString *>(@"");
  return self;
}

- (NSString *)currentPath {
  return _current ? [_root.get() stringByAppendingPathComponent:_current.get()] : nil;
}

- (id)nextObject {
  if (!_current) return nil;
  bool descends = _open.empty() || (!_skipsDescendants &&
                                    [self.fileAttributes.fileType isEqual:NSFileTypeDirectory]);
  if (descends) {
    NSArray *names = [NSFileManager.defaultManager contentsOfDirectoryAtPath:self.currentPath
                                                                       error:nullptr];
    if (names) _open.emplace_back([_current.get() stringsByAppendingPaths:names].objectEnumerator);
  }
  _skipsDescendants = false;
  NSString *next = nil;
  while (!_open.empty() && !(next = [[_open.back().get().nextObject retain] autorelease]))
    _open.pop_back();
  _current = graft::Ref(next);
  return next;
}

- (NSDictionary *)fileAttributes {
  return [NSFileManager.defaultManager attributesOfItemAtPath:self.currentPath error:nullptr];
}

- (NSUInteger)level {
  return _open.size();
}

- (void)skipDescendants {
  _skipsDescendants = true;
}

@end
