// The system's header, which has a field named like Darwin's __unused macro.
#pragma clang system_header
#pragma push_macro("__unused")
#undef __unused
#include_next <linux/sysctl.h>
#pragma pop_macro("__unused")
