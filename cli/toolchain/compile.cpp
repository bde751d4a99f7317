// What clang is told in order to compile one source.
#include "cli/toolchain/compile.h"

#include "cli/toolchain/installation.h"

namespace graft::cli {

Words compile_arguments(const Argument &source, const Arguments &arguments) {
  Words words = compile_flags();
  if (source.is_cxx()) words += {"-std=gnu++20"};  // As in a new Xcode project.
  for (const Argument &option : arguments.of_kind(Argument::Kind::kOption)) {
    // Languages mix on one command line, so each -std goes only to the sources that it fits.
    const auto standard = option.value_of("-std=");
    if (standard && (standard->find("++") != std::string::npos) != source.is_cxx()) continue;
    words += option.words;
  }
  return words += {"-x", source.language, source.file};
}

fs::path object_file(const Argument &source, const fs::path &scratch) {
  return scratch / (unique_name(source.file) + ".o");
}

}  // namespace graft::cli
