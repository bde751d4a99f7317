// OBJC_DEBUG_RETAIN_CYCLES: the report at exit.
#pragma once

namespace graft {

void report_cycles_at_exit();

}  // namespace graft
