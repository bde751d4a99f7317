// Built twice. The program is linked with the plain library, and also run with the GROWN one.
#import "Base.h"
#include <string.h>

@implementation Base {
#ifdef GROWN
  char _storage[100];
#else
  char _storage[4];
#endif
}
- (void)scribble {
  memset(_storage, 0xff, sizeof _storage);
}
@end
