// NSFormatter.
#import <Foundation/NSFormatter.h>

#import <Foundation/NSString.h>

#include "foundation/formatting/parsing.h"
#include "foundation/support/raise.h"

@implementation NSFormatter

- (NSString *)stringForObjectValue:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (id)graft_objectFromString:(NSString *)string {
  graft::raise_abstract(self, @selector(getObjectValue:forString:errorDescription:));
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  id parsed = [self graft_objectFromString:string];
  if (parsed && object) *object = parsed;
  if (!parsed && error) *error = [NSString stringWithFormat:@"The value “%@” is invalid.", string];
  return parsed != nil;
}

@end
