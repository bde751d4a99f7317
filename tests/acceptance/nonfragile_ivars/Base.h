// A superclass that keeps its ivars to itself, in a library of its own.
#import <Foundation/Foundation.h>

@interface Base : NSObject
- (void)scribble;
@end
