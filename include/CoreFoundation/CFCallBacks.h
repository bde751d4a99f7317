// How a collection made from C holds and compares its items. Where a function or the whole
// structure is NULL, items are plain pointers, which may be NULL themselves.
#pragma once

#include <CoreFoundation/CFBase.h>

#define CF_BRIDGED_MUTABLE_TYPE(type) __attribute__((objc_bridge_mutable(type)))

typedef struct {
  CFIndex version;
  const void *(*retain)(CFAllocatorRef allocator, const void *item);
  void (*release)(CFAllocatorRef allocator, const void *item);
  CFStringRef (*copyDescription)(const void *item);
  Boolean (*equal)(const void *first, const void *second);
} CFArrayCallBacks, CFDictionaryValueCallBacks;

typedef struct {
  CFIndex version;
  const void *(*retain)(CFAllocatorRef allocator, const void *item);
  void (*release)(CFAllocatorRef allocator, const void *item);
  CFStringRef (*copyDescription)(const void *item);
  Boolean (*equal)(const void *first, const void *second);
  CFHashCode (*hash)(const void *item);
} CFSetCallBacks, CFDictionaryKeyCallBacks;

typedef Boolean (*CFArrayEqualCallBack)(const void *first, const void *second);

CF_EXPORT const CFArrayCallBacks kCFTypeArrayCallBacks;
CF_EXPORT const CFSetCallBacks kCFTypeSetCallBacks;
CF_EXPORT const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks;
CF_EXPORT const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks;

CF_INLINE CFAllocatorRef CFAllocatorGetDefault(void) { return kCFAllocatorDefault; }
