// The language's basic types, and selectors.
#ifndef GRAFT_OBJC_OBJC_H
#define GRAFT_OBJC_OBJC_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct objc_class *Class;

struct objc_object {
  // Holds flags and the reference count too. Read the class with object_getClass().
  Class _Nonnull isa;
};

typedef struct objc_object *id;
typedef struct objc_selector *SEL;
typedef struct _NSZone *objc_zone_t;

// Cast an IMP to the method's real type before calling it.
#if defined(OBJC_OLD_DISPATCH_PROTOTYPES) && OBJC_OLD_DISPATCH_PROTOTYPES
typedef id _Nullable (*IMP)(id _Nonnull, SEL _Nonnull, ...);
#else
typedef void (*IMP)(void);
#endif

#define OBJC_BOOL_IS_CHAR 1
#define OBJC_BOOL_DEFINED
typedef signed char BOOL;

#ifdef __OBJC__
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#define nil nullptr
#define Nil nullptr
#else
#define nil NULL
#define Nil NULL
#endif

// Outside ARC these qualifiers mean nothing, but shared headers still spell them.
#if !__has_feature(objc_arc)
#ifndef __strong
#define __strong
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif
#ifndef __autoreleasing
#define __autoreleasing
#endif
#endif

OBJC_EXPORT const char *_Nonnull sel_getName(SEL _Nullable selector);
OBJC_EXPORT SEL _Nonnull sel_registerName(const char *_Nullable name);
OBJC_EXPORT SEL _Nonnull sel_getUid(const char *_Nullable name);
OBJC_EXPORT BOOL sel_isMapped(SEL _Nullable selector);
OBJC_EXPORT const char *_Nonnull object_getClassName(id _Nullable object);
// The extra bytes that class_createInstance() was asked for.
OBJC_EXPORT void *_Nullable object_getIndexedIvars(id _Nullable object);

#endif
