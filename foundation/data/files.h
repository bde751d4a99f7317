// Reading and writing whole files. Each function returns zero or an errno value.
#pragma once

#include "foundation/data/byte_buffer.h"

namespace graft {

enum class WriteMode {
  kOverwrite,
  kCreateOnly,
  // Readers, and the disk after a crash, have the old contents or the new and never a mixture.
  kAtomic,
};

int read_file(const char *path, ByteBuffer &contents);
int write_file(const char *path, std::string_view contents, WriteMode mode);

}  // namespace graft
