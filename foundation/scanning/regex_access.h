// What regular expressions and their results need of each other.
#pragma once

#import <Foundation/NSRegularExpression.h>

#include "foundation/unicode/regex.h"

@interface NSRegularExpression ()
- (const graft::Regex &)graftRegex;
@end

@interface NSTextCheckingResult ()
- (instancetype)initWithGraftGroups:(const graft::RegexGroups &)groups
                         expression:(NSRegularExpression *)expression;
@end
