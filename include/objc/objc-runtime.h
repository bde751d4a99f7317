// An older name for the runtime's headers.
#include <objc/message.h>
#include <objc/runtime.h>
