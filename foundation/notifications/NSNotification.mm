// NSNotification: a name, a sender and a dictionary.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSString.h>

#include "foundation/support/ref.h"

namespace {

bool are_equal_or_both_nil(id a, id b) { return a == b || [a isEqual:b]; }

}  // namespace

@implementation NSNotification {
  NSNotificationName _name;
  id _object;
  NSDictionary *_userInfo;
}

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object {
  return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object
                            userInfo:(NSDictionary *)userInfo {
  return graft::autoreleased([[self alloc] initWithName:name object:object userInfo:userInfo]);
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  _name = [name copy];
  _object = [object retain];
  // Not copied, as on macOS, where observers answer through a mutable dictionary.
  _userInfo = [userInfo retain];
  return self;
}

- (void)dealloc {
  [_name release];
  [_object release];
  [_userInfo release];
  [super dealloc];
}

- (NSNotificationName)name {
  return _name;
}

- (id)object {
  return _object;
}

- (NSDictionary *)userInfo {
  return _userInfo;
}

- (id)copyWithZone:(NSZone *)__attribute__((unused)) zone {
  return [self retain];
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSNotification class]]) return NO;
  NSNotification *other = object;
  return are_equal_or_both_nil(self.name, other.name) && self.object == other.object &&
         are_equal_or_both_nil(self.userInfo, other.userInfo);
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (NSString *)description {
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"%@ %p {name = %@", [self class], self, self.name];
  if (self.object) [text appendFormat:@"; object = %@", self.object];
  if (self.userInfo) [text appendFormat:@"; userInfo = %@", self.userInfo];
  [text appendString:@"}"];
  return text;
}

@end
