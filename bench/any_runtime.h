// The root class and the ARC calls of whichever runtime a benchmark is built for.
//   (default)          NSObject and Apple's runtime API
//   -DBENCH_OBJFW      OFObject and the ObjFW runtime
//   -DBENCH_GCC        NSObject on GCC's runtime (no ARC entry points, weak
//                      references, associations or blocks)
#pragma once

#if defined(BENCH_OBJFW)
#import <ObjFW/ObjFW.h>
#define Root OFObject
#else
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>
#define Root NSObject
#endif

#if defined(BENCH_GCC)
#define MODERN(f) NULL
#define objc_retain(o) [(o) retain]
#define objc_release(o) [(o) release]
#define objc_autorelease(o) [(o) autorelease]
#define objc_autoreleasePoolPush() ((void *)[NSAutoreleasePool new])
#define objc_autoreleasePoolPop(p) [(id)(p) release]
#else
#define MODERN(f) f
#endif

#if !defined(BENCH_GCC) && !defined(BENCH_OBJFW)
// Specified by clang's ARC document, but not in Apple's public headers.
id objc_retain(id);
void objc_release(id);
id objc_autorelease(id);
id objc_autoreleaseReturnValue(id);
id objc_retainAutoreleasedReturnValue(id);
void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *);
id objc_initWeak(id *, id);
id objc_storeWeak(id *, id);
id objc_loadWeakRetained(id *);
void objc_destroyWeak(id *);
#endif

#define NEW(c) [[c alloc] init]  // OFObject has no +new
