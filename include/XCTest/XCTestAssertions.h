// Assertions and skips. Each evaluates its expressions once, takes an optional format and arguments
// after them, and may be used on any thread and outside a test case's methods.
#pragma once

#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

// clang-format off

#define XCTFail(...) _XCTFail(__FILE__, __LINE__, NULL, nil, NO, _XCTRemark(__VA_ARGS__))

#define XCTAssert(expression, ...) \
  _XCTCheck("(" #expression ") is true", _XCTRequire((expression), nil), __VA_ARGS__)
#define XCTAssertTrue(expression, ...) \
  _XCTCheck("(" #expression ") is true", _XCTRequire((expression), nil), __VA_ARGS__)
#define XCTAssertFalse(expression, ...) \
  _XCTCheck("(" #expression ") is false", _XCTRequire(!(expression), nil), __VA_ARGS__)

#define XCTAssertNil(expression, ...)                                                    \
  _XCTCheck("(" #expression ") == nil",                                                  \
            id _xctValue = (expression);                                                 \
            _XCTRequire(!_xctValue, ([NSString stringWithFormat:@"\"%@\"", _xctValue])), \
            __VA_ARGS__)
#define XCTAssertNotNil(expression, ...) \
  _XCTCheck("(" #expression ") != nil", id _xctValue = (expression); _XCTRequire(_xctValue, nil), __VA_ARGS__)

#define XCTAssertEqualObjects(left, right, ...)                            \
  _XCTCompareObjects("(" #left ") equal to (" #right ")", (left), (right), \
                     _xctLeft == _xctRight || [_xctLeft isEqual:_xctRight], "not equal to", __VA_ARGS__)
#define XCTAssertNotEqualObjects(left, right, ...)                             \
  _XCTCompareObjects("(" #left ") not equal to (" #right ")", (left), (right), \
                     _xctLeft != _xctRight && ![_xctLeft isEqual:_xctRight], "equal to", __VA_ARGS__)
#define XCTAssertIdentical(left, right, ...)                                   \
  _XCTCompareObjects("(" #left ") identical to (" #right ")", (left), (right), \
                     _xctLeft == _xctRight, "not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(left, right, ...)                                    \
  _XCTCompareObjects("(" #left ") not identical to (" #right ")", (left), (right), \
                     _xctLeft != _xctRight, "identical to", __VA_ARGS__)

#define XCTAssertEqual(left, right, ...) \
  _XCTCompare("(" #left ") equal to (" #right ")", (left), ==, (right), "not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(left, right, ...) \
  _XCTCompare("(" #left ") not equal to (" #right ")", (left), !=, (right), "equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(left, right, ...) \
  _XCTCompare("(" #left ") greater than (" #right ")", (left), >, (right), "not greater than", __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(left, right, ...) \
  _XCTCompare("(" #left ") greater than or equal to (" #right ")", (left), >=, (right), "less than", __VA_ARGS__)
#define XCTAssertLessThan(left, right, ...) \
  _XCTCompare("(" #left ") less than (" #right ")", (left), <, (right), "not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(left, right, ...) \
  _XCTCompare("(" #left ") less than or equal to (" #right ")", (left), <=, (right), "greater than", __VA_ARGS__)

#define XCTAssertEqualWithAccuracy(left, right, accuracy, ...)               \
  _XCTCompareNearly("(" #left ") equal to (" #right ") +/- (" #accuracy ")", \
                    (left), (right), (accuracy), _xctIsNear, "not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(left, right, accuracy, ...)                \
  _XCTCompareNearly("(" #left ") not equal to (" #right ") +/- (" #accuracy ")", \
                    (left), (right), (accuracy), !_xctIsNear, "equal to", __VA_ARGS__)

#define XCTAssertThrows(expression, ...) \
  _XCTCheckThrow("(" #expression ") throws", (expression), Nil, nil, YES, __VA_ARGS__)
#define XCTAssertThrowsSpecific(expression, type, ...) \
  _XCTCheckThrow("(" #expression ") throws <" #type ">", (expression), [type class], nil, YES, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(expression, type, name, ...)   \
  _XCTCheckThrow("(" #expression ") throws <" #type ", " #name ">", \
                 (expression), [type class], name, YES, __VA_ARGS__)
#define XCTAssertNoThrow(expression, ...) \
  _XCTCheckThrow("(" #expression ") does not throw", (expression), Nil, nil, NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecific(expression, type, ...)          \
  _XCTCheckThrow("(" #expression ") does not throw <" #type ">", \
                 (expression), [type class], nil, NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(expression, type, name, ...)          \
  _XCTCheckThrow("(" #expression ") does not throw <" #type ", " #name ">", \
                 (expression), [type class], name, NO, __VA_ARGS__)

// Each ends the test without failing it. Use them on the test's own thread.
#define XCTSkip(...) _XCTSkip(__FILE__, __LINE__, _XCTRemark(__VA_ARGS__))
#define XCTSkipIf(condition, ...) ((condition) ? XCTSkip(__VA_ARGS__) : (void)0)
#define XCTSkipUnless(condition, ...) ((condition) ? (void)0 : XCTSkip(__VA_ARGS__))

// The rest serves the macros above, which pass on their expressions in parentheses.

#define _XCTRemark(...) [NSString stringWithFormat:@" - " __VA_ARGS__]

// `statements` end with _XCTRequire. Signs may differ because a literal is an int, and is most
// often compared with an NSUInteger.
#define _XCTCheck(claim, statements, ...)                                                                \
  __extension__({                                                                                        \
    _Pragma("clang diagnostic push")                                                                     \
    _Pragma("clang diagnostic ignored \"-Wsign-compare\"")                                               \
    _Pragma("clang diagnostic ignored \"-Wauto-var-id\"")                                                \
    BOOL _xctFailed = NO, _xctThrew = NO;                                                                \
    NSString *_xctDetail = nil;                                                                          \
    @try {                                                                                               \
      statements;                                                                                        \
    } @catch (...) {                                                                                     \
      _xctDetail = _XCTDescribeCurrentException();                                                       \
      _xctFailed = _xctThrew = YES;                                                                      \
    }                                                                                                    \
    _Pragma("clang diagnostic pop")                                                                      \
    if (_xctFailed) _XCTFail(__FILE__, __LINE__, claim, _xctDetail, _xctThrew, _XCTRemark(__VA_ARGS__)); \
  })

#define _XCTRequire(condition, detail) \
  if (!(condition)) {                  \
    _xctFailed = YES;                  \
    _xctDetail = detail;               \
  }

#define _XCTCompareObjects(claim, left, right, condition, relation, ...)                      \
  _XCTCheck(claim,                                                                            \
            id _xctLeft = left;                                                               \
            id _xctRight = right;                                                             \
            _XCTRequire(condition, _XCTDescribeRelation(_xctLeft, relation, _xctRight, nil)), \
            __VA_ARGS__)

#define _XCTText(value) _XCTDescribeValue((const void *)&value, @encode(__typeof__(value)), sizeof(__typeof__(value)))

#define _XCTCompare(claim, left, comparison, right, relation, ...)                                     \
  _XCTCheck(claim,                                                                                     \
            __auto_type _xctLeft = left;                                                               \
            __auto_type _xctRight = right;                                                             \
            _XCTRequire(_xctLeft comparison _xctRight,                                                 \
                        _XCTDescribeRelation(_XCTText(_xctLeft), relation, _XCTText(_xctRight), nil)), \
            __VA_ARGS__)

#define _XCTCompareNearly(claim, left, right, accuracy, condition, relation, ...)                      \
  _XCTCheck(claim,                                                                                     \
            __auto_type _xctLeft = left;                                                               \
            __auto_type _xctRight = right;                                                             \
            __auto_type _xctAccuracy = accuracy;                                                       \
            BOOL _xctIsNear = _XCTIsNear(_xctLeft, _xctRight, _xctAccuracy);                           \
            _XCTRequire(condition, _XCTDescribeRelation(_XCTText(_xctLeft), relation,                  \
                                                        _XCTText(_xctRight), _XCTText(_xctAccuracy))), \
            __VA_ARGS__)

#define _XCTCheckThrow(claim, expression, cls, name, shouldMatch, ...)                                            \
  __extension__({                                                                                                 \
    BOOL _xctMatched = NO;                                                                                        \
    NSString *_xctDetail = nil;                                                                                   \
    @try {                                                                                                        \
      (void)expression;                                                                                           \
    } @catch (...) {                                                                                              \
      _xctDetail = _XCTDescribeCurrentException();                                                                \
      _xctMatched = _XCTCurrentExceptionMatches(cls, name);                                                       \
    }                                                                                                             \
    if (_xctMatched != shouldMatch) _XCTFail(__FILE__, __LINE__, claim, _xctDetail, NO, _XCTRemark(__VA_ARGS__)); \
  })

// clang-format on

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT void _XCTFail(const char *file, NSInteger line, const char *_Nullable claim,
                                NSString *_Nullable detail, BOOL threw, NSString *remark);
FOUNDATION_EXPORT OBJC_NORETURN void _XCTSkip(const char *file, NSInteger line, NSString *remark);

// For use inside @catch. The first lets a skip, or the end of a failed test, go on its way.
FOUNDATION_EXPORT NSString *_XCTDescribeCurrentException(void);
FOUNDATION_EXPORT BOOL _XCTCurrentExceptionMatches(Class _Nullable cls, NSString *_Nullable name);

FOUNDATION_EXPORT BOOL _XCTIsNear(long double left, long double right, long double accuracy);
FOUNDATION_EXPORT NSString *_XCTDescribeValue(const void *value, const char *type, size_t size);
FOUNDATION_EXPORT NSString *_XCTDescribeRelation(id _Nullable left, const char *relation,
                                                 id _Nullable right, NSString *_Nullable accuracy);

NS_ASSUME_NONNULL_END
