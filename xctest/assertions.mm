// What the assertion macros call.
#include <charconv>
#include <cstring>
#include <exception>

#include "xctest/internal.h"

using namespace graft::xctest;

namespace {

// Text that is not UTF-8 is still shown.
NSString *string_from_bytes(const char *bytes) {
  return [NSString stringWithUTF8String:bytes]
             ?: [NSString stringWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

// The macros put a separator before the user's text, even when there is none.
NSString *with_remark(NSString *text, NSString *remark) {
  return [remark isEqualToString:@" - "] ? text : [text stringByAppendingString:remark];
}

template <typename Value>
Value read_as(const void *bytes) {
  Value value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

// With as many digits as tell it from its neighbours, so that unequal values never look equal.
template <typename Number>
NSString *describe_number(const void *bytes) {
  char digits[64] = {};
  std::to_chars(digits, digits + sizeof digits - 1, +read_as<Number>(bytes));
  return @(digits);
}

}  // namespace

void _XCTFail(const char *file, NSInteger line, const char *claim, NSString *detail, BOOL threw,
              NSString *remark) {
  NSString *text =
      claim ? [NSString stringWithFormat:@"(%@) failed", string_from_bytes(claim)] : @"failed";
  if (detail) text = [text stringByAppendingFormat:@": %@", detail];
  const XCTIssueType type = threw ? XCTIssueTypeUncaughtException : XCTIssueTypeAssertionFailure;
  record_issue(current_test(),
               make_issue(type, with_remark(text, remark), string_from_bytes(file), line));
}

void _XCTSkip(const char *file, NSInteger line, NSString *remark) {
  GraftTestInterruption *interruption = [GraftTestInterruption new];
  interruption.skip = make_issue(XCTIssueTypeSystem, with_remark(@"Test skipped", remark),
                                 string_from_bytes(file), line);
  @throw interruption;
}

NSString *_XCTDescribeCurrentException(void) {
  try {
    throw;
  } catch (GraftTestInterruption *) {
    throw;
  } catch (NSException *exception) {
    return [NSString stringWithFormat:@"throwing \"%@\" (%@)", exception.reason, exception.name];
  } catch (id object) {
    return [NSString stringWithFormat:@"throwing \"%@\" (%@)", object, [object class]];
  } catch (const std::exception &exception) {
    return
        [NSString stringWithFormat:@"throwing \"%@\" (C++)", string_from_bytes(exception.what())];
  } catch (...) {
    return @"throwing an unknown exception";
  }
}

BOOL _XCTCurrentExceptionMatches(Class cls, NSString *name) {
  if (!cls) return YES;
  try {
    throw;
  } catch (id object) {
    return [object isKindOfClass:cls] && (!name || [name isEqual:[(NSException *)object name]]);
  } catch (...) {
    return NO;
  }
}

BOOL _XCTIsNear(long double left, long double right, long double accuracy) {
  return left == right || fabsl(left - right) <= accuracy;
}

NSString *_XCTDescribeValue(const void *value, const char *type, size_t size) {
  switch (type[std::strspn(type, "rA")]) {
      // clang-format off
    case 'c': return describe_number<int8_t>(value);
    case 's': return describe_number<int16_t>(value);
    case 'i': return describe_number<int32_t>(value);
    case 'q': return describe_number<int64_t>(value);
    case 'B':
    case 'C': return describe_number<uint8_t>(value);
    case 'S': return describe_number<uint16_t>(value);
    case 'I': return describe_number<uint32_t>(value);
    case 'Q': return describe_number<uint64_t>(value);
    case 'f': return describe_number<float>(value);
    case 'd': return describe_number<double>(value);
    case 'D': return describe_number<long double>(value);
    case ':': return @(sel_getName(read_as<SEL>(value)));
    case '#':
    case '@': return [NSString stringWithFormat:@"%@", (__bridge id)read_as<void *>(value)];
    case '*':
    case '^': return [NSString stringWithFormat:@"%p", read_as<void *>(value)];
    default: return [NSData dataWithBytes:value length:size].description;
      // clang-format on
  }
}

NSString *_XCTDescribeRelation(id left, const char *relation, id right, NSString *accuracy) {
  NSString *text = [NSString stringWithFormat:@"(\"%@\") is %s (\"%@\")", left, relation, right];
  return accuracy ? [text stringByAppendingFormat:@" +/- (\"%@\")", accuracy] : text;
}
