// The callbacks of a collection of objects.
#include <CoreFoundation/CFCallBacks.h>

static const void *retain_item(CFAllocatorRef, const void *item) { return CFRetain(item); }
static void release_item(CFAllocatorRef, const void *item) { CFRelease(item); }

static constexpr CFArrayCallBacks kForObjects = {0, retain_item, release_item, CFCopyDescription,
                                                 CFEqual};
static constexpr CFSetCallBacks kForHashedObjects = {
    0, retain_item, release_item, CFCopyDescription, CFEqual, CFHash};

const CFArrayCallBacks kCFTypeArrayCallBacks = kForObjects;
const CFSetCallBacks kCFTypeSetCallBacks = kForHashedObjects;
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = kForHashedObjects;
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = kForObjects;
