// A command line in clang's syntax, sorted into files and options.
#pragma once

#include <string_view>

#include "cli/support/process.h"

namespace graft::cli {

struct Argument {
  enum class Kind { kOption, kSource, kHeader, kFolder, kLinkInput };

  // Goes by the name's ending, unless `language` is given. Does not look at the disk.
  static Argument for_file(const fs::path &file, const std::string &language = "");

  bool is_objc() const { return language.starts_with("objective-c"); }
  bool is_cxx() const { return language.ends_with("++"); }

  // The value of an option such as -L, whether it was joined to the option or came after it.
  std::optional<std::string> value_of(std::string_view option) const;

  Kind kind = Kind::kOption;
  Words words = {};           // An option, with its value if that is a word of its own.
  fs::path file = {};         // Any other kind.
  std::string language = {};  // A source's language, as -x spells it.
};

// In the order given, which decides which category wins.
class Arguments {
 public:
  // Refuses files that do not exist and options that cannot work.
  explicit Arguments(const Words &words);

  std::vector<Argument> of_kind(Argument::Kind kind) const;
  std::vector<std::string> values_of(std::string_view option) const;
  bool has_option(std::string_view option) const;

  // False with -c, -E and the like.
  bool links() const;
  // For the commands that run what they build.
  void require_executable() const;

  std::vector<Argument> all;
};

}  // namespace graft::cli
