// Names from the classic Mac OS that code still uses.
#ifndef GRAFT_MACTYPES_H
#define GRAFT_MACTYPES_H

#include <CoreFoundation/CFBase.h>

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

typedef SInt16 OSErr;
typedef UInt32 FourCharCode;
typedef FourCharCode OSType;
typedef UInt32 OptionBits;
typedef UInt8 UTF8Char;
typedef UInt16 UTF16Char;

enum { noErr = 0 };
enum { kNilOptions = 0 };

#endif
