// Zones are ignored, as on macOS; the type remains for -copyWithZone: and +allocWithZone:.
#pragma once

#import <Foundation/NSObjCRuntime.h>

typedef struct _NSZone NSZone;

NS_INLINE NSZone *_Nullable NSDefaultMallocZone(void) { return NULL; }
