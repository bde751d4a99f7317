// A recorded call stack as the arrays that NSException and NSThread return.
#pragma once

#import <Foundation/NSArray.h>

#include "foundation/exceptions/backtrace.h"

namespace graft {

NSArray *call_stack_addresses(const std::vector<uintptr_t> &backtrace);
NSArray *call_stack_symbols(const std::vector<uintptr_t> &backtrace);

}  // namespace graft
