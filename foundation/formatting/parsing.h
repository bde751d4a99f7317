// What Foundation's own formatters supply in place of -getObjectValue:forString:errorDescription:.
#pragma once

#import <Foundation/NSFormatter.h>

@interface NSFormatter ()
- (id)graft_objectFromString:(NSString *)string;
@end
