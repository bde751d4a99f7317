// The system's header, which has a field named like Darwin's __used macro.
#pragma clang system_header
#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")
