// CGFloat, and the macros of CoreGraphics's headers.
#pragma once

#include <float.h>
#include <objc/objc.h>

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON

#define CG_EXTERN OBJC_EXPORT
#define CG_INLINE static inline
#define CG_BOXABLE __attribute__((objc_boxable))
