// What NSNumber's concrete classes supply, and everything else is written in terms of.
#pragma once

#import <Foundation/NSValue.h>

#include "foundation/values/number_access.h"

@interface NSNumber ()
- (graft::Number)graft_number;
- (NSNumber *)initWithGraftNumber:(graft::Number)number;
@end
