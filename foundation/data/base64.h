// Base64 as RFC 4648 defines it.
#pragma once

#include <optional>

#include "foundation/data/byte_buffer.h"

namespace graft {

// Puts `line_end` between lines of `line_length` characters, a multiple of four; zero for one line.
ByteBuffer encode_base64(std::string_view bytes, size_t line_length, std::string_view line_end);

// Empty if the text is malformed or lacks its padding.
std::optional<ByteBuffer> decode_base64(std::string_view text, bool skips_unknown_characters);

}  // namespace graft
