// From type encodings and attribute strings back to declarations.
#pragma once

#include <string_view>

#include "cli/inspect/contents.h"

namespace graft::cli {

// "NSString *name", or the bare type for an empty name. A malformed encoding is shown in a comment.
std::string declare(const std::string &encoding, const std::string &name = "");

// "- (void)setName:(id)arg1"
std::string declare(const MethodInfo &method);

struct DecodedProperty {
  // As they are written in parentheses: "nonatomic", "getter=isOn".
  std::vector<std::string> attributes;
  std::string type;
  std::string ivar;
  bool is_dynamic = false;
  // "@property(nonatomic, copy) NSString *name"
  std::string declaration;
};

DecodedProperty decode(const PropertyInfo &property);

std::string join(const std::vector<std::string> &parts, std::string_view separator);

}  // namespace graft::cli
