// How decimal arithmetic rounds, and which of its errors raise.
#import <Foundation/NSDecimalNumber.h>

#include "foundation/strings/shared_object.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

NSExceptionName const NSDecimalNumberExactnessException = @"NSDecimalNumberExactnessException";
NSExceptionName const NSDecimalNumberOverflowException = @"NSDecimalNumberOverflowException";
NSExceptionName const NSDecimalNumberUnderflowException = @"NSDecimalNumberUnderflowException";
NSExceptionName const NSDecimalNumberDivideByZeroException =
    @"NSDecimalNumberDivideByZeroException";

@implementation NSDecimalNumberHandler {
  NSRoundingMode _mode;
  short _scale;
  // The exception for each error, or nil.
  NSExceptionName _exceptions[NSCalculationDivideByZero + 1];
}

+ (NSDecimalNumberHandler *)defaultDecimalNumberHandler {
  static constinit graft::SharedObject handler;
  return handler.get([] { return [NSDecimalNumberHandler new]; });
}

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)exactness
                                     raiseOnOverflow:(BOOL)overflow
                                    raiseOnUnderflow:(BOOL)underflow
                                 raiseOnDivideByZero:(BOOL)divideByZero {
  return graft::autoreleased([[self alloc] initWithRoundingMode:mode
                                                          scale:scale
                                               raiseOnExactness:exactness
                                                raiseOnOverflow:overflow
                                               raiseOnUnderflow:underflow
                                            raiseOnDivideByZero:divideByZero]);
}

- (instancetype)init {
  return [self initWithRoundingMode:NSRoundPlain
                              scale:NSDecimalNoScale
                   raiseOnExactness:NO
                    raiseOnOverflow:YES
                   raiseOnUnderflow:YES
                raiseOnDivideByZero:YES];
}

- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)exactness
                     raiseOnOverflow:(BOOL)overflow
                    raiseOnUnderflow:(BOOL)underflow
                 raiseOnDivideByZero:(BOOL)divideByZero {
  self = [super init];
  _mode = mode;
  _scale = scale;
  if (exactness) _exceptions[NSCalculationLossOfPrecision] = NSDecimalNumberExactnessException;
  if (overflow) _exceptions[NSCalculationOverflow] = NSDecimalNumberOverflowException;
  if (underflow) _exceptions[NSCalculationUnderflow] = NSDecimalNumberUnderflowException;
  if (divideByZero) _exceptions[NSCalculationDivideByZero] = NSDecimalNumberDivideByZeroException;
  return self;
}

- (NSRoundingMode)roundingMode {
  return _mode;
}

- (short)scale {
  return _scale;
}

- (NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                        error:(NSCalculationError)error
                                  leftOperand:(NSDecimalNumber *)left
                                 rightOperand:(NSDecimalNumber *)right {
  static constexpr const char *kCauses[] = {"", "exactness", "underflow", "overflow",
                                            "divide by zero"};
  if (error > NSCalculationDivideByZero || !_exceptions[error]) return nil;
  graft::raise_named(_exceptions[error], "NSDecimalNumber %s exception", kCauses[error]);
}

@end
