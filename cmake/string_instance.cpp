// Part of each library. This is the one function that they would need from a libstdc++ newer than
// Debian 12's, which is all that a CI container has.
#include <string>

#if _GLIBCXX_RELEASE >= 13
template void std::string::_M_replace_cold(char *, size_type, const char *, size_type, size_type);
#endif
