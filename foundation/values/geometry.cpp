// CoreGraphics' functions on points, sizes and rectangles.
#include <CoreGraphics/CGGeometry.h>
#include <math.h>

const CGPoint CGPointZero = {};
const CGSize CGSizeZero = {};
const CGRect CGRectZero = {};
const CGRect CGRectNull = {{INFINITY, INFINITY}, {}};
const CGRect CGRectInfinite = {{-DBL_MAX / 2, -DBL_MAX / 2}, {DBL_MAX, DBL_MAX}};

static CGRect rect_between(CGFloat left, CGFloat bottom, CGFloat right, CGFloat top) {
  if (right < left || top < bottom) return CGRectNull;
  return CGRectMake(left, bottom, right - left, top - bottom);
}

bool CGPointEqualToPoint(CGPoint first, CGPoint second) {
  return first.x == second.x && first.y == second.y;
}

bool CGSizeEqualToSize(CGSize first, CGSize second) {
  return first.width == second.width && first.height == second.height;
}

bool CGRectEqualToRect(CGRect first, CGRect second) {
  first = CGRectStandardize(first);
  second = CGRectStandardize(second);
  return CGPointEqualToPoint(first.origin, second.origin) &&
         CGSizeEqualToSize(first.size, second.size);
}

CGFloat CGRectGetMinX(CGRect rect) { return rect.origin.x + fmin(rect.size.width, 0); }
CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }
CGFloat CGRectGetMaxX(CGRect rect) { return rect.origin.x + fmax(rect.size.width, 0); }
CGFloat CGRectGetMinY(CGRect rect) { return rect.origin.y + fmin(rect.size.height, 0); }
CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }
CGFloat CGRectGetMaxY(CGRect rect) { return rect.origin.y + fmax(rect.size.height, 0); }
CGFloat CGRectGetWidth(CGRect rect) { return fabs(rect.size.width); }
CGFloat CGRectGetHeight(CGRect rect) { return fabs(rect.size.height); }

bool CGRectIsNull(CGRect rect) { return rect.origin.x == INFINITY || rect.origin.y == INFINITY; }

bool CGRectIsEmpty(CGRect rect) {
  return CGRectIsNull(rect) || rect.size.width == 0 || rect.size.height == 0;
}

bool CGRectIsInfinite(CGRect rect) { return CGRectEqualToRect(rect, CGRectInfinite); }

bool CGRectContainsPoint(CGRect rect, CGPoint point) {
  return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
         point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

bool CGRectContainsRect(CGRect outer, CGRect inner) {
  if (CGRectIsNull(inner)) return true;
  return CGRectGetMinX(outer) <= CGRectGetMinX(inner) &&
         CGRectGetMaxX(outer) >= CGRectGetMaxX(inner) &&
         CGRectGetMinY(outer) <= CGRectGetMinY(inner) &&
         CGRectGetMaxY(outer) >= CGRectGetMaxY(inner);
}

bool CGRectIntersectsRect(CGRect first, CGRect second) {
  return CGRectGetMinX(first) < CGRectGetMaxX(second) &&
         CGRectGetMinX(second) < CGRectGetMaxX(first) &&
         CGRectGetMinY(first) < CGRectGetMaxY(second) &&
         CGRectGetMinY(second) < CGRectGetMaxY(first);
}

CGRect CGRectStandardize(CGRect rect) {
  if (CGRectIsNull(rect)) return CGRectNull;
  return CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect), CGRectGetWidth(rect),
                    CGRectGetHeight(rect));
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
  rect = CGRectOffset(rect, dx, dy);
  rect.size = {rect.size.width - 2 * dx, rect.size.height - 2 * dy};
  return CGRectIsNull(rect) || rect.size.width < 0 || rect.size.height < 0 ? CGRectNull : rect;
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) {
  rect = CGRectStandardize(rect);
  return {{rect.origin.x + dx, rect.origin.y + dy}, rect.size};
}

CGRect CGRectIntegral(CGRect rect) {
  if (CGRectIsNull(rect)) return rect;
  return rect_between(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)),
                      ceil(CGRectGetMaxX(rect)), ceil(CGRectGetMaxY(rect)));
}

using PickEdge = double (*)(double, double);

static CGRect combine_rects(CGRect first, CGRect second, PickEdge low, PickEdge high) {
  return rect_between(low(CGRectGetMinX(first), CGRectGetMinX(second)),
                      low(CGRectGetMinY(first), CGRectGetMinY(second)),
                      high(CGRectGetMaxX(first), CGRectGetMaxX(second)),
                      high(CGRectGetMaxY(first), CGRectGetMaxY(second)));
}

CGRect CGRectUnion(CGRect first, CGRect second) {
  if (CGRectIsNull(first)) return second;
  return CGRectIsNull(second) ? first : combine_rects(first, second, fmin, fmax);
}

CGRect CGRectIntersection(CGRect first, CGRect second) {
  if (CGRectIsNull(first) || CGRectIsNull(second)) return CGRectNull;
  return combine_rects(first, second, fmax, fmin);
}
