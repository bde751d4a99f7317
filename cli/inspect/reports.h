// The three forms of `graft inspect`'s output.
#pragma once

#include "cli/inspect/contents.h"

namespace graft::cli {

std::string text_report(const Contents &contents);
std::string json_report(const Contents &contents);
std::string dot_report(const Contents &contents);

}  // namespace graft::cli
