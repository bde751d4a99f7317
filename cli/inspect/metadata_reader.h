// Reads the structures of runtime/abi/metadata.h from a file.
#pragma once

#include "cli/inspect/contents.h"
#include "cli/support/elf_file.h"

namespace graft::cli {

// Adds what is in an executable, a shared library or an object file.
void read_metadata(const ElfFile &file, Contents &contents);

// With each control character, and each byte that is not UTF-8, written as \xNN.
std::string printable(std::string_view bytes);

}  // namespace graft::cli
