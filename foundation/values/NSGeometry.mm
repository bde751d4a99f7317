// Foundation's functions on points, sizes and rectangles, and NSValue's boxes for them.
#import <Foundation/NSGeometry.h>

#import <Foundation/NSString.h>

#include "foundation/strings/string_access.h"
#include "foundation/values/scan_numbers.h"
#include "foundation/values/value_access.h"

const NSPoint NSZeroPoint = {};
const NSSize NSZeroSize = {};
const NSRect NSZeroRect = {};
const NSEdgeInsets NSEdgeInsetsZero = {};

BOOL NSEqualPoints(NSPoint first, NSPoint second) { return CGPointEqualToPoint(first, second); }
BOOL NSEqualSizes(NSSize first, NSSize second) { return CGSizeEqualToSize(first, second); }

BOOL NSEqualRects(NSRect first, NSRect second) {
  return NSEqualPoints(first.origin, second.origin) && NSEqualSizes(first.size, second.size);
}

BOOL NSEdgeInsetsEqual(NSEdgeInsets first, NSEdgeInsets second) {
  return first.top == second.top && first.left == second.left && first.bottom == second.bottom &&
         first.right == second.right;
}

BOOL NSIsEmptyRect(NSRect rect) { return !(NSWidth(rect) > 0 && NSHeight(rect) > 0); }

BOOL NSPointInRect(NSPoint point, NSRect rect) {
  return !NSIsEmptyRect(rect) && CGRectContainsPoint(rect, point);
}

BOOL NSContainsRect(NSRect outer, NSRect inner) {
  return !NSIsEmptyRect(outer) && !NSIsEmptyRect(inner) && CGRectContainsRect(outer, inner);
}

BOOL NSIntersectsRect(NSRect first, NSRect second) {
  return !NSIsEmptyRect(first) && !NSIsEmptyRect(second) && CGRectIntersectsRect(first, second);
}

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
  return {NSOffsetRect(rect, dx, dy).origin, {NSWidth(rect) - 2 * dx, NSHeight(rect) - 2 * dy}};
}

NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
  return {{NSMinX(rect) + dx, NSMinY(rect) + dy}, rect.size};
}

NSRect NSIntegralRect(NSRect rect) {
  return NSIsEmptyRect(rect) ? NSZeroRect : CGRectIntegral(rect);
}

NSRect NSUnionRect(NSRect first, NSRect second) {
  if (NSIsEmptyRect(first)) return NSIsEmptyRect(second) ? NSZeroRect : second;
  return NSIsEmptyRect(second) ? first : CGRectUnion(first, second);
}

NSRect NSIntersectionRect(NSRect first, NSRect second) {
  return NSIntersectsRect(first, second) ? CGRectIntersection(first, second) : NSZeroRect;
}

NSString *NSStringFromPoint(NSPoint point) {
  return [NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y];
}

NSString *NSStringFromSize(NSSize size) { return NSStringFromPoint({size.width, size.height}); }

NSString *NSStringFromRect(NSRect rect) {
  return [NSString
      stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}

NSPoint NSPointFromString(NSString *text) { return NSRectFromString(text).origin; }

NSSize NSSizeFromString(NSString *text) {
  NSPoint pair = NSPointFromString(text);
  return {pair.x, pair.y};
}

NSRect NSRectFromString(NSString *text) {
  auto [x, y, width, height] = graft::scan_numbers<CGFloat, 4>(graft::utf8_of(text));
  return NSMakeRect(x, y, width, height);
}

@implementation NSValue (NSValueGeometry)

+ (NSValue *)valueWithPoint:(NSPoint)point {
  return graft::box_value(point);
}

- (NSPoint)pointValue {
  return graft::unbox_value<NSPoint>(self);
}

+ (NSValue *)valueWithSize:(NSSize)size {
  return graft::box_value(size);
}

- (NSSize)sizeValue {
  return graft::unbox_value<NSSize>(self);
}

+ (NSValue *)valueWithRect:(NSRect)rect {
  return graft::box_value(rect);
}

- (NSRect)rectValue {
  return graft::unbox_value<NSRect>(self);
}

+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)edgeInsets {
  return graft::box_value(edgeInsets);
}

- (NSEdgeInsets)edgeInsetsValue {
  return graft::unbox_value<NSEdgeInsets>(self);
}

@end
