// Starting threads and telling them apart.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace graft {

// A number from 1 to 2^31 - 1 that names the calling thread, and is the same after fork().
uint32_t this_thread_number();

bool is_main_thread();

// How many processors this process may run on.
unsigned usable_processor_count();

// Returns zero or an error number. A stack size of zero means the system's default.
int start_detached_thread(void *(*body)(void *), void *argument, size_t stack_size = 0);

}  // namespace graft
